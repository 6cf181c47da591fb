import { existsSync, readdirSync, statSync } from 'node:fs';
import { type DatasetSummary, describeDataset, formatDataset, loadDataset } from '@relayout/datasets';
import { describeModel, formatModel, loadModel, type ModelSummary } from '@relayout/pipeline';
import type { ReadOptions } from '@relayout/readers';

/** A model directory has a config.json or, for GeoLayoutLM, a bare checkpoint. */
const isModelDirectory = (path: string): boolean =>
  statSync(path).isDirectory() && readdirSync(path).some((name) => name === 'config.json' || name.endsWith('.pt'));

/** A missing path that matches is reported as a missing dataset, and is not looked up on the Hub. */
const DATASET_PATH_PATTERN = /\.(jsonl?|[ct]sv|parquet|txt|xml)$|[\\/]$/i;

/** Loads and validates a model or a dataset, and returns its summary as data and as text. */
export async function inspect(
  path: string,
  options: ReadOptions = {},
): Promise<{ summary: ModelSummary | DatasetSummary; text: string }> {
  if (existsSync(path) ? !isModelDirectory(path) : DATASET_PATH_PATTERN.test(path)) {
    const summary = describeDataset(await loadDataset(path, options));
    return { summary, text: formatDataset(summary) };
  }
  const summary = describeModel((await loadModel(path)).config);
  return { summary, text: formatModel(summary) };
}
