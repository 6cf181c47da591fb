// The interface that every task implements.
import type { Answer, Box, Document, Link } from '@relayout/document';
import type { LinkPairs } from '@relayout/eval';
import type { TypeHint } from '@relayout/fields';
import type { ModelWindow, PreparedPage, ProcessOptions } from '@relayout/processor';
import type { Context } from '@relayout/relayout-model';
import type { HostTensor, Session, TensorSpecs, Tensors } from '@relayout/runtime';
import type { Tokenizer } from '@relayout/tokenizer';
import type { Calibration, ModelConfig } from './config.js';
import type { Example, Objective } from './objective.js';

/** A part of a model that is compiled to a graph of its own. */
export interface Head {
  inputs: TensorSpecs;
  run(context: Context, inputs: Tensors): Tensors;
}

/** A labeled group of words on one page, with uncalibrated probabilities. */
export interface WordGroup {
  /** May be `other`. */
  label: string;
  /** Indices into `PreparedPage.words`. */
  words: number[];
  /** The probability that both the words and the label are correct. */
  score: number;
  /** The two factors of `score`, if the head predicts them separately. */
  factors?: { wordsProbability: number; labelProbabilities: [label: string, probability: number][] };
}

/** The intermediate results of all tasks on one page. A task may add properties of its own. */
export interface PagePrediction {
  groups: WordGroup[];
  /** `from` and `to` are indices into `groups`. */
  links: Required<Link>[];
}

/** A model's output: the input's pages, with what the tasks found in them. */
export interface Prediction extends Document {
  answers?: Answer[];
}

export interface PageContext {
  /** Runs the encoder and the heads, by their names in `buildHeads`. */
  session: Session;
  config: ModelConfig;
  page: PreparedPage;
  /** Returns each word's hidden state, `[words, hiddenSize]`. The encoder runs once per page for all tasks. */
  getWordStates(): Promise<HostTensor>;
}

export interface DecodeContext<PageOutput = object> {
  config: ModelConfig;
  /** The model's input. */
  document: Document;
  pages: readonly PreparedPage[];
  /** One per page. A page without words has empty `groups` and `links`, and no other property. */
  pagePredictions: readonly (PagePrediction & Partial<PageOutput>)[];
}

/** The options of `train` that tasks read. */
export interface TaskOptions {
  /** `chains` (default) or `tags`, for BIO tags. */
  entityHead?: string;
  /** Default: `graph` with chains; with tags `biaffine`, or `geolayoutlm` on that backbone. */
  linkHead?: string;
  /** Field types by key, overriding those inferred from the values. */
  types?: Record<string, TypeHint>;
}

/** Training data, as each task of a model transforms it in turn. */
export interface TaskDataset {
  /** The dataset's name in messages. */
  name: string;
  labels: string[];
  fields?: ModelConfig['fields'];
  train: Document[];
  validation: Document[];
  /** Messages for the user. */
  notes: string[];
  /** Target values that were not found in their documents' text. */
  unmatched?: { source?: string; key: string; value: string }[];
}

/** A labeled document, or one question about it, and the model's output. */
export interface PredictionRecord {
  gold: Document;
  predicted: Prediction;
  /** The links predicted between the gold entities. */
  linked?: Document;
}

export interface ScoreOptions {
  /** Which links are scored (default: `all`). */
  linkPairs?: LinkPairs;
  /** The precision required of the predictions that are accepted without review (default: 0.95). */
  targetPrecision?: number;
}

/** One expected or predicted value, for the HTML error report. */
export interface ValueComparison {
  key: string;
  expected?: string;
  predicted?: string;
  isCorrect: boolean;
  score?: number;
  page?: number;
  box?: Box;
}

/**
 * Everything that is specific to one kind of prediction. Only `name` is required, since a task may build on the
 * heads and predictions of the tasks before it.
 *
 * @typeParam Targets The properties that `buildTargets` adds to each training example.
 * @typeParam PageOutput The properties that `predictPage` adds to each page's prediction.
 * @typeParam Metrics The properties that `computeMetrics` adds to an evaluation.
 */
export interface Task<Targets = object, PageOutput = object, Metrics = object> {
  /** The task's key in the registry and in config.json. */
  name: string;
  /** A shorter name for the `task` option. */
  shortName?: string;
  /** For a task that predicts entities: the value of the `entityHead` option that selects it. */
  entityHead?: string;
  /** The task consumes entities, so an entity task must precede it. */
  requiresEntities?: boolean;
  /** The model's input includes a question. Such a task cannot be combined with another. */
  requiresQuestion?: boolean;
  /** `decode` returns `checks`, and `documents` for a file that holds several. */
  hasChecks?: boolean;

  // Model

  /** Returns the settings to save in the task's entry in config.json. `model.tasks` lists the preceding tasks. */
  createSettings?(
    options: TaskOptions,
    model: Pick<ModelConfig, 'tasks' | 'backbone'>,
    train: readonly Document[],
  ): object;
  /** Returns an error message if `config` is invalid for this task. */
  validateConfig?(config: Pick<ModelConfig, 'tasks' | 'backbone'>): string | undefined;
  /** Returns rows for `relayout inspect`. */
  describe?(config: ModelConfig): [name: string, value: string][];
  /** The name prefixes of the heads' parameters, which train at `headLearningRate`. */
  headParameterPrefixes?: string[];
  /** Returns the heads by graph name. They declare all of the task's parameters. */
  buildHeads?(config: ModelConfig): Record<string, Head>;

  // Inference

  getProcessOptions?(document: Document, tokenizer: Tokenizer, config: ModelConfig): ProcessOptions;
  /** Runs the heads on one page that has words. `previous` holds the results of the preceding tasks. */
  predictPage?(context: PageContext, previous: PagePrediction): Promise<Partial<PagePrediction & PageOutput>>;
  /** Converts the page predictions to output properties. `previous` holds the output of the preceding tasks. */
  decode?(context: DecodeContext<PageOutput>, previous: Prediction): Partial<Prediction>;
  /** Revises the output of all tasks. `predict` runs the model on another document. Validation skips this step. */
  postprocess?(
    prediction: Prediction,
    config: ModelConfig,
    predict: (document: Document) => Promise<Prediction>,
  ): Promise<Partial<Prediction>>;

  // Training

  /** With fewer training documents than this, none is held out by default. */
  minDocumentsForValidation?: number;
  /** Converts the annotations to what `buildTargets` reads. Throws an `InputError` if there is nothing to learn. */
  prepareDataset?(dataset: TaskDataset, options: TaskOptions): TaskDataset;
  /** Returns a function that gives the targets of each window of `page`. `document` has that page's annotations. */
  buildTargets?(page: PreparedPage, config: ModelConfig, document: Document): (window: ModelWindow) => Targets;
  createObjectives?(config: ModelConfig): Objective<Example & Targets>[];
  /** The metric that selects the best epoch, higher being better. A model uses that of its last task that has one. */
  monitor?: { name: string; compute(records: readonly PredictionRecord[], config: ModelConfig): number };
  /** Fits Platt parameters to the validation records, of which there may be none. */
  fitCalibration?(records: readonly PredictionRecord[], config: ModelConfig): Calibration;

  // Evaluation

  /** Returns the documents to score. A model uses the function of its last task that has one. */
  prepareEvaluation?(documents: readonly Document[], config: ModelConfig): Document[];
  /** Returns undefined if the records lack this task's annotations. */
  computeMetrics?(
    records: readonly PredictionRecord[],
    config: ModelConfig,
    options: ScoreOptions,
  ): Metrics | undefined;
  /** Formats the task's metrics, if `metrics` has them, as text. */
  formatMetrics?(metrics: Partial<Metrics>): string | undefined;
  /** Lists a record's values for the HTML error report. Without this method, the report compares entities. */
  compareValues?(record: PredictionRecord, config: ModelConfig): ValueComparison[];
}
