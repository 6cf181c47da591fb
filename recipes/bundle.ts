import { join } from 'node:path';
import { loadModel, type ModelConfig, saveModel } from '@relayout/pipeline';
import type { TrainingEvent } from '@relayout/training';

export function logProgress(event: TrainingEvent): void {
  if (event.type === 'step' && event.step % 100 === 0)
    console.error(`step ${event.step}: loss ${event.loss.toFixed(3)}`);
  if (event.type === 'validation') console.error(`epoch ${event.epoch}: held-out F1 ${(100 * event.score).toFixed(1)}`);
}

/** Saves the model of a finished run into the package `model-NAME`, quantized to 8 bits, with `extraLicenses` added. */
export async function bundleModel(
  runDirectory: string,
  name: string,
  extraLicenses: ModelConfig['licences'] = [],
): Promise<void> {
  const model = await loadModel(runDirectory);
  const config = { ...model.config, licences: [...model.config.licences, ...extraLicenses] };
  await saveModel(join('packages', `model-${name}`), { ...model, config }, { compact: true });
}
