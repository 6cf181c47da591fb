import type { JobOptions } from '@relayout/pipeline/batch';
import type { Command } from 'commander';
import { runJobCommand } from '../job.js';
import { createChoiceOption, parsePositiveInteger, withJobOptions } from '../options.js';
import { reportFailure } from '../output.js';

const FORMATS = ['text', 'markdown', 'chunks', 'tables', 'jsonl'];

type OrderOptions = JobOptions & { json?: boolean; chunkSize?: number };

async function runOrder(paths: string[], { json, chunkSize, ...options }: OrderOptions): Promise<void> {
  const defaultFormat = options.out?.toLowerCase().endsWith('.md') ? 'markdown' : 'text';
  const format = json ? 'jsonl' : (options.format ?? defaultFormat);
  if (chunkSize !== undefined && format !== 'chunks') return reportFailure('--chunk-size requires --format chunks');
  await runJobCommand(paths, { ...options, model: false, format, ...(chunkSize && { formatOptions: { chunkSize } }) });
}

export function addOrder(program: Command): void {
  const command = program
    .command('order')
    .description('print documents in reading order, as text, Markdown, chunks or tables')
    .argument('<paths...>', 'PDFs, scans, OCR files, or directories of them')
    .addOption(
      createChoiceOption(
        '--format <format>',
        'output format (default: markdown if --out ends in .md, else text)',
        FORMATS,
      ).conflicts('json'),
    )
    .option('--json', 'print each Document, with its tables and its words in reading order')
    .option('--chunk-size <characters>', 'maximum length of a chunk (default: 1500)', parsePositiveInteger)
    .option('--html <file>', 'also write an HTML report of the pages, their reading order and their tables');
  withJobOptions(command).action(runOrder);
}
