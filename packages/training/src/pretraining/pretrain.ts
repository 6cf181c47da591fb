import type { Page } from '@relayout/document';
import { type Model, saveModel } from '@relayout/pipeline';
import type { ReadOptions } from '@relayout/readers';
import type { HostTensors } from '@relayout/runtime';
import { type ModelConfig, prepareDocument } from '@relayout/tasks';
import { InputError, Random } from '@relayout/utils';
import { sum } from 'es-toolkit';
import { chooseMaxPackedSequences } from '../data/batches.js';
import { describeInitialization, initializeFromPretrained, loadInitialModel } from '../finetuning/initialization.js';
import { configureEncoder, type ModelOptions } from '../finetuning/model-options.js';
import type { RunOptions, TrainingJob, TrainResult } from '../loop/job.js';
import { runTrainingJob } from '../loop/training-loop.js';
import { Corpus } from './corpus.js';
import { type MaskedExample, maskWindow } from './masking.js';
import { createPretrainingObjectives } from './objectives.js';
import {
  findPretrainingPreset,
  getFirstClusteringStep,
  type PretrainingRecipe,
  resolvePretrainingRecipe,
} from './recipe.js';

export interface PretrainOptions
  extends Partial<PretrainingRecipe>,
    Pick<ModelOptions, 'geometry' | 'maxTokens'>,
    ReadOptions,
    RunOptions {
  /** Directories or files of documents. Of a dataset, only the training split is used. A repeated path is used repeatedly. */
  data: string | string[];
  preset?: string;
  /** Called for each file that cannot be read. Training uses the other files. */
  onUnreadable?: (message: string) => void;
}

/** The other backbones have further position inputs, which would leak 1-LOP's targets. */
const SUPPORTED_BACKBONES = ['relayout', 'layoutlm', 'bros'];

function configurePretraining(base: Model, modelOptions: ModelOptions): ModelConfig {
  const config = configureEncoder(base, { ...modelOptions, layout: 'words', roap: false });
  if (!SUPPORTED_BACKBONES.includes(config.backbone)) {
    throw new InputError(
      `${base.name}: pre-training requires a text encoder or one of the backbones ${SUPPORTED_BACKBONES.join(', ')}, got ${config.backbone}`,
    );
  }
  return { ...config, tasks: [{ name: 'pretraining' }], input: { ...config.input, overlap: 0, positionMask: true } };
}

/** Returns a function that gives the pages of consecutive steps. To resume within an epoch, it skips the earlier pages. */
function createPageSource(
  streamEpoch: (epoch: number) => AsyncGenerator<Page>,
  batchSize: number,
  stepsPerEpoch: number,
) {
  let pages: AsyncGenerator<Page> | undefined;
  return async (step: number): Promise<Page[]> => {
    if (!pages || step % stepsPerEpoch === 0) {
      await pages?.return(undefined);
      pages = streamEpoch(Math.floor(step / stepsPerEpoch));
      for (let skipped = 0; skipped < (step % stepsPerEpoch) * batchSize; skipped++) await pages.next();
    }
    const batch: Page[] = [];
    while (batch.length < batchSize) {
      const { value, done } = await pages.next();
      if (done) break;
      batch.push(value);
    }
    return batch;
  };
}

async function createPretrainingJob(options: PretrainOptions): Promise<{ job: TrainingJob; weights: HostTensors }> {
  const preset = findPretrainingPreset(options.preset);
  const corpus = new Corpus([options.data].flat(), {
    lang: options.lang,
    ocr: options.ocr,
    cache: options.cache,
    upright: options.upright,
  });
  // Reading a corpus can take hours, so the model and the options are validated first.
  const initialModel = await loadInitialModel(options.model, []);
  const recipe = resolvePretrainingRecipe(initialModel.config.encoder.hiddenSize, preset, options);
  const modelOptions = { geometry: options.geometry ?? preset.geometry, maxTokens: options.maxTokens };
  configurePretraining(initialModel, modelOptions);

  const { pageCounts, unreadableCount, digest, sample } = await corpus.computeStatistics(options.onUnreadable);
  // A model without weights learns its vocabulary from the sample.
  const base =
    Object.keys(initialModel.weights).length > 0 ? initialModel : await loadInitialModel(options.model, sample);
  const config = configurePretraining(base, modelOptions);
  const { weights, tokenizer, tokenizerJson } = initializeFromPretrained(
    { ...base, weights: { ...base.maskedTokenHead, ...base.weights } },
    config,
    recipe.seed,
  );
  const getWindows = (page: Page) => prepareDocument({ pages: [page] }, tokenizer, config)[0].windows;

  const pages = sum(pageCounts);
  const stepsPerEpoch = Math.ceil(pages / recipe.batchSize);
  const totalSteps = recipe.steps ?? recipe.epochs * stepsPerEpoch;
  const getPages = createPageSource(
    (epoch) => corpus.streamEpoch(pageCounts, recipe.buffer, new Random(recipe.seed, epoch)),
    recipe.batchSize,
    stepsPerEpoch,
  );
  const { licences, ...architecture } = config;
  const examples = sample.slice(0, 50).map(({ pages: [page] }) => getWindows(page).map((window) => ({ window })));

  const job: TrainingJob = {
    recipe,
    config,
    stepsPerEpoch,
    totalSteps,
    adamBetas: recipe.adamBetas,
    objectives: createPretrainingObjectives(config, recipe),
    maxPackedSequences: chooseMaxPackedSequences(config, examples, recipe.batchSize),
    runConfig: { ...recipe, ...architecture, data: digest },
    summary: {
      pages,
      heldOut: 0,
      config,
      notes: [
        ...describeInitialization(base, config),
        ...(unreadableCount > 0 ? [`Files that could not be read: ${unreadableCount}`] : []),
      ],
    },
    async getBatch(step): Promise<MaskedExample[]> {
      const masking = {
        maskTokenId: tokenizer.special.mask ?? tokenizer.special.unk,
        isClustering:
          recipe.clusterWeight > 0 && step >= getFirstClusteringStep(totalSteps, stepsPerEpoch, recipe.clusterSteps),
      };
      // Each window has its own random stream, so disabling 1-LOP does not change which words are masked.
      return (await getPages(step))
        .flatMap(getWindows)
        .map((window, i) => maskWindow(window, recipe, { ...masking, random: new Random(recipe.seed, step, i, 1) }));
    },
    saveModel: async (trainer, directory) =>
      saveModel(directory, { config, tokenizerJson, weights: await trainer.getWeights() }),
  };
  return { job, weights };
}

/** Pre-trains an encoder on unlabeled documents with MLM, 1-LOP and 2-TSC, and saves it in `out`. */
export function pretrain(options: PretrainOptions): Promise<TrainResult> {
  return runTrainingJob(() => createPretrainingJob(options), options);
}
