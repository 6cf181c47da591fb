// From a spreadsheet of values to a table of results, and questions, through the built command.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadDataset } from '@relayout/datasets';
import { beforeAll, expect, it } from 'vitest';
import { createLabelStudioTasks } from '../../../packages/pipeline/src/batch/formats/label-studio.js';
import { createFolds } from '../../../packages/training/src/data/splits.js';
import { invoice } from '../../../tests/invoices.js';
import { createTemporaryPaths } from '../../../tests/support.js';

const path = createTemporaryPaths();
const relayout = (line, ...more) =>
  spawnSync(process.execPath, [join(import.meta.dirname, '../dist/main.js'), ...line.split(' '), ...more], {
    cwd: path(),
    encoding: 'utf8',
    env: { ...process.env, RELAYOUT_CACHE: path('cache') },
  });
const TINY = '--data known --model scratch:tiny';
const fresh = invoice(101);
let notes = '';

beforeAll(() => {
  mkdirSync(path('known'));
  const rows = Array.from({ length: 24 }, (_, n) => {
    const { page, values, items } = invoice(n);
    writeFileSync(path('known', `${n}.json`), JSON.stringify({ pages: [page] }));
    if (n === 0) values.number = 'NOWHERE';
    return items.map((item) => [`${n}.json`, ...Object.values(values), ...Object.values(item)].join());
  });
  writeFileSync(
    path('known', 'values.csv'),
    ['file,supplier,number,date,total,item.name,item.price', ...rows.flat()].join('\n'),
  );
  writeFileSync(path('new.json'), JSON.stringify({ pages: [fresh.page] }));
  notes = relayout(`train ${TINY} --epochs 12 --out fields`).stderr;
});

it('learns typed fields and line items from values alone, and reports what it could not find', () => {
  expect(notes).toContain('Field date: date, read with day first');
  expect(readFileSync(path('fields', 'unmatched.csv'), 'utf8')).toMatch(
    /source,key,value\r\n\S+0.json,number,NOWHERE\r\n$/,
  );
  const { fields, items } = JSON.parse(relayout('extract new.json --model fields').stdout);
  const plain = (row) => Object.fromEntries(row.map(({ key, value }) => [key, value]));
  expect(plain(fields)).toEqual(fresh.values);
  expect(items.map(plain)).toEqual(fresh.items);
});

it('writes a row for each document, and a second table for the items', () => {
  for (const files of ['new.json', 'new.json known/1.json']) relayout(`extract ${files} --model fields --out out.csv`);
  const [table, items] = ['out.csv', 'out.items.csv'].map((name) =>
    readFileSync(path(name), 'utf8').trim().split('\r\n'),
  );
  expect(table).toHaveLength(3);
  expect(table[0]).toContain('total,total_text,total_readings,total_score');
  expect(table[1]).toContain(`,${fresh.values.date},`);
  expect(items).toHaveLength(1 + fresh.items.length + invoice(1).items.length);
  expect(items.join()).not.toMatch(/,=SUM/);
});

it('scores every document by a model that has not seen its supplier', async () => {
  const { values, documents } = JSON.parse(
    relayout(`crossval ${TINY} --epochs 10 --folds 2 --group-by supplier --out folds --json`).stdout,
  );
  expect(documents).toBe(24);
  expect(values.fields.total.accuracy.share).toBeGreaterThan(0.7);
  expect(values.printed.fields).toMatchObject({ number: 23 / 24, total: 1 });
  const folds = createFolds((await loadDataset(path('known'))).splits.train, 2, 'supplier');
  expect(folds.map((fold) => new Set(fold.map(({ fields }) => fields[0].value)).size)).toEqual([2, 2]);
});

it('exports pre-annotations that train the same fields again', async () => {
  const documents = relayout('extract known/1.json known/2.json --model fields')
    .stdout.trim()
    .split('\n')
    .map(JSON.parse);
  const tasks = documents.flatMap((one) => createLabelStudioTasks(one, ['a b.png']));
  expect(tasks[0].data.ocr).toBe('/data/local-files/?d=a%20b.png');
  writeFileSync(path('tasks.json'), JSON.stringify(tasks));
  const [back] = (await loadDataset(path('tasks.json'))).splits.train;
  const labelled = ({ entities }) => entities.map(({ label, text }) => [label, text]);
  expect(labelled(back)).toEqual(labelled(documents[0]));
  expect(back.pages[0].words).toHaveLength(documents[0].pages[0].words.length);
  const { stderr } = relayout('train --data tasks.json --model scratch:tiny --steps 1 --out again');
  expect(stderr).toContain('Field total: amount');
  expect(stderr).toContain('price: amount of each line item');
});

it('answers a question from whichever page has the answer', () => {
  relayout(`train ${TINY} --task qa --epochs 12 --batch-size 4 --out qa`);
  writeFileSync(path('two.json'), JSON.stringify({ pages: [{ words: [] }, fresh.page] }));
  const { answers } = JSON.parse(relayout('ask two.json --model qa --json', 'What is the number?').stdout);
  expect(answers[0]).toMatchObject({ text: fresh.values.number, page: 1 });
  expect(relayout('ask two.json --model qa', 'What is the supplier?').stdout).toBe(`${fresh.values.supplier}\n`);
  expect(JSON.parse(relayout('eval --data known --model qa --json').stdout).answers.anls).toBeGreaterThan(0.9);
  expect(relayout('extract new.json --model qa').stderr).toContain('only answers questions');
  expect(relayout('ask new.json Why? --model fields').stderr).toContain('answers no questions');
});
