// Splits a batch into micro-batches of packed sequences, for gradient accumulation.
import { createPaddingWindow, getImageSpec, type WindowData } from '@relayout/processor';
import { ROW_STEP } from '@relayout/runtime';
import type { Example, MicroBatch, ModelConfig } from '@relayout/tasks';
import { sumBy } from 'es-toolkit';

/** The maximum number of tokens in a micro-batch. It bounds memory for any batch size. */
export const MICRO_BATCH_TOKENS = 2048;
const MAX_MICRO_BATCH_EXAMPLES = 16;

export function countTokens(examples: readonly Example[]): number {
  return sumBy(examples, ({ window }) => window.ids.length);
}

/**
 * Chooses the number of windows in the compiled graph: one more than an average batch has, within the token limit, plus
 * one padding window. `pages` holds the examples of each page.
 */
export function chooseMaxPackedSequences(config: ModelConfig, pages: readonly Example[][], batchSize: number): number {
  // A padding window would cost a whole image.
  if (getImageSpec(config)) return 1;
  const examples = pages.flat();
  const examplesPerBatch = Math.round((Math.min(batchSize, pages.length) * examples.length) / pages.length);
  const examplesWithinTokenLimit = Math.ceil((MICRO_BATCH_TOKENS * examples.length) / countTokens(examples));
  return 1 + Math.min(MAX_MICRO_BATCH_EXAMPLES, examplesPerBatch + 1, examplesWithinTokenLimit);
}

/** The maximum number of examples in a micro-batch. The last of several packed sequences is always padding. */
export const getMaxExamples = (maxPackedSequences: number): number => Math.max(1, maxPackedSequences - 1);

/**
 * Fills the remaining sequences with one-token windows, and the last with enough tokens to round the total up to a
 * multiple of ROW_STEP. Engines compile and cache kernels for each distinct length, which costs more than the padding.
 */
function createPaddingWindows(examples: readonly Example[], maxPackedSequences: number): WindowData[] {
  if (maxPackedSequences === 1) return [];
  const windows = Array.from({ length: maxPackedSequences - 1 - examples.length }, () => createPaddingWindow(1));
  return [...windows, createPaddingWindow(ROW_STEP - ((countTokens(examples) + windows.length) % ROW_STEP))];
}

/** Packs the examples by first fit. */
export function splitMicroBatches(batch: readonly Example[], maxPackedSequences: number): MicroBatch[] {
  const bins: Example[][] = [];
  for (const example of batch) {
    const hasCapacity = (bin: Example[]): boolean =>
      bin.length < getMaxExamples(maxPackedSequences) && countTokens([...bin, example]) <= MICRO_BATCH_TOKENS;
    const bin = bins.find(hasCapacity);
    if (bin) bin.push(example);
    else bins.push([example]);
  }
  return bins.map((examples) => ({
    examples,
    windows: [...examples.map(({ window }) => window), ...createPaddingWindows(examples, maxPackedSequences)],
    batch,
  }));
}
