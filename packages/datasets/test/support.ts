import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Creates a temporary directory with `files`. Content other than text or bytes is written as JSON. */
export function createDirectory(files) {
  const root = mkdtempSync(join(tmpdir(), 'relayout-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(
      join(root, name),
      typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
  }
  return root;
}

/** The header of a PNG, which is enough to read its size. */
export function createPngHeader(width, height) {
  const bytes = Buffer.from('89504e470d0a1a0a0000000d4948445200000000000000000800000000', 'hex');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

export const toJsonl = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
export const getWordTexts = (document) => document.pages.flatMap(({ words }) => words.map(({ text }) => text));
export const formatEntities = (document) => document.entities.map(({ label, text }) => `${label}: ${text}`);
export const getSplitSizes = ({ splits }) =>
  Object.fromEntries(Object.entries(splits).map(([split, { length }]) => [split, length]));
