// Flags shared by the training commands.
import { type Command, Option } from 'commander';
import { parseNumber, parsePositiveInteger, withEngineOptions, withReadOptions } from './options.js';

export const createResumeOption = (): Option =>
  new Option('--resume', 'resume the run in --out; the options must be the same');

export function withRunOptions(command: Command): Command {
  command
    .option(
      '--model <model>',
      'initial model: a bundled model, a directory, a Hugging Face ID, or scratch:tiny|small|base|large',
      'small',
    )
    .requiredOption('--out <directory>', 'output directory for the model, the log and the checkpoint')
    .option('--max-tokens <n>', 'maximum sequence length; position embeddings are extended to it', parsePositiveInteger)
    .option('--epochs <n>', 'number of epochs', parsePositiveInteger)
    .option('--steps <n>', 'number of optimizer steps, instead of --epochs', parsePositiveInteger)
    .option('--batch-size <n>', 'pages in an optimizer step', parsePositiveInteger)
    .option('--learning-rate <rate>', 'peak learning rate of the encoder', parseNumber)
    .option('--head-learning-rate <rate>', 'peak learning rate of the heads and the geometry inputs', parseNumber)
    .option('--seed <n>', 'random seed for initialization, shuffling and dropout', parseNumber)
    .option('--checkpoint-every <seconds>', 'interval between checkpoints (default: 300)', parseNumber)
    .option('--overwrite', 'replace the run in --out');
  return withEngineOptions(withReadOptions(command));
}
