// Loads and validates the data, the initial model and the options before the first step, and builds the batches.
import { createHash } from 'node:crypto';
import { type Dataset, loadDataset } from '@relayout/datasets';
import { type Document, splitPages } from '@relayout/document';
import type { Model } from '@relayout/pipeline';
import { getImageSpec, type PreparedPage } from '@relayout/processor';
import type { ReadOptions } from '@relayout/readers';
import { TOKEN_EMBEDDINGS_NAME } from '@relayout/relayout-model';
import type { HostTensors } from '@relayout/runtime';
import {
  buildPageExamples,
  type Example,
  getModelTasks,
  getMonitor,
  type ModelConfig,
  prepareDataset,
  prepareDocument,
  selectTasks,
  type Task,
  type TaskDataset,
} from '@relayout/tasks';
import { InputError, Random } from '@relayout/utils';
import { sumBy } from 'es-toolkit';
import { augmentDocument, maskWords } from '../data/augment.js';
import { chooseMaxPackedSequences } from '../data/batches.js';
import { applyProtocol } from '../data/protocol.js';
import { splitValidationSet } from '../data/splits.js';
import { UsedVocabulary } from '../optimizer/used-vocabulary.js';
import { describeInitialization, initializeFromPretrained, loadInitialModel } from './initialization.js';
import { configureEncoder, configureTasks, type ModelOptions } from './model-options.js';
import { findPreset } from './presets.js';
import { omitUndefined, type Recipe, resolveRecipe } from './recipe.js';

const DEFAULT_VALIDATION_RATIO = 0.1;

export interface PlanOptions extends Partial<Recipe>, ModelOptions, ReadOptions {
  /** A labeled dataset, or its path. */
  data: string | Dataset;
  /** A directory, a Hugging Face id, or `scratch:` and a size. */
  model: string;
  preset?: string;
  /** A field, such as the supplier. Documents with the same value of it are held out together. */
  groupBy?: string;
  /** The maximum number of training documents. The subset for a smaller limit is contained in that for a larger one. */
  limit?: number;
}

export interface Plan {
  recipe: Recipe;
  /** The model to save, without its weights. */
  model: Omit<Model, 'weights'>;
  vocabulary: UsedVocabulary;
  /** The configuration that is trained, restricted to `vocabulary`, as are the token ids of `pages` and `validation`. */
  config: ModelConfig;
  /** Each training page as a document of its own, and prepared without augmentation. */
  pages: { document: Document; page: PreparedPage }[];
  validation: { document: Document; prepared: PreparedPage[] }[];
  maxPackedSequences: number;
  stepsPerEpoch: number;
  totalSteps: number;
  notes: string[];
  unmatched?: TaskDataset['unmatched'];
}

function splitDataset(
  { splits }: Dataset,
  tasks: readonly Task[],
  { limit, groupBy, validation: requestedRatio }: PlanOptions,
): [train: Document[], validation: Document[]] {
  const { train: documents = [], validation } = splits;
  const train = limit && limit < documents.length ? splitValidationSet(documents, limit)[1] : documents;
  if (requestedRatio === 0) return [train, []];
  if (validation) return [train, validation];
  const isTooSmall = tasks.some(({ minDocumentsForValidation = 0 }) => train.length < minDocumentsForValidation);
  const ratio = requestedRatio ?? (isTooSmall ? 0 : DEFAULT_VALIDATION_RATIO);
  return splitValidationSet(train, Math.min(train.length - 1, Math.round(ratio * train.length)), groupBy);
}

/** Splits a document into single-page documents, each with the document's questions and fields. */
const splitTrainingPages = (document: Document): Document[] =>
  splitPages(document).map((page) => ({ ...page, questions: document.questions, fields: document.fields }));

function addDatasetLicense({ licences }: ModelConfig, { format, licence }: Dataset): ModelConfig['licences'] {
  const source = `${format} data`;
  return licence ? [...licences.filter((entry) => entry.source !== source), { source, licence }] : licences;
}

const getMaskTokenId = ({ tokenizer: { special } }: Plan['model']): number => special.mask ?? special.unk;

/**
 * Returns the initial weights separately from the plan, so that they can be freed once the engine has them.
 *
 * @param overlap The window overlap of the run to resume, which replaces the default.
 */
export async function createPlan(
  options: PlanOptions,
  overlap?: number,
): Promise<{ plan: Plan; weights: HostTensors }> {
  const preset = findPreset(options.preset);
  const dataset = typeof options.data === 'string' ? await loadDataset(options.data, options) : options.data;
  const { path: name, labels, splits } = dataset;
  if (!splits.train) throw new InputError(`${name}: has no training split, only ${Object.keys(splits).join(' and ')}`);
  const settings = { ...preset, ...omitUndefined(options) } as PlanOptions;
  const base = await loadInitialModel(options.model, splits.train);
  const { hiddenSize } = base.config.encoder;

  // The protocol may require OCR, which is slow, so the options are validated first.
  resolveRecipe({ hiddenSize, pageCount: 1 }, preset, options);
  const encoderConfig = configureEncoder(base, settings);
  encoderConfig.input.overlap = overlap ?? encoderConfig.input.overlap;
  const tasks = selectTasks(settings, { documents: splits.train, labels, backbone: encoderConfig.backbone });
  const [trainSplit, validationSplit] = await Promise.all(
    splitDataset(dataset, getModelTasks({ tasks }), settings).map((split) =>
      applyProtocol(split, encoderConfig.input.protocol, options),
    ),
  );
  const data = prepareDataset(
    { tasks },
    { name, labels, train: trainSplit, validation: getMonitor({ tasks }) ? validationSplit : [], notes: [] },
    settings,
  );
  const trainPages = data.train.flatMap(splitTrainingPages);
  const pageCount = trainPages.length + (splits.validation ? 0 : sumBy(data.validation, ({ pages }) => pages.length));
  const recipe = resolveRecipe({ hiddenSize, pageCount }, preset, options);
  const config = configureTasks(base.config, encoderConfig, { ...data, tasks });
  const licences = addDatasetLicense(config, dataset);
  const { weights, ...model } = initializeFromPretrained(base, { ...config, licences }, recipe.seed);

  const [train, validation] = [trainPages, data.validation].map((split) =>
    split.map((document) => ({ document, prepared: prepareDocument(document, model.tokenizer, model.config) })),
  );
  const vocabulary = new UsedVocabulary(
    [...train, ...validation].flatMap(({ prepared }) => prepared),
    weights[TOKEN_EMBEDDINGS_NAME],
    [getMaskTokenId(model)],
  );
  const pages = train
    .filter(({ prepared: [page] }) => page.windows.length > 0)
    .map(({ document, prepared: [page] }) => ({ document, page: vocabulary.shrinkPage(page) }));
  if (pages.length === 0) throw new InputError(`${name}: no training page has any words`);

  const stepsPerEpoch = Math.ceil(pages.length / recipe.batchSize);
  const plan: Plan = {
    recipe,
    model,
    vocabulary,
    config: vocabulary.shrinkConfig(model.config),
    pages,
    validation: validation.map(({ document, prepared }) => ({
      document,
      prepared: prepared.map((page) => vocabulary.shrinkPage(page)),
    })),
    maxPackedSequences: chooseMaxPackedSequences(
      model.config,
      pages.map(({ page }) => page.windows.map((window) => ({ window }))),
      recipe.batchSize,
    ),
    stepsPerEpoch,
    totalSteps: recipe.steps ?? recipe.epochs * stepsPerEpoch,
    notes: [...describeInitialization(base, model.config), ...data.notes],
    unmatched: data.unmatched,
  };
  return { plan, weights: vocabulary.shrinkWeights(weights) };
}

/** Returns the batch of `step`, which counts from 0. It depends only on the seed and the step. */
export function getBatch({ pages, recipe, stepsPerEpoch, model, vocabulary }: Plan, step: number): Example[] {
  const epoch = Math.floor(step / stepsPerEpoch);
  const offset = (step % stepsPerEpoch) * recipe.batchSize;
  const batchPages = new Random(recipe.seed, epoch).shuffled(pages).slice(offset, offset + recipe.batchSize);
  return batchPages.flatMap(({ document, page: original }, index) => {
    if (!recipe.augment) return buildPageExamples(original, model.config, document);
    const random = new Random(recipe.seed, epoch, offset + index, 0);
    // Augmented boxes would not match the page image.
    const [page] = prepareDocument(
      getImageSpec(model.config) ? document : augmentDocument(document, random),
      model.tokenizer,
      model.config,
    );
    maskWords(page, getMaskTokenId(model), random);
    return buildPageExamples(vocabulary.shrinkPage(page), model.config, document);
  });
}

/** Returns the settings and the data hash that must be unchanged for a run to resume from its checkpoint. */
export function buildRunConfig({ recipe, model, pages }: Plan): Record<string, unknown> {
  const hash = createHash('sha256');
  for (const { document, page } of pages) {
    for (const window of page.windows) hash.update(window.ids).update(window.boxes);
    hash.update(JSON.stringify([document.entities?.map(({ id, label, words }) => [id, label, words]), document.links]));
  }
  const { backbone, encoder, variant, roap, geometry, input, tasks, labels, fields } = model.config;
  return {
    ...recipe,
    ...input,
    backbone,
    ...encoder,
    variant,
    roap,
    geometry,
    tasks,
    labels,
    // The rest of a field spec affects only decoding.
    fields: fields?.map(({ key, kind }) => ({ key, kind })),
    data: hash.digest('hex').slice(0, 16),
  };
}
