// The output formats of `order`, through the built command.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { createLedgerRows, LEDGER_HEADER, typesetPage } from '../../../packages/layout/test/typeset.js';
import { createTemporaryPaths } from '../../../tests/support.js';

const MAIN = join(import.meta.dirname, '../dist/main.js');
const path = createTemporaryPaths();
const runOrder = (line) =>
  spawnSync(process.execPath, [MAIN, 'order', ...line.split(' ')], {
    cwd: path(),
    encoding: 'utf8',
    env: { ...process.env, RELAYOUT_CACHE: path('cache') },
  });

beforeAll(() => {
  mkdirSync(path('in'));
  for (const name of ['a', 'b']) {
    const page = typesetPage(`^^Ledger ${name}\n\n${LEDGER_HEADER}\n${createLedgerRows(0, 6)}`);
    writeFileSync(path('in', `${name}.json`), JSON.stringify({ pages: [page] }));
  }
});

it('prints the Markdown of each file in a directory', () => {
  expect(runOrder('in --format markdown').stdout).toMatch(
    /^# Ledger a\n\n\| Date \| Details .*\|\n\n---\n\n# Ledger b\n/s,
  );
});

it('prints chunks of the given size as JSON Lines', () => {
  const chunks = runOrder('in --format chunks --chunk-size 170')
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(chunks.map(({ headings, index }) => `${headings} ${index}`)).toEqual([
    'Ledger a 0',
    'Ledger a 1',
    'Ledger b 0',
    'Ledger b 1',
  ]);
});

it('prints tables as CSV', () => {
  expect(runOrder('in --format tables').stdout).toContain('b.json,1,1,2031-04,Entry 5,35.50\r\n');
});
