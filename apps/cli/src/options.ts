import { listOcrEngines } from '@relayout/readers/ocr';
import { type Command, InvalidArgumentError, Option } from 'commander';

export function parseNumber(text: string): number {
  const value = Number(text);
  if (text.trim() === '' || !Number.isFinite(value) || value < 0)
    throw new InvalidArgumentError('Expected a non-negative number.');
  return value;
}

export function parseInteger(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Expected a non-negative integer.');
  return Number(text);
}

export function parsePositiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Expected a positive integer.');
  return Number(text);
}

export const createChoiceOption = (flags: string, description: string, choices: string[]): Option =>
  new Option(flags, description).choices(choices);

export const createDeviceOption = (): Option =>
  createChoiceOption('--device <device>', 'execution device (default: cpu)', ['cpu', 'gpu']);

export const createProtocolOption = (fallback: string): Option =>
  createChoiceOption(
    '--protocol <protocol>',
    `evaluation protocol: the model's inputs for a page (default: ${fallback})`,
    ['scan', 'geometry', 'file-order', 'gold-segments'],
  );

export function withEngineOptions(command: Command): Command {
  return command
    .addOption(
      createChoiceOption('--engine <engine>', 'execution engine (default: the fastest installed)', [
        'onnx',
        'tensorflow',
      ]),
    )
    .addOption(createDeviceOption())
    .addOption(
      createChoiceOption('--precision <precision>', "numeric precision (default: the engine's fastest)", [
        'fp32',
        'bf16',
        'int8',
      ]),
    );
}

/** Adds the options that determine what is read from a file. */
export function withReaderOptions(command: Command): Command {
  return command
    .addOption(
      createChoiceOption(
        '--ocr <engine>',
        'OCR engine (default: paddleocr if it is set up, else tesseract)',
        listOcrEngines(),
      ),
    )
    .option('--lang <code>', 'OCR language, as a Tesseract code (default: eng)')
    .option('--no-embedded-xml', "ignore a PDF's attached Factur-X, ZUGFeRD or UBL invoice");
}

const createNoCacheOption = (): Option =>
  new Option('--no-cache', 'do not use or keep cached OCR results and page images');

/** Adds the options of a command that reads files in this process. */
export function withReadOptions(command: Command): Command {
  // Page images are cache entries, so `--no-cache` gives these commands a temporary cache (see main.ts).
  return withReaderOptions(command)
    .addOption(createNoCacheOption())
    .hook('preAction', () => void command.setOptionValue('cache', undefined));
}

export const createMaxMemoryOption = (): Option =>
  new Option('--max-memory <megabytes>', 'memory limit for one file (default: 1536, plus 256 per core)').argParser(
    parsePositiveInteger,
  );

/** Adds the options of a batch job. */
export function withJobOptions(command: Command): Command {
  return withReaderOptions(command)
    .addOption(createNoCacheOption())
    .option('--out <file>', 'write to a file; rerunning the command resumes the job')
    .option('--overwrite', 'replace --out instead of resuming')
    .option('--timeout <seconds>', 'time limit for one file (default: 60 per page)', parseNumber)
    .addOption(createMaxMemoryOption());
}

export function parseRatio(text: string): number {
  if (parseNumber(text) > 1) throw new InvalidArgumentError('Expected a number from 0 to 1.');
  return parseNumber(text);
}

export function withScoreOptions(command: Command): Command {
  return command
    .addOption(
      createChoiceOption('--link-pairs <pairs>', 'links to score (default: all)', [
        'all',
        'question-answer',
        'no-other',
      ]),
    )
    .option(
      '--target-precision <ratio>',
      'required precision of automatically accepted values (default: 0.95)',
      parseRatio,
    )
    .option('--json', 'print the scores as JSON');
}
