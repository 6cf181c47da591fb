import type { Answer, Document } from '@relayout/document';
import { orderDocument } from '@relayout/layout';
import type { Protocol } from '@relayout/processor';
import { type ReadOptions, readDocument } from '@relayout/readers';
import { choosePlacement, type Placement, type Session } from '@relayout/runtime';
import {
  getInferenceMethod,
  getModelTasks,
  type ModelConfig,
  type Prediction,
  predictLinks,
  prepareDocument,
  runTasks,
} from '@relayout/tasks';
import type { Tokenizer } from '@relayout/tokenizer';
import { InputError } from '@relayout/utils';
import { compileModel } from './compile/compile.js';
import { getBundledModelDirectory } from './model/bundled.js';
import type { Model } from './model/load.js';

export const ASK_ONLY_MESSAGE = 'this model only answers questions; use `relayout ask`';

/** A trained model, compiled and ready to run on documents. */
export class Extractor {
  private constructor(
    readonly config: ModelConfig,
    readonly placement: Placement,
    /** A hash that identifies the model. */
    readonly fingerprint: string,
    private readonly tokenizer: Tokenizer,
    private readonly session: Session,
  ) {}

  /**
   * @param model A directory, a Hugging Face id or a loaded model (default: the bundled `forms`).
   * @param options The engine, device and precision (default: the fastest available on the CPU).
   */
  static async open(
    model: string | Model = getBundledModelDirectory('forms'),
    options: Partial<Placement> = {},
  ): Promise<Extractor> {
    const placement = choosePlacement('inference', options);
    const { config, fingerprint, tokenizer, session } = await compileModel(model, placement);
    return new Extractor(config, placement, fingerprint, tokenizer, session);
  }

  /** Which of `extract` and `ask` this model supports. */
  get method(): 'extract' | 'ask' {
    return getInferenceMethod(this.config) ?? 'extract';
  }

  /** Whether results have `checks`, and `documents` for a file that holds several. */
  get hasChecks(): boolean {
    return getModelTasks(this.config).some(({ hasChecks }) => hasChecks);
  }

  /** Runs the model on a file or a Document. The result has its words in reading order, and no input annotations. */
  async extract(input: string | Document, options?: ReadOptions): Promise<Document> {
    if (this.method !== 'extract') throw new InputError(ASK_ONLY_MESSAGE);
    const { source, pages, embeddedInvoice } = typeof input === 'string' ? await readDocument(input, options) : input;
    const document = { source, pages, ...(embeddedInvoice && { embeddedInvoice }) };
    return orderDocument({ ...document, ...(await this.predict(document)) });
  }

  /** Returns the best answers from all pages of a file or a Document, best first. `words` index the input's pages. */
  async ask(
    input: string | Document,
    question: string,
    options?: ReadOptions,
  ): Promise<{ question: string; answers: Answer[] }> {
    if (this.method !== 'ask')
      throw new InputError('this model answers no questions; train one with `relayout train --task qa`');
    const { source, pages } = typeof input === 'string' ? await readDocument(input, options) : input;
    const { answers = [] } = await this.predict({ source, pages, questions: [{ text: question, answers: [] }] });
    return { question, answers };
  }

  /** For evaluation: word indices are unchanged, and under `gold-segments` the model receives the gold entities' boxes. */
  predict(document: Document, protocol?: Protocol): Promise<Prediction> {
    return runTasks(this.session, this.getConfig(protocol), this.tokenizer, document);
  }

  /** Predicts links between the document's own entities. The model must have been trained on links. */
  async link(document: Document, protocol?: Protocol): Promise<Document> {
    const config = this.getConfig(protocol);
    return predictLinks(this.session, config, document, prepareDocument(document, this.tokenizer, config));
  }

  close(): Promise<void> {
    return this.session.close();
  }

  private getConfig(protocol = this.config.input.protocol): ModelConfig {
    return { ...this.config, input: { ...this.config.input, protocol } };
  }
}
