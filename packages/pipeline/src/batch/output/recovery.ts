// Reads the journal of an existing output, and verifies by content that the output is as the job left it.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { parseJson, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { hashFile, type Input } from '../inputs.js';
import { computeHash, JOURNAL_VERSION, type Journal } from './journal.js';
import { migrateJournal } from './migration.js';
import { getJournalPath } from './paths.js';
import { locateRecords, readRange } from './records.js';
import { OutputConflictError, type OutputTarget } from './target.js';

const headerSchema = z.object({ journalVersion: z.literal(JOURNAL_VERSION), settings: z.string() });
const lineSchema = z.union([
  z.object({
    path: z.string(),
    absolutePath: z.string(),
    source: z.string(),
    inputHash: z.string(),
    length: z.int().nonnegative(),
    hash: z.string(),
  }),
  z.object({ renderedHash: z.string() }),
]);

function readLines(path: string): unknown[] {
  // Text after the last line break is an interrupted write.
  const lines = readFileSync(path, 'utf8').split('\n').slice(0, -1);
  return lines.map((line, index) => parseJson(line, `${path}: line ${index + 1}`));
}

function parseJournal([header, ...rest]: unknown[], path: string): Journal {
  const { settings } = validateSchema(headerSchema, header, `${path}: line 1`);
  const lines = rest.map((line, index) => validateSchema(lineSchema, line, `${path}: line ${index + 2}`));
  return {
    settings,
    entries: lines.filter((line) => 'hash' in line),
    renderedHashes: lines.flatMap((line) => ('renderedHash' in line ? line.renderedHash : [])),
  };
}

/** Whether the file has the journal's records, followed by at most the footer or an interrupted record. */
function matchesJournal({ path, recordsPath, framing }: OutputTarget, { entries }: Journal): boolean {
  const hasText = (text: string, offset: number): boolean =>
    readRange(recordsPath, offset, Buffer.byteLength(text)).equals(Buffer.from(text));
  const { offsets, end } = locateRecords(entries, framing);
  const { size } = statSync(recordsPath);
  if (size < end || !hasText(framing.header, 0)) return false;
  for (const [entry, offset] of offsets) {
    if (computeHash(readRange(recordsPath, offset, entry.length)) !== entry.hash) return false;
    const hasSeparator = framing.separator !== '' && entry !== entries[0];
    if (hasSeparator && !hasText(framing.separator, offset - Buffer.byteLength(framing.separator))) return false;
  }

  const allowedTails = [Buffer.from(framing.footer)];
  const pendingPath = getJournalPath(path, 'pending');
  const pending = existsSync(pendingPath) ? readFileSync(pendingPath) : undefined;
  const prefix = `${end}\n`;
  if (pending?.toString('latin1', 0, prefix.length) === prefix) allowedTails.push(pending.subarray(prefix.length));
  return allowedTails.some(
    (tail) => size - end <= tail.length && readRange(recordsPath, end, size - end).equals(tail.subarray(0, size - end)),
  );
}

/**
 * Returns the journal that describes an existing output. It writes nothing.
 *
 * @throws OutputConflictError if the output has no journal, has other settings, or was edited.
 */
export async function recoverJournal(target: OutputTarget, inputs: readonly Input[]): Promise<Journal> {
  const { path, recordsPath } = target;
  const [journalPath, nextPath] = [getJournalPath(path), getJournalPath(path, 'next')];
  if (!existsSync(recordsPath)) throw new OutputConflictError(path, 'exists');

  // A rewrite was interrupted. The output is either the old one or the new one.
  let journal = existsSync(nextPath) ? parseJournal(readLines(nextPath), nextPath) : undefined;
  if (!journal || !matchesJournal(target, journal)) {
    const lines = existsSync(journalPath) ? readLines(journalPath) : [];
    if (lines.length === 0) throw new OutputConflictError(path, 'exists');
    if ('stamp' in Object(lines[0])) return migrateJournal(lines, target, inputs);
    journal = parseJournal(lines, journalPath);
    // Deleting a rendered output restarts the job, as deleting any other output does.
    if (journal.renderedHashes.length > 0 && !existsSync(path))
      return { settings: target.settings, entries: [], renderedHashes: [] };
    if (journal.settings === target.settings && !matchesJournal(target, journal))
      throw new OutputConflictError(path, 'edited');
  }
  if (journal.settings !== target.settings) throw new OutputConflictError(path, 'settings');
  if (target.render && existsSync(path) && !journal.renderedHashes.includes((await hashFile(path)) ?? ''))
    throw new OutputConflictError(path, 'edited');
  return journal;
}
