// Runs all of a model's tasks on a document.
import type { Document } from '@relayout/document';
import { type PreparedPage, processDocument } from '@relayout/processor';
import type { Context } from '@relayout/relayout-model';
import type { Program, Session, Tensors } from '@relayout/runtime';
import type { Tokenizer } from '@relayout/tokenizer';
import { mapPages } from '@relayout/utils/node';
import { mapValues, once } from 'es-toolkit';
import type { ModelConfig } from './config.js';
import { buildEncoder, encodePage } from './encoder.js';
import { getModelTasks } from './registry.js';
import type { Head, PagePrediction, Prediction } from './task.js';

/** Returns the `Extractor` method that runs a model, or undefined if none of its tasks has an output. */
export function getInferenceMethod(config: ModelConfig): 'extract' | 'ask' | undefined {
  const tasks = getModelTasks(config);
  if (!tasks.some((task) => task.decode)) return undefined;
  return tasks.some((task) => task.requiresQuestion) ? 'ask' : 'extract';
}

/** Returns the encoder and the heads of all tasks, by graph name. */
export function buildModelParts(config: ModelConfig): Record<string, Head> {
  const parts: Record<string, Head> = { encode: buildEncoder(config) };
  for (const task of getModelTasks(config)) {
    for (const [name, head] of Object.entries(task.buildHeads?.(config) ?? {})) {
      if (name in parts) throw new Error(`task ${task.name}: the head name "${name}" is already in use`);
      parts[name] = head;
    }
  }
  return parts;
}

/** Creates a context that reads parameters from `weights` and applies no dropout. */
export function createInferenceContext(weights: Tensors): Context {
  return { parameter: (name) => weights[name], dropoutMask: () => undefined };
}

export function buildInferencePrograms(config: ModelConfig): Record<string, Program> {
  return mapValues(
    buildModelParts(config),
    (part): Program => ({
      inputs: part.inputs,
      run: (inputs, weights) => ({ outputs: part.run(createInferenceContext(weights), inputs) }),
    }),
  );
}

/** Converts a document's pages to token windows, with the options that the model's tasks require. */
export function prepareDocument(document: Document, tokenizer: Tokenizer, config: ModelConfig): PreparedPage[] {
  const options = getModelTasks(config).map((task) => task.getProcessOptions?.(document, tokenizer, config));
  return processDocument(document, tokenizer, config, Object.assign({}, ...options));
}

async function predictPage(session: Session, config: ModelConfig, page: PreparedPage): Promise<PagePrediction> {
  const prediction: PagePrediction = { groups: [], links: [] };
  if (page.words.length === 0) return prediction;
  const context = { session, config, page, getWordStates: once(() => encodePage(session, config, page)) };
  for (const task of getModelTasks(config)) Object.assign(prediction, await task.predictPage?.(context, prediction));
  return prediction;
}

/**
 * Returns the pages of `document`, with their words unchanged, and the output of each task.
 *
 * @param session A session of `buildInferencePrograms(config)`.
 * @param pages The result of `prepareDocument`.
 */
export async function predict(
  session: Session,
  config: ModelConfig,
  document: Document,
  pages: readonly PreparedPage[],
): Promise<Prediction> {
  const pagePredictions = await mapPages(pages.length, (index) => predictPage(session, config, pages[index]));
  const prediction: Prediction = { source: document.source, pages: document.pages };
  for (const task of getModelTasks(config))
    Object.assign(prediction, task.decode?.({ config, document, pages, pagePredictions }, prediction));
  return prediction;
}

/** Prepares `document`, runs `predict`, and applies the tasks' postprocessing. */
export async function runTasks(
  session: Session,
  config: ModelConfig,
  tokenizer: Tokenizer,
  document: Document,
): Promise<Prediction> {
  const predictDocument = (input: Document): Promise<Prediction> =>
    predict(session, config, input, prepareDocument(input, tokenizer, config));
  const prediction = await predictDocument(document);
  for (const task of getModelTasks(config))
    Object.assign(prediction, await task.postprocess?.(prediction, config, predictDocument));
  return prediction;
}
