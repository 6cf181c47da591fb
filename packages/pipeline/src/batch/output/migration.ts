// Converts a version 1 journal, which has absolute paths, modification times and end offsets, and no hashes.
import { statSync } from 'node:fs';
import { basename, normalize, sep } from 'node:path';
import { parseJson, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { getCanonicalPath, getRelativePath, hashFile, type Input } from '../inputs.js';
import { computeHash, type Journal, type JournalEntry } from './journal.js';
import { getJournalPath } from './paths.js';
import { readRange } from './records.js';
import { type JobSettings, OutputConflictError, type OutputTarget } from './target.js';

/** `stamp` is the settings on the first line, and the input's size and modification time on the others. */
const lineSchema = z.object({ file: z.string().default(''), stamp: z.string(), end: z.int().nonnegative() });
type Line = z.output<typeof lineSchema>;

/** The coarsest timestamp resolution of a common file system. */
const MTIME_TOLERANCE_MS = 2000;

/** A model's fingerprint changed with the model format, so only the presence of a model can be compared. */
function hasSameSettings({ stamp }: Line, { path, settings }: OutputTarget): boolean {
  const [format, lang, upright, fingerprint] = [parseJson(stamp, getJournalPath(path))].flat();
  const current: JobSettings = JSON.parse(settings);
  const expected = [current.format, current.options.lang, current.options.upright, Boolean(current.model)];
  return JSON.stringify([format, lang, upright, Boolean(fingerprint)]) === JSON.stringify(expected);
}

function isEdited({ path, recordsPath, framing }: OutputTarget, end: number): boolean {
  const { size, mtimeMs } = statSync(recordsPath);
  if (size < end || mtimeMs > statSync(getJournalPath(path)).mtimeMs + MTIME_TOLERANCE_MS) return true;
  const tail = readRange(recordsPath, end, size - end).toString();
  if (framing.footer.startsWith(tail)) return false;
  // An incomplete JSON record is an interrupted write. Any other text may be the user's.
  if (!tail.startsWith(`${framing.separator}{"`) || tail.slice(framing.separator.length).includes('\n')) return true;
  try {
    return Boolean(JSON.parse(tail.slice(framing.separator.length)));
  } catch {
    return false;
  }
}

function getStamp(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    return `${size} ${mtimeMs}`;
  } catch {
    return '';
  }
}

/** Finds a line's input by its path or, if the project has moved, by its relative path and its size. */
function findInput({ file, stamp }: Line, namesakes: readonly Input[] = []): Input | undefined {
  const isMoved = ({ source }: Input): boolean =>
    file.endsWith(sep + normalize(source)) && getStamp(source).split(' ')[0] === stamp.split(' ')[0];
  return namesakes.find(({ absolutePath }) => absolutePath === getCanonicalPath(file)) ?? namesakes.find(isMoved);
}

export async function migrateJournal(
  values: readonly unknown[],
  target: OutputTarget,
  inputs: readonly Input[],
): Promise<Journal> {
  const { path, recordsPath, framing, settings } = target;
  const lines = values.map((value) => validateSchema(lineSchema, value, getJournalPath(path)));
  if (!hasSameSettings(lines[0], target)) throw new OutputConflictError(path, 'settings');
  if (isEdited(target, lines[lines.length - 1].end)) throw new OutputConflictError(path, 'edited');
  if (readRange(recordsPath, 0, lines[0].end).toString() !== framing.header)
    throw new OutputConflictError(path, 'settings');

  const inputsByName = Map.groupBy(inputs, ({ source }) => basename(source));
  const entries: JournalEntry[] = [];
  for (let i = 1; i < lines.length; i++) {
    const { file, stamp, end } = lines[i];
    const offset = lines[i - 1].end + (i > 1 ? Buffer.byteLength(framing.separator) : 0);
    const input = findInput(lines[i], inputsByName.get(basename(file)));
    const { source, absolutePath } = input ?? { source: file, absolutePath: getCanonicalPath(file) };
    entries.push({
      path: getRelativePath(path, absolutePath),
      absolutePath,
      source,
      // No input has the empty hash, so the record of a changed input is replaced.
      inputHash: (getStamp(absolutePath) === stamp && (await hashFile(absolutePath))) || '',
      length: end - offset,
      hash: computeHash(readRange(recordsPath, offset, end - offset)),
    });
  }
  return { settings, entries, renderedHashes: [] };
}
