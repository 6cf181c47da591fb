// The models and pages that both sides are given, written into a directory.
import { copyFileSync, globSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { loadDataset, streamDocuments } from '@relayout/datasets';
import { type Document, splitPages } from '@relayout/document';
import { completeWeights, loadModel, type Model, prepareDocument, saveModel } from '@relayout/pipeline';
import { readDocument } from '@relayout/readers';
import { buildPageExamples, type Example, type TagTargets } from '@relayout/tasks';

export interface Pages {
  /** JSONL, for ReLayout. */
  documents: string;
  /** The very same windows, ready made, for a peer. */
  windows: string;
  tokens: number;
  /** Multiplications and additions in the encoder's linear layers for one token, forwards. */
  operations: number;
}

const FORM_LABELS = ['answer', 'header', 'question'];

export class Inputs {
  constructor(
    private readonly data: string,
    readonly directory: string,
  ) {}

  async split(set: string, split: 'train' | 'test', count?: number): Promise<Document[]> {
    return ((await loadDataset(join(this.data, set))).splits[split] ?? []).slice(0, count);
  }

  /** The first `count` pages of VRDU's invoices that `fit`. */
  async loadLongForms(count: number, fit: (page: Document) => boolean): Promise<Document[]> {
    const pages: Document[] = [];
    for await (const document of streamDocuments(join(this.data, 'pdf-pages/vrdu-ad-buy.jsonl.gz'))) {
      if (pages.push(...splitPages(document).filter(fit)) >= count) break;
    }
    return pages.slice(0, count);
  }

  /** A directory that holds the documents' images. */
  scans(documents: readonly Document[]): string {
    const directory = join(this.directory, 'scans');
    mkdirSync(directory);
    for (const { image = '' } of documents.flatMap(({ pages }) => pages))
      copyFileSync(image, join(directory, basename(image)));
    return directory;
  }

  /** Copies the born-digital PDFs of a directory, which is relative to the data directory: those that need no OCR. */
  async copyTextPdfs(source: string): Promise<{ directory: string; pageCount: number }> {
    const directory = mkdtempSync(join(this.directory, 'pdfs-'));
    let pageCount = 0;
    for (const file of globSync(join(this.data, source, '*.pdf'))) {
      const { pages } = await readDocument(file);
      if (pages.some(({ words }) => words.some(({ confidence }) => confidence !== undefined))) continue;
      copyFileSync(file, join(directory, basename(file)));
      pageCount += pages.length;
    }
    return { directory, pageCount };
  }

  /** A saved model that has `name`'s encoder under a random head. */
  async createModelWithHead(name: string): Promise<string> {
    const [base, directory] = [await loadModel(name), mkdtempSync(join(this.directory, 'model-'))];
    const config = { ...base.config, tasks: [{ name: 'entity-tagging' }], labels: FORM_LABELS, tags: undefined };
    await saveModel(directory, { ...base, config, weights: completeWeights(config, base.weights, 1) });
    return directory;
  }

  write(documents: readonly Document[], { tokenizer, config: base }: Model): Pages {
    const config = { ...base, tasks: [{ name: 'entity-tagging' }], labels: FORM_LABELS };
    const windows = documents
      .flatMap((document) => prepareDocument(document, tokenizer, config))
      .flatMap((page) => buildPageExamples(page, config) as (Example & TagTargets)[])
      .map(({ window: { ids, boxes }, tokens = [], tags = [] }) => ({
        ids: [...ids],
        boxes: Array.from(ids, (_, token) => [...boxes.subarray(4 * token, 4 * token + 4)]),
        tags: Array.from(ids, (_, token) => tags[tokens.indexOf(token)] ?? -100),
      }));
    const directory = mkdtempSync(join(this.directory, 'pages-'));
    const files = { documents: join(directory, 'documents.jsonl'), windows: join(directory, 'windows.json') };
    writeFileSync(files.documents, documents.map((document) => JSON.stringify(document)).join('\n'));
    writeFileSync(files.windows, JSON.stringify(windows));
    const { numLayers: layers, hiddenSize: width, intermediateSize: feedForward } = config.encoder;
    return {
      ...files,
      tokens: windows.reduce((sum, { ids }) => sum + ids.length, 0),
      operations: 2 * layers * width * (4 * width + 2 * feedForward),
    };
  }
}
