import type { AblationOptions, PretrainingRecipe, PretrainOptions, TrainOptions } from '@relayout/training';
import { type Command, InvalidArgumentError } from 'commander';
import { createProtocolOption, parseNumber, parsePositiveInteger, parseRatio, withEngineOptions } from '../options.js';
import { print, printNote } from '../output.js';
import { createResumeOption, withRunOptions } from '../run-options.js';

type AblationFlags = Omit<AblationOptions, 'onEvent'> &
  Partial<PretrainingRecipe> &
  Pick<TrainOptions, 'protocol'> & { json?: boolean };

function parseBetas(text: string): number[] {
  const betas = text.split(',').map(parseRatio);
  if (betas.length !== 2) throw new InvalidArgumentError('Expected two numbers, such as 0.9,0.999.');
  return betas;
}

/** Adds the flags for the hyperparameters of the ReLayout paper's section 5.1. */
function withPretrainingOptions(command: Command): Command {
  return command
    .option('--warmup <ratio>', 'fraction of pre-training steps with warm-up (default: 0.05; preset: 0)', parseRatio)
    .option('--weight-decay <decay>', 'AdamW weight decay in pre-training (default: 0.01)', parseNumber)
    .option('--adam-betas <β1,β2>', 'AdamW betas in pre-training (default: 0.9,0.999)', parseBetas)
    .option('--masked-words <probability>', 'MLM masking probability of a word (default: 0.2)', parseRatio)
    .option('--masked-segments <probability>', '1-LOP masking probability of a text segment (default: 0.3)', parseRatio)
    .option('--order-weight <α>', '1-LOP loss weight; 0 disables it (default: 0.5)', parseNumber)
    .option('--cluster-weight <γ>', '2-TSC loss weight; 0 disables it (default: 0.5)', parseNumber)
    .option('--cluster-distance <θ>', '2-TSC maximum distance, in thousandths of the page (default: 120)', parseNumber)
    .option('--cluster-similarity <θ>', '2-TSC minimum cosine similarity (default: 0.9)', parseRatio)
    .option(
      '--cluster-steps <n>',
      'final steps with 2-TSC (default: one epoch, at most a fifth of the run)',
      parsePositiveInteger,
    );
}

export function addPretrain(program: Command): void {
  const command = program
    .command('pretrain')
    .description('pre-train an encoder on unlabeled documents')
    .requiredOption('--data <paths...>', 'directories or files of documents; a repeated path is used repeatedly')
    .option('--preset <name>', "relayout: the paper's settings")
    .option('--geometry', 'add the geometry inputs (default, except with the preset)')
    .option('--no-geometry', "use the paper's architecture, with 2D position embeddings");
  withRunOptions(withPretrainingOptions(command))
    .addOption(createResumeOption())
    .action(async (options: PretrainOptions) => {
      const { pretrain } = await import('@relayout/training');
      const { runWithProgress } = await import('../run.js');
      await runWithProgress(
        { ...options, onUnreadable: (message: string) => printNote(`Skipped ${message}`) },
        pretrain,
      );
    });

  const ablation = program
    .command('ablate')
    .description('pre-train with each set of objectives, fine-tune with several seeds, and print the scores')
    .requiredOption('--corpus <paths...>', 'unlabeled documents to pre-train on')
    .requiredOption('--data <path>', 'labeled dataset with a test split')
    .requiredOption(
      '--model <model>',
      'initial model: a directory, a Hugging Face ID, or scratch:tiny|small|base|large',
    )
    .requiredOption('--out <directory>', 'output directory; repeating the command resumes its runs')
    .option('--seeds <n>', 'fine-tuning runs for each row (default: 3)', parsePositiveInteger)
    .option('--steps <n>', 'pre-training steps (default: five epochs)', parsePositiveInteger)
    .option('--batch-size <n>', 'pages in a pre-training step', parsePositiveInteger)
    .option('--learning-rate <rate>', 'peak learning rate of both stages', parseNumber)
    .option('--epochs <n>', 'fine-tuning epochs', parsePositiveInteger)
    .addOption(createProtocolOption('geometry'))
    .option('--json', 'print the scores as JSON');
  withEngineOptions(withPretrainingOptions(ablation)).action(async (flags: AblationFlags) => {
    const { ablate, formatAblation } = await import('@relayout/training');
    const { epochs, protocol, ...pretraining } = flags;
    const bar = (await import('../run.js')).createRunProgressBar();
    const result = await ablate({
      ...flags,
      pretraining,
      fineTuning: { epochs, protocol, learningRate: flags.learningRate },
      onEvent(run, event) {
        if (event.type === 'start') printNote(`Run ${run}`);
        bar.show(event);
      },
    }).finally(bar.stop);
    print(flags.json ? JSON.stringify(result) : formatAblation(result));
  });
}
