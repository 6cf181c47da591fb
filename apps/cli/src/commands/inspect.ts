import type { ReadOptions } from '@relayout/readers';
import type { Command } from 'commander';
import { withReadOptions } from '../options.js';
import { print } from '../output.js';

export function addInspect(program: Command): void {
  withReadOptions(program.command('inspect'))
    .description('validate and summarize a model or a dataset')
    .argument('<path>', 'a dataset, a model directory or a Hugging Face id')
    .option('--json', 'print the summary as JSON')
    .action(async (path: string, options: ReadOptions & { json?: boolean }) => {
      const { inspect } = await import('@relayout/training');
      const { summary, text } = await inspect(path, options);
      print(options.json ? JSON.stringify(summary) : text);
    });
}
