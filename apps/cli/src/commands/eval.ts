import type { EvaluateOptions } from '@relayout/training';
import type { Command } from 'commander';
import {
  createChoiceOption,
  createProtocolOption,
  withEngineOptions,
  withReadOptions,
  withScoreOptions,
} from '../options.js';
import { print, printNote } from '../output.js';

export function addEval(program: Command): void {
  const command = program
    .command('eval')
    .description('evaluate a model on labelled documents')
    .requiredOption('--data <path>', 'a labelled dataset')
    .requiredOption('--model <model>', 'a bundled model, a directory or a Hugging Face id')
    .addOption(createProtocolOption("the model's own"))
    .addOption(
      createChoiceOption('--split <split>', 'the split to evaluate (default: test)', ['train', 'validation', 'test']),
    )
    .option('--html <file>', 'write a report of correct and incorrect predictions')
    .option('--group-by <field>', 'evaluate only documents whose value of this field occurs in no training document');
  withEngineOptions(withReadOptions(withScoreOptions(command))).action(
    async (options: EvaluateOptions & { json?: boolean }) => {
      const { evaluate, formatEvaluation } = await import('@relayout/training');
      const { formatLicences } = await import('@relayout/pipeline');
      const result = await evaluate(options);
      if (result.licences.length > 0) printNote(`Licences: ${formatLicences(result)}`);
      print(options.json ? JSON.stringify(result) : formatEvaluation(result));
    },
  );
}
