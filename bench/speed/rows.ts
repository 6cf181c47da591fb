// The comparisons. Each makes its inputs, times ReLayout, and then times its peers.
import { join } from 'node:path';
import type { Document } from '@relayout/document';
import { loadModel, prepareDocument } from '@relayout/pipeline';
import type { Inputs, Pages } from './inputs.js';
import { PYTHON, runForJson, runPeer, type Timing } from './timing.js';
import type { Work } from './worker.js';

const LAYOUTLM = 'microsoft/layoutlm-base-uncased';
const ROBERTA = 'FacebookAI/roberta-base';
const MINILM = 'sentence-transformers/all-MiniLM-L6-v2';
const EXTRACT = [process.execPath, 'apps/cli/bin/relayout.js', 'extract'];

export interface Comparison {
  title: string;
  unit: 'tokens' | 'pages';
  ours: Timing;
  peers: Record<string, Timing>;
  /** Our operations in linear layers for each token, and the precision that they have on a CPU. */
  cost?: [operations: number, precision: 'fp32' | 'fastest float' | 'int8'];
}

export function createComparisons(inputs: Inputs, device: 'cpu' | 'gpu'): Record<string, () => Promise<Comparison[]>> {
  /** A GPU is through a pass too soon for a few to be timed. */
  const passes = (onCpu: number): number => (device === 'gpu' ? 4 * onCpu : onCpu);

  function ours(mode: Work['mode'], pages: Pages, options: Omit<Work['options'], 'data'>): Timing {
    const work: Work = { mode, tokens: pages.tokens, options: { ...options, device, data: pages.documents } };
    return runForJson(process.execPath, [...process.execArgv, 'bench/speed/worker.ts', JSON.stringify(work)]);
  }

  async function training(
    title: string,
    mode: 'train' | 'pretrain',
    documents: Document[],
    options: Omit<Work['options'], 'data'>,
  ): Promise<Comparison[]> {
    const { model, engine = 'tensorflow' } = options;
    const epochs = passes(options.epochs);
    const pages = inputs.write(documents, await loadModel(model));
    const time = (task: string): Timing => runPeer(task, model, pages.windows, epochs, device);
    return [
      {
        title,
        unit: 'tokens',
        ours: ours(mode, pages, { preset: 'baseline', ...options, engine, epochs, batchSize: 4 }),
        peers: {
          ...(engine === 'onnx' && { 'stock PyTorch': time('stock') }),
          ...((engine !== 'onnx' || device === 'gpu') && { 'tuned PyTorch': time(mode) }),
        },
        cost: [3 * pages.operations, engine === 'onnx' ? 'fp32' : 'fastest float'],
      },
    ];
  }

  async function extraction(title: string, name: string, documents: Document[]): Promise<[Comparison, Pages]> {
    const model = await inputs.createModelWithHead(name);
    const pages = inputs.write(documents, await loadModel(model));
    const comparison: Comparison = {
      title,
      unit: 'tokens',
      ours: ours('extract', pages, { model, epochs: passes(4) }),
      peers: { 'tuned PyTorch': runPeer('extract', name, pages.windows, passes(4), device) },
      cost: [pages.operations, 'int8'],
    };
    return [comparison, pages];
  }

  /** Speed does not depend on the weights, so these are random. */
  async function backbone(name: string, title: string, documents: Promise<Document[]>): Promise<Comparison[]> {
    const model = runPeer<string>('make', name, join(inputs.directory, name));
    return [(await extraction(title, model, await documents))[0]];
  }

  /** Whole processes, from start to exit. `script` is in reference/. */
  function commands(
    title: string,
    pages: number,
    runs: number,
    command: string[],
    [script, ...args]: string[],
  ): Comparison {
    return {
      title,
      unit: 'pages',
      ours: runPeer('command', pages, runs, ...command, '--device', device),
      peers: { [script]: runPeer('command', pages, runs, PYTHON, `reference/${script}`, ...args) },
    };
  }

  return {
    'tensorflow-tune': async () =>
      training('fine-tune LayoutLM, forms', 'train', await inputs.split('funsd', 'train', 40), {
        model: LAYOUTLM,
        epochs: 2,
      }),

    async 'tensorflow-pretrain'() {
      const { tokenizer, config } = await loadModel(ROBERTA);
      const fillsWindow = (page: Document): boolean => {
        const [{ windows }] = prepareDocument(page, tokenizer, config);
        return windows.length === 1 && windows[0].ids.length > 470;
      };
      const options = { model: ROBERTA, preset: 'relayout', epochs: 3 };
      return training(
        'pre-train ReLayout base, long forms',
        'pretrain',
        await inputs.loadLongForms(8, fillsWindow),
        options,
      );
    },

    'tensorflow-roap': async () =>
      training('fine-tune MiniLM with ROAP, forms', 'train', await inputs.split('funsd', 'train', 40), {
        model: MINILM,
        roap: true,
        epochs: 3,
      }),

    'onnx-tune': async () =>
      training('fine-tune LayoutLM on onnx, forms', 'train', await inputs.split('funsd', 'train', 8), {
        model: LAYOUTLM,
        engine: 'onnx',
        epochs: 2,
      }),

    async extract() {
      const [base, pages] = await extraction(
        'extract, LayoutLM, forms',
        LAYOUTLM,
        await inputs.split('funsd', 'test', 30),
      );
      const bundled = (mode: Work['mode'], title: string): Comparison => ({
        title,
        unit: 'tokens',
        ours: ours(mode, pages, { model: 'forms', epochs: 7 }),
        peers: { 'tuned PyTorch, LayoutLM': base.peers['tuned PyTorch'] },
      });
      if (device === 'cpu') base.peers['onnxruntime, int8'] = runPeer('int8', LAYOUTLM, pages.windows, 4, device);
      return [base, bundled('extract', 'extract, bundled, forms'), bundled('serve', 'the same through the server')];
    },

    async cli() {
      const forms = await inputs.split('funsd', 'test', 10);
      const [scans, { source = '' }] = [inputs.scans(forms), forms[0]];
      const withEmptyCache = ['sh', '-c', 'RELAYOUT_CACHE=$(mktemp -d -p "$0") "$@"', inputs.directory];
      const toCsv = [...withEmptyCache, ...EXTRACT, scans, '--format', 'csv'];
      return [
        commands('CLI, scans to CSV', forms.length, 2, toCsv, ['scans.py', LAYOUTLM, scans]),
        commands('CLI, one OCR file', 1, 4, [...EXTRACT, source], ['startup.py', MINILM, source]),
      ];
    },

    async invoices() {
      const { directory, pageCount } = await inputs.copyTextPdfs('../benchmarks/invoices/documents');
      const toCsv = [...EXTRACT, directory, '--model', 'invoice', '--no-cache', '--format', 'csv'];
      return [commands('CLI, invoices to CSV', pageCount, 2, toCsv, ['invoices.py', LAYOUTLM, directory])];
    },

    lilt: () => backbone('lilt', 'extract, LiLT, receipts', inputs.split('cord-r', 'test', 40)),
    layoutlmv3: () => backbone('layoutlmv3', 'extract, LayoutLMv3, forms', inputs.split('funsd', 'test', 10)),
    bros: () =>
      backbone(
        'bros',
        'extract, BROS, long forms',
        inputs.loadLongForms(3, ({ pages: [{ words }] }) => words.length > 500),
      ),
  };
}
