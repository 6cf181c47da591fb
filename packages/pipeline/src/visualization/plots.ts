// HTML plots of attention weights, hidden states and training curves.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Document, isBlank, type Page, splitPages } from '@relayout/document';
import { getTextLines } from '@relayout/layout';
import { getOwnedWords, type PreparedPage } from '@relayout/processor';
import { previewPages, type ReadOptions, readDocument } from '@relayout/readers';
import { type AttentionMap, attentionHtml, curvesHtml, type TokenStates, tokensHtml } from '@relayout/report';
import type { Placement } from '@relayout/runtime';
import { getInferenceMethod, prepareDocument } from '@relayout/tasks';
import { InputError } from '@relayout/utils';
import { loadModel, type Model } from '../model/load.js';
import { readText } from '../model/source.js';
import { checkReportPath, writeReport } from './gallery.js';
import { computeAttentionWeights, computeHiddenStates } from './probe.js';

/** Pages, layers, heads and windows count from 1 here, as in the papers. */
export interface PlotOptions extends ReadOptions, Partial<Placement> {
  /** One or more models, to be shown side by side. */
  model: string[];
  /** The file to write. */
  html: string;
  page?: number;
  /** Required by a model that answers questions. */
  question?: string;
}

export interface AttentionOptions extends PlotOptions {
  /** Default: the middle layer. */
  layer?: number;
  /** Default: the mean of all heads. */
  head?: number;
  /** For a page that needs several windows (default: 1). */
  window?: number;
}

function checkRange(source: string, option: string, value: number, count: number): void {
  if (!Number.isInteger(value) || value < 1 || value > count)
    throw new InputError(`${source}: \`${option}\` must be from 1 to ${count}, got ${value}`);
}

/** Returns the file's document, and the selected page as a document of its own. */
async function readPage(file: string, options: PlotOptions): Promise<{ document: Document; pageDocument: Document }> {
  const { page = 1 } = options;
  checkReportPath(options.html, [file]);
  const document = await readDocument(file, options);
  checkRange(file, 'page', page, document.pages.length);
  if (document.pages[page - 1].words.every(isBlank)) throw new InputError(`${file}: page ${page} has no words`);
  return { document, pageDocument: splitPages(document)[page - 1] };
}

function preparePage(
  pageDocument: Document,
  { name, tokenizer, config }: Model,
  { question = '' }: PlotOptions,
): PreparedPage {
  if (getInferenceMethod(config) === 'ask' && !question)
    throw new InputError(`${name}: this model answers questions, so \`question\` is required`);
  return prepareDocument({ ...pageDocument, questions: [{ text: question, answers: [] }] }, tokenizer, config)[0];
}

/** Returns a label for each attention position. A word's continuation tokens start with an ellipsis. */
function getTokenLabels(page: Page, { words }: PreparedPage, tokenWords: Int32Array, positions: number): string[] {
  return Array.from({ length: positions }, (_, token) => {
    if (token >= tokenWords.length) return '[image]';
    if (tokenWords[token] < 0) return token === 0 ? '[CLS]' : (tokenWords[token + 1] ?? 0) < 0 ? '[question]' : '[SEP]';
    return `${tokenWords[token] === tokenWords[token - 1] ? '…' : ''}${page.words[words[tokenWords[token]]].text}`;
  });
}

async function computeAttentionMap(
  pageDocument: Document,
  model: Model,
  options: AttentionOptions,
): Promise<AttentionMap> {
  const { numLayers: layers, numHeads: heads } = model.config.encoder;
  const { layer = Math.ceil(layers / 2), head, window = 1 } = options;
  const prepared = preparePage(pageDocument, model, options);
  checkRange(model.name, 'layer', layer, layers);
  checkRange(model.name, 'head', head ?? 1, heads);
  checkRange(pageDocument.source ?? 'the page', 'window', window, prepared.windows.length);

  const selectedWindow = prepared.windows[window - 1];
  const { data, shape } = await computeAttentionWeights(model, selectedWindow, layer - 1, options);
  const weights = new Float32Array(shape[1] * shape[2]);
  const selectedHeads = head ? [head - 1] : [...Array(heads).keys()];
  for (const h of selectedHeads)
    for (let i = 0; i < weights.length; i++) weights[i] += data[h * weights.length + i] / selectedHeads.length;
  const caption = [`layer ${layer}`, head ? `head ${head}` : 'mean of heads'];
  if (prepared.windows.length > 1) caption.push(`window ${window} of ${prepared.windows.length}`);
  const tokens = getTokenLabels(pageDocument.pages[0], prepared, selectedWindow.words, shape[1]);
  return { name: [model.name, ...caption].join(', '), tokens, weights };
}

/** Draws each model's attention on a page. A single ROAP model is shown with and without ROAP. */
export async function plotAttention(file: string, options: AttentionOptions): Promise<void> {
  const { pageDocument } = await readPage(file, options);
  const models = await Promise.all(options.model.map((name) => loadModel(name)));
  const [{ name, config }] = models;
  if (models.length === 1 && config.roap)
    models.unshift({ ...models[0], name: `${name} with ROAP switched off`, config: { ...config, roap: undefined } });
  const maps: AttentionMap[] = [];
  for (const model of models) maps.push(await computeAttentionMap(pageDocument, model, options));
  await writeReport(options.html, attentionHtml(maps, { note: `${file}, page ${options.page ?? 1}.` }));
}

/** Returns each token's hidden state, from the window in which its word has the most context. */
async function computeTokenStates(pageDocument: Document, model: Model, options: PlotOptions): Promise<TokenStates> {
  const { words, windows } = preparePage(pageDocument, model, options);
  const tokens = (await computeHiddenStates(model, windows, options)).flatMap(({ data, shape: [, hiddenSize] }, w) => {
    const owned = new Set(getOwnedWords(windows[w]).map(({ word }) => word));
    const getState = (token: number) => data.subarray(token * hiddenSize, (token + 1) * hiddenSize) as Float32Array;
    return [...windows[w].words].flatMap((word, token) =>
      owned.has(word) ? { word: words[word], state: getState(token) } : [],
    );
  });
  return { name: model.name, words: tokens.map(({ word }) => word), states: tokens.map(({ state }) => state) };
}

/** Draws a UMAP of each model's token states, coloured by the page's entities or, if it has none, by its lines. */
export async function plotTokens(file: string, options: PlotOptions & { seed?: number }): Promise<void> {
  const { page = 1, seed } = options;
  const { document, pageDocument } = await readPage(file, options);
  const states: TokenStates[] = [];
  for (const name of options.model) states.push(await computeTokenStates(pageDocument, await loadModel(name), options));
  const entities = (pageDocument.entities ?? []).map(({ words }) => words);
  const groups = entities.length > 0 ? entities : getTextLines(pageDocument.pages[0]);
  const image = (await previewPages({ pages: document.pages.slice(0, page) }, file)).at(-1);
  const note = `${file}, page ${page}, coloured by ${entities.length > 0 ? 'entity' : 'line'}.`;
  await writeReport(
    options.html,
    await tokensHtml(pageDocument.pages[0], states, { groups, picture: image, seed, note }),
  );
}

/** Draws the curves of training or pre-training runs, each given as its directory or its log. */
export async function plotCurves(runs: readonly string[], { html }: { html: string }): Promise<void> {
  const logs = runs.map(async (name) => {
    const path = existsSync(name) && statSync(name).isDirectory() ? join(name, 'log.jsonl') : name;
    if (!existsSync(path)) throw new InputError(`${path}: no such file`);
    checkReportPath(html, [path]);
    return { name, log: await readText(path) };
  });
  await writeReport(html, curvesHtml(await Promise.all(logs)));
}
