import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { readBytes } from '../src/index.js';

export { makePdf, stream } from './make-pdf.js';

export const read = (content, options?) =>
  readBytes(
    content instanceof Uint8Array
      ? content
      : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)),
    'in',
    options,
  );

export const texts = (page) => page.words.map((word) => word.text);
export const lineTexts = (page) => page.lines.map((line) => line.map((i) => page.words[i].text).join(' '));

export function expectNear(box, expected, tolerance) {
  const errors = box.map((edge, i) => Math.abs(edge - expected[i]));
  expect(Math.max(...errors), `${box} against ${expected}`).toBeLessThanOrEqual(tolerance);
}

export function temporaryFolder() {
  const directory = mkdtempSync(join(tmpdir(), 'readers-'));
  afterAll(() => rmSync(directory, { recursive: true }));
  return directory;
}
