#!/usr/bin/env node
// Each command parses flags and makes one library call. It imports that library when it runs, to keep startup fast.
import { createRequire } from 'node:module';
import { withTemporaryCache } from '@relayout/utils/node';
import { Command, CommanderError } from 'commander';
import { addAsk } from './commands/ask.js';
import { addCache } from './commands/cache.js';
import { addEngineCommands } from './commands/engines.js';
import { addEval } from './commands/eval.js';
import { addExport } from './commands/export.js';
import { addExtract } from './commands/extract.js';
import { addInspect } from './commands/inspect.js';
import { addOrder } from './commands/order.js';
import { addPlot } from './commands/plot.js';
import { addPretrain } from './commands/pretrain.js';
import { addServe } from './commands/serve.js';
import { addSetup } from './commands/setup.js';
import { addTrain } from './commands/train.js';
import { reportFailure, setActiveCommand } from './output.js';

const program = new Command('relayout')
  .description('Reads forms, receipts and invoices, and trains the models that do.')
  .version(createRequire(import.meta.url)('../package.json').version)
  .exitOverride()
  .hook('preAction', (_, command) => {
    setActiveCommand(command);
    // A `--no-x` flag that is absent leaves the library's default in effect.
    for (const option of command.options.filter(({ negate }) => negate)) {
      const name = option.attributeName();
      if (command.getOptionValueSource(name) === 'default') command.setOptionValue(name, undefined);
    }
  });
for (const add of [
  addOrder,
  addExtract,
  addAsk,
  addTrain,
  addPretrain,
  addEval,
  addExport,
  addInspect,
  addPlot,
  addServe,
  addCache,
  addEngineCommands,
  addSetup,
])
  add(program);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});

try {
  const run = (): Promise<unknown> => program.parseAsync();
  await (process.argv.includes('--no-cache') ? withTemporaryCache(run) : run());
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else reportFailure(error as Error);
}
