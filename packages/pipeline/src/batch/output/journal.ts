// A journal is JSON Lines: a header, and then an entry for each record of the output, in the output's order.
import { createHash } from 'node:crypto';

export const JOURNAL_VERSION = 2;

/** Identifies the input of a record. */
export interface InputIdentity {
  /** Relative to the output's directory, so that it survives a move or a copy of the project. */
  path: string;
  /** Identifies the input after the output alone has moved. */
  absolutePath: string;
  /** The path as the caller gave it, which is the result's `source`. */
  source: string;
  inputHash: string;
}

export interface JournalEntry extends InputIdentity {
  /** The length in bytes and the hash of the record, without its separator. */
  length: number;
  hash: string;
}

export interface Journal {
  /** The format, model and options that determine the results. */
  settings: string;
  entries: JournalEntry[];
  /** For a format with `render`: the hashes of the files that the job has rendered. */
  renderedHashes: string[];
}

/** The first 128 bits of SHA-256, in hexadecimal. */
export const HASH_LENGTH = 32;

export function computeHash(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex').slice(0, HASH_LENGTH);
}

export const formatJournalLine = (line: JournalEntry | { renderedHash: string }): string => `${JSON.stringify(line)}\n`;

export function formatJournal({ settings, entries, renderedHashes }: Journal): string {
  const lines = [...renderedHashes.map((renderedHash) => ({ renderedHash })), ...entries];
  return `${JSON.stringify({ journalVersion: JOURNAL_VERSION, settings })}\n${lines.map(formatJournalLine).join('')}`;
}
