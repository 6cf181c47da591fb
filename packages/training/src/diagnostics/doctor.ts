import type { Document } from '@relayout/document';
import { type Model, measureParity, REFERENCE, TOLERANCES } from '@relayout/pipeline';
import { choosePlacement, openSession, type Placement } from '@relayout/runtime';
import { generateForms } from '@relayout/synthetic';
import { buildInferencePrograms, buildPageExamples, prepareDocument } from '@relayout/tasks';
import { initializeFromPretrained, loadInitialModel } from '../finetuning/initialization.js';
import { Trainer } from '../loop/trainer.js';

export interface EngineCheck {
  engine: Placement['engine'];
  ok: boolean;
  /** The measured results, or the error. */
  detail: string;
}

async function createTinyModel(form: Document): Promise<Model> {
  const base = await loadInitialModel('scratch:tiny', [form]);
  const labels = [...new Set(form.entities?.map(({ label }) => label))];
  return initializeFromPretrained(base, { ...base.config, tasks: [{ name: 'entity-tagging' }], labels }, 1);
}

/** Takes three training steps with a tiny model, and returns their losses. */
async function runTrainingSteps(form: Document, placement: Placement): Promise<number[]> {
  const { config, tokenizer, weights } = await createTinyModel(form);
  const batch = buildPageExamples(prepareDocument(form, tokenizer, config)[0], config);
  const trainer = await Trainer.open(config, weights, { placement, maxPackedSequences: 2, seed: 1 });
  try {
    const losses: number[] = [];
    for (const step of [0, 1, 2])
      losses.push((await trainer.step(batch, { step, learningRate: 1e-3, weightDecay: 0, clip: 1 })).loss);
    return losses;
  } finally {
    await trainer.session.close();
  }
}

async function checkEngine(form: Document, placement: Placement): Promise<Omit<EngineCheck, 'engine'>> {
  const [losses, expectedLosses] = [await runTrainingSteps(form, placement), await runTrainingSteps(form, REFERENCE)];
  const model = await createTinyModel(form);
  const errors = await measureParity(
    model,
    await openSession(buildInferencePrograms(model.config), model.weights, placement),
  );
  const error = Math.max(...Object.values(errors), ...losses.map((loss, i) => Math.abs(loss / expectedLosses[i] - 1)));
  const { engine, device, precision } = placement;
  // Recent GPUs compute fp32 matrix products in TF32, with a 10-bit mantissa.
  const tolerance = TOLERANCES[engine === 'tensorflow' && device === 'gpu' ? 'bf16' : precision];
  return {
    ok: losses[2] < losses[0] && error <= tolerance,
    detail:
      `in ${precision} on the ${device.toUpperCase()}, two steps took the loss from ${losses[0].toFixed(2)} to ${losses[2].toFixed(2)}; ` +
      `losses and outputs differ from fp32 on the CPU by ${error.toPrecision(2)}, of ${tolerance} allowed`,
  };
}

/** Checks that each engine trains and extracts on `device` with the same results as the fp32 reference on the CPU. */
export async function checkEngines(device: Placement['device'] = 'cpu'): Promise<EngineCheck[]> {
  const [form] = generateForms(1, 1);
  const checks: EngineCheck[] = [];
  for (const engine of ['onnx', 'tensorflow'] as const) {
    try {
      checks.push({ engine, ...(await checkEngine(form, choosePlacement('training', { engine, device }))) });
    } catch (error) {
      checks.push({ engine, ok: false, detail: (error as Error).message.split('\n')[0] });
    }
  }
  return checks;
}
