// The layout of an output file: the header, the records with a separator between them, and the footer.
import { closeSync, openSync, readSync } from 'node:fs';
import type { Framing } from '../formats/format.js';
import type { JournalEntry } from './journal.js';

/** Reads up to `length` bytes at `offset`. */
export function readRange(path: string, offset: number, length: number): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, readSync(descriptor, buffer, 0, length, offset));
  } finally {
    closeSync(descriptor);
  }
}

/** Returns the byte offset of each record, and the offset at which the last one ends. */
export function locateRecords(
  entries: readonly JournalEntry[],
  { header, separator }: Required<Framing>,
): { offsets: Map<JournalEntry, number>; end: number } {
  const offsets = new Map<JournalEntry, number>();
  let end = Buffer.byteLength(header);
  for (const entry of entries) {
    if (offsets.size > 0) end += Buffer.byteLength(separator);
    offsets.set(entry, end);
    end += entry.length;
  }
  return { offsets, end };
}
