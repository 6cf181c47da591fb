import type { CrossValidationOptions, TrainChoices, TrainOptions } from '@relayout/training';
import { type Command, InvalidArgumentError } from 'commander';
import { createProtocolOption, parseNumber, parsePositiveInteger, parseRatio, withScoreOptions } from '../options.js';
import { print, printNote } from '../output.js';
import { createLazyOption, createRegistryOption, requireTraining } from '../registry-option.js';
import { createResumeOption, withRunOptions } from '../run-options.js';

const getChoices = (): TrainChoices => requireTraining().getTrainChoices();

function parseFieldTypes(text: string): TrainOptions['types'] {
  const pairs = text.split(',').map((pair) => /^(.+)=(text|amount|date|dmy|mdy|ymd)$/.exec(pair.trim())?.slice(1));
  if (pairs.includes(undefined))
    throw new InvalidArgumentError('Expected KEY=TYPE,… where TYPE is text, amount, date, dmy, mdy or ymd.');
  return Object.fromEntries(pairs as string[][]);
}

function withModelOptions(command: Command): Command {
  const addChoice = (
    flags: string,
    key: keyof Omit<TrainChoices, 'defaultEntityHead'>,
    description: string | (() => string),
  ): Command => command.addOption(createRegistryOption(flags, description, () => getChoices()[key]));
  addChoice('--task <task>', 'task', 'the task to train (default: inferred from the annotations)');
  addChoice(
    '--backbone <name>',
    'backbone',
    "the architecture (default: the model's; another keeps only its text layers)",
  );
  addChoice(
    '--entity-head <head>',
    'entityHead',
    () => `word chains or BIO tags (default: ${getChoices().defaultEntityHead})`,
  );
  addChoice(
    '--link-head <head>',
    'linkHead',
    'the link head (default: graph with chains; with tags biaffine, or geolayoutlm on that backbone)',
  );
  addChoice('--layout <inputs>', 'layout', "word boxes, or LayoutMask's segment boxes and local positions");
  addChoice(
    '--reading-order <order>',
    'readingOrder',
    "the learned reading order, or ROAP's Algorithm 1 (default: the model's; ROAP presets: algorithm1)",
  );
  addChoice('--roap [component]', 'roap', "add both of ROAP's attention biases, or only the one given");
  return command
    .option('--no-roap', 'remove ROAP from the preset or the model')
    .option('--geometry', 'add the geometry inputs (default, except in presets)')
    .option('--no-geometry', 'do not add the geometry inputs');
}

function withTrainOptions(command: Command): Command {
  command.requiredOption('--data <path>', 'a labelled dataset, or documents with a table of values');
  withModelOptions(command)
    .option('--augment', 'apply geometric augmentation and word masking (default, except in presets)')
    .option('--no-augment', 'do not apply augmentation')
    .option('--preset <name>', 'baseline, or the settings of a paper')
    .addOption(createProtocolOption('geometry'))
    .addOption(
      createLazyOption(
        '--roap-learning-rate <rate>',
        () => `peak learning rate of ROAP's parameters (default: ${requireTraining().DEFAULT_ROAP_LEARNING_RATE})`,
      ).argParser(parseNumber),
    )
    .option(
      '--roap-tolerance <τ>',
      "train TT-Prior with the paper's batch rule (default: route by window length)",
      parseRatio,
    )
    .option('--validation <ratio>', 'fraction of documents to hold out; 0 saves the last weights', parseRatio)
    .option('--patience <n>', 'stop after this many epochs without a better validation score', parsePositiveInteger)
    .option(
      '--types <list>',
      'field types, such as code=text,due=dmy (default: inferred from the values)',
      parseFieldTypes,
    )
    .option('--group-by <field>', 'hold out documents with the same value of this field together')
    .option('--limit <n>', 'maximum number of training documents', parsePositiveInteger);
  return withRunOptions(command);
}

export function addTrain(program: Command): void {
  withTrainOptions(program.command('train').description('fine-tune a model on labelled documents'))
    .addOption(createResumeOption())
    .action(async (options: TrainOptions) => {
      const { train } = await import('@relayout/training');
      const { runWithProgress } = await import('../run.js');
      await runWithProgress(options, train);
    });

  const crossval = program
    .command('crossval')
    .description('run k-fold cross-validation on the training split')
    .addOption(
      createLazyOption(
        '--folds <n>',
        () => `number of folds (default: ${requireTraining().DEFAULT_FOLD_COUNT})`,
      ).argParser(parsePositiveInteger),
    );
  withScoreOptions(withTrainOptions(crossval)).action(async (options: CrossValidationOptions & { json?: boolean }) => {
    const { crossValidate, formatEvaluation } = await import('@relayout/training');
    const { signal, show, stop } = (await import('../run.js')).watchRuns();
    const result = await crossValidate({
      ...options,
      signal,
      onEvent(fold, event) {
        if (event.type === 'start') printNote(`Fold ${fold}`);
        show(event);
      },
    }).finally(stop);
    print(options.json ? JSON.stringify(result) : formatEvaluation(result));
  });
}
