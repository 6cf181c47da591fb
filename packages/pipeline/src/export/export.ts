// Exports a model as a directory of ONNX graphs that onnxruntime runs from any language.
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { rename, rm, rmdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { openGraphs, saveGraphs } from '@relayout/runtime';
import { buildInferencePrograms, FORMAT_VERSION } from '@relayout/tasks';
import { InputError } from '@relayout/utils';
import { CONFIG_FILE, loadTrainedModel, type Model, TOKENIZER_FILE } from '../model/load.js';
import { measureParity, TOLERANCES } from './parity.js';

const MANIFEST_FILE = 'graphs.json';

/** The precisions that `exportModel` supports, the default first. */
export const EXPORT_PRECISIONS = ['fp32', 'int8'] as const;

export interface ExportOptions {
  /** A directory, a Hugging Face id or a loaded model. */
  model: string | Model;
  /** The output directory, which must be empty or not exist. */
  out: string;
  /** Default: fp32. */
  precision?: (typeof EXPORT_PRECISIONS)[number];
}

/** Returns each graph's relative error against the model in fp32. `out` is created only if all are within tolerance. */
export async function exportModel({
  model: nameOrModel,
  out,
  precision = EXPORT_PRECISIONS[0],
}: ExportOptions): Promise<Record<string, number>> {
  const target = resolve(out);
  if (existsSync(target) && (!statSync(target).isDirectory() || readdirSync(target).length > 0)) {
    throw new InputError(`${out}: already exists, and is not an empty directory`);
  }
  const model = await loadTrainedModel(nameOrModel);
  const temporary = `${target}.${randomUUID()}.incomplete`;
  try {
    const graphs = await saveGraphs(temporary, buildInferencePrograms(model.config), model.weights, precision);
    const errors = await measureParity(model, await openGraphs(temporary, Object.keys(graphs)));
    for (const [graph, error] of Object.entries(errors)) {
      if (error <= TOLERANCES[precision]) continue;
      throw new InputError(
        `${model.name}: graph ${graph} has a relative error of ${error.toPrecision(2)} in ${precision}, ` +
          `above the tolerance of ${TOLERANCES[precision]}; nothing was exported`,
      );
    }
    const manifest = { formatVersion: FORMAT_VERSION, precision, graphs, errors };
    await writeFile(join(temporary, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`);
    await writeFile(join(temporary, CONFIG_FILE), `${JSON.stringify(model.config, null, 2)}\n`);
    await writeFile(join(temporary, TOKENIZER_FILE), JSON.stringify(model.tokenizerJson));
    if (existsSync(target)) await rmdir(target);
    await rename(temporary, target);
    return errors;
  } finally {
    await rm(temporary, { recursive: true, force: true });
  }
}
