import { listOutputFormats } from '@relayout/pipeline/batch';
import type { Command } from 'commander';
import { runJobCommand } from '../job.js';
import { createChoiceOption, withEngineOptions, withJobOptions } from '../options.js';

export function addExtract(program: Command): void {
  const command = program
    .command('extract')
    .description('extract fields and entities from documents')
    .argument('<paths...>', 'PDFs, scans, OCR files, or directories of them')
    .option('--model <model>', 'invoice, forms, a directory or a Hugging Face id (default: forms)')
    .option('--no-model', 'output only the words, in reading order')
    .addOption(
      createChoiceOption(
        '--format <format>',
        'output format (default: by the extension of --out, else jsonl)',
        listOutputFormats(),
      ),
    )
    .option('--html <file>', 'also write an HTML report of the pages and results');
  withEngineOptions(withJobOptions(command)).action(runJobCommand);
}
