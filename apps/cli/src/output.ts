import cliProgress from 'cli-progress';
import type { Command } from 'commander';

let activeCommand: Command | undefined;

export function setActiveCommand(command: Command): void {
  activeCommand = command;
}

/** A library's message names an option in backticks. This replaces it with the active command's flag. */
function replaceOptionNames(message: string): string {
  return message.replace(
    /`(\w+)`/g,
    (match, name) => activeCommand?.options.find((option) => option.attributeName() === name)?.long ?? match,
  );
}

/** Writes a result to standard output. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Writes progress or a warning to standard error. */
export function printNote(text: string): void {
  // A progress bar may be on the current line.
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  process.stderr.write(`${text}\n`);
}

/** Reports a failure in one line and sets the exit status. RELAYOUT_DEBUG adds the stack. */
export function reportFailure(error: Error | string): void {
  const text =
    typeof error === 'string' ? error : process.env.RELAYOUT_DEBUG ? error.stack : error.message.split('\n')[0];
  printNote(`relayout: ${replaceOptionNames(text ?? '')}`);
  process.exitCode = 1;
}

/** Creates a progress bar on standard error, or a line every 30 seconds without a TTY. `{detail}` follows the counts. */
export function createProgressBar(unit: string): cliProgress.SingleBar {
  return new cliProgress.SingleBar({
    format: `{bar} {value}/{total} ${unit} | {detail} | {eta_formatted} left`,
    barsize: 20,
    etaBuffer: 50,
    noTTYOutput: true,
    notTTYSchedule: 30_000,
    linewrap: true,
  });
}

/** A wrapper such as pnpm forwards Ctrl-C, so `stop` may be called twice. */
export function onStopSignal(stop: () => unknown): void {
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
}
