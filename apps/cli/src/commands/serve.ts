import type { ServeOptions } from '@relayout/server';
import type { Command } from 'commander';
import {
  createMaxMemoryOption,
  parseInteger,
  parseNumber,
  parsePositiveInteger,
  withEngineOptions,
  withReaderOptions,
} from '../options.js';
import { onStopSignal, printNote } from '../output.js';

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('serve a model over HTTP, with an upload page')
    .option('--model <model>', 'invoice, forms, a directory or a Hugging Face id (default: forms)')
    .option('--host <address>', 'address to listen on (default: 127.0.0.1)')
    .option('--port <n>', 'port to listen on, or 0 for any free port (default: 8080)', parseInteger)
    .option('--allow-host <names...>', 'allowed host names, besides localhost and IP addresses')
    .option('--workers <n>', 'worker processes, each with a copy of the model (default: 1)', parsePositiveInteger)
    .option('--queue <n>', 'maximum number of waiting requests (default: 16)', parseInteger)
    .option('--max-size <megabytes>', 'maximum upload size (default: 32)', parseNumber)
    .option('--timeout <seconds>', 'time limit for one document (default: 120)', parseNumber)
    .addOption(createMaxMemoryOption());
  withEngineOptions(withReaderOptions(command)).action(async (options: ServeOptions) => {
    const { serve } = await import('@relayout/server');
    const server = await serve({ ...options, log: printNote });
    onStopSignal(server.close);
    if (server.licences) printNote(`Licences: ${server.licences}`);
    printNote(`Serving on ${server.url}`);
  });
}
