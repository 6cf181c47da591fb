import type { AttentionOptions, PlotOptions } from '@relayout/pipeline';
import type { Command } from 'commander';
import { parseNumber, parsePositiveInteger, withEngineOptions, withReadOptions } from '../options.js';

const importPipeline = (): Promise<typeof import('@relayout/pipeline')> => import('@relayout/pipeline');

export function addPlot(program: Command): void {
  const plot = program.command('plot').description('plot attention, token representations or training curves');
  const addPlotCommand = (name: string, description: string): Command =>
    plot.command(name).description(description).requiredOption('--html <file>', 'the output file');
  const addPagePlotCommand = (name: string, description: string): Command =>
    withEngineOptions(withReadOptions(addPlotCommand(name, description)))
      .argument('<file>', 'a PDF, a scan, an OCR file or a Document')
      .requiredOption('--model <models...>', 'one or more models, shown side by side')
      .option('--question <text>', 'the question, for a question-answering model')
      .option('--page <n>', 'page number (default: 1)', parsePositiveInteger);

  addPagePlotCommand('attention', "a layer's attention on a page; a single ROAP model is shown with and without ROAP")
    .option('--layer <n>', 'layer number (default: the middle layer)', parsePositiveInteger)
    .option('--head <n>', 'attention head number (default: the mean of all heads)', parsePositiveInteger)
    .option('--window <n>', 'window number, for a long page (default: 1)', parsePositiveInteger)
    .action(async (file: string, options: AttentionOptions) => (await importPipeline()).plotAttention(file, options));
  addPagePlotCommand('tokens', "a UMAP of a page's token representations")
    .option('--seed <n>', 'random seed (default: 1)', parseNumber)
    .action(async (file: string, options: PlotOptions) => (await importPipeline()).plotTokens(file, options));
  addPlotCommand('curves', 'loss, validation score, learning rate and speed')
    .argument('<runs...>', 'output directories of train or pretrain, or their log.jsonl')
    .action(async (runs: string[], options: { html: string }) => (await importPipeline()).plotCurves(runs, options));
}
