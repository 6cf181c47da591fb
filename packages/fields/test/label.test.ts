import { makeEntity } from '@relayout/document';
import { expect, it } from 'vitest';
import {
  fillFields,
  findSpecs,
  getValuesFromEntities,
  inferLabelKinds,
  labelByValues,
  learnPrinting,
} from '../src/index.js';
import { createPage } from './page.js';

const inOrder = ({ words }) => [...words.keys()];
const createFields = (values) => Object.entries(values).map(([key, value]) => ({ key, value }));

function label(lines, values, items = []) {
  const document = { pages: [createPage(...lines)], fields: createFields(values), items: items.map(createFields) };
  const specs = findSpecs([document]);
  const [{ document: labelled, matches }] = labelByValues([document], specs, inOrder);
  const found = labelled.entities.map(({ label, text, box }) => `${label}@${box[1] / 20} ${text}`).sort();
  return { found, matches, specs };
}

it('finds values that are written in another way, or misread, and reports the rest', () => {
  const { found, matches } = label(['Müller & Sohne GmhH', 'No.4711 of 25/12/2018', 'Ref 47110', 'Sum 1.234,50 €'], {
    supplier: 'Müller & Söhne GmbH',
    number: '4711',
    date: '2018-12-25',
    total: '1234.5',
    iban: 'DE02120300',
  });
  expect(found).toEqual([
    'date@1 25/12/2018',
    'number@1 No.4711',
    'supplier@0 Müller & Sohne GmhH',
    'total@3 1.234,50 €',
  ]);
  expect(matches.filter(({ match }) => !match).map(({ field }) => field.key)).toEqual(['iban']);
});

it('labels a field wherever it is printed, but not a number that only looks like it', () => {
  const { found } = label(['Qty 7', 'Code 700', 'Total 7.00', 'Cash 7.00', '7/7/2007'], { total: '7.00' });
  expect(found).toEqual(['total@2 7.00', 'total@3 7.00']);
});

it('passes over a match whose caption seldom introduces the value', () => {
  const documents = ['5.00', '6.00', '7.00', '10.00'].map((total) => ({
    pages: [createPage(`Total ${total}`, 'Cash 10.00')],
    fields: createFields({ total }),
  }));
  const { entities } = labelByValues(documents, findSpecs(documents), inOrder)[3].document;
  expect(entities.map(({ words }) => words)).toEqual([[1]]);
});

it('gives each item its own row, though cells repeat and wrap', () => {
  const lines = [
    'Pen           1  5.00',
    'Ink for the   1  5.00',
    'blue fountain pen',
    'Pad           2  5.00',
    'Total           15.00',
  ];
  const items = [
    { name: 'Pad', qty: '2', sum: '5.00' },
    { name: 'Ink for the blue fountain pen', qty: '1', sum: '5.00' },
  ];
  expect(label(lines, { total: '15' }, items).found).toEqual([
    'item.name@1 Ink for the blue fountain pen',
    'item.name@3 Pad',
    'item.qty@1 1',
    'item.qty@3 2',
    'item.sum@1 5.00',
    'item.sum@3 5.00',
    'total@4 15.00',
  ]);
});

it('leaves a lone item its sum, and the total its own', () => {
  expect(label(['Pen 5.00', 'Total 5.00'], { total: '5.00' }, [{ name: 'Pen', sum: '5.00' }]).found).toEqual([
    'item.name@0 Pen',
    'item.sum@0 5.00',
    'total@1 5.00',
  ]);
});

const OPTIONS = { getOrder: inOrder };

function learn(examples) {
  const documents = examples.map(([lines, values]) => ({
    pages: [createPage(...lines)],
    fields: createFields(values),
  }));
  const specs = findSpecs(documents);
  return learnPrinting(specs, labelByValues(documents, specs, inOrder), inOrder);
}

it('selects a value with the linear model where the encoder has no candidate, or an implausible one', () => {
  const receipt = (n) => [`Tea ${n}.00`, `Bun ${n % 3}.50`, `Total ${n + (n % 3)}.50`, `Cash ${n % 2 ? 50 : 20}.00`];
  const specs = learn([1, 2, 3, 4, 5, 6, 7, 8].map((n) => [receipt(n), { total: `${n + (n % 3)}.50` }]));
  const page = createPage(...receipt(13));
  for (const candidates of [[], sure(listEntities(page, ['', 'total']))])
    expect(fillFields([page], specs, candidates, OPTIONS).fields[0].value).toBe(14.5);
});

function listEntities(page, labels) {
  return labels.flatMap((label, word) => (label ? makeEntity(page, { id: word, label, page: 0, words: [word] }) : []));
}
const sure = (entities, score = 0.9) =>
  entities.map((entity) => ({ ...entity, probability: score, score, isMostProbable: score > 0.5 }));

it('learns what is printed against a value, and the order of dates', () => {
  const learnt = learn(
    [3, 4, 5].map((n) => [[`No.10${n} 0${n}/01/2020`], { number: `10${n}`, date: `2020-01-0${n}` }]),
  );
  const page = createPage('No.777 02/03/2021');
  const { fields } = fillFields([page], learnt, sure(listEntities(page, ['number', 'date'])), OPTIONS);
  expect(fields.map(({ value }) => value)).toEqual(['777', '2021-03-02']);
});

it('trusts a value more for being printed twice, and less for a rival or for doubtful OCR', () => {
  const spec = { key: 'total', label: 'total', type: 'amount', kind: 'single', presence: 0.9 };
  const fieldIn = (line, confidence, probability) => {
    const page = createPage(line);
    page.words[0].confidence = confidence;
    return fillFields(
      [page],
      [spec],
      sure(
        listEntities(
          page,
          page.words.map(() => 'total'),
        ),
        probability,
      ),
      OPTIONS,
    ).fields[0];
  };
  const once = fieldIn('5.00').score;
  expect(fieldIn('5.00 $5.00').score).toBeGreaterThan(once);
  expect(fieldIn('5.00 6.00').score).toBeLessThan(0.5);
  expect(fieldIn('5.00', 0.5).score).toBeCloseTo(once / 2);
  expect(fieldIn('5.00', 1, 0.001)).toMatchObject({ key: 'total', value: null });
});

it('tells fields, their parts and line items apart in labelled words', () => {
  const page = createPage(
    'A-1',
    'Elm',
    'Oslo',
    '',
    'Pen',
    '    5.00',
    'Pad',
    '    6.00',
    '',
    '',
    '',
    '',
    '',
    '',
    '',
    'Fee',
  );
  page.words[1].box[1] -= 400;
  page.words[1].box[3] -= 400;
  page.words[2].box[1] -= 400;
  page.words[2].box[3] -= 400;
  const document = {
    pages: [page],
    entities: listEntities(page, ['number', 'address', 'address', 'name', 'sum', 'name', 'sum', 'name']),
  };
  const kinds = inferLabelKinds([document]);
  expect(Object.fromEntries(kinds)).toEqual({ number: 'single', address: 'parts', name: 'item', sum: 'item' });
  const { fields, items } = getValuesFromEntities(
    document,
    [...kinds].map(([key, kind]) => ({ key, label: key, kind })),
  );
  expect(fields.map(({ value }) => value)).toEqual(['Elm Oslo', 'A-1']);
  expect(items.map((row) => row.map(({ value }) => value))).toEqual([['Pen', '5.00'], ['Pad', '6.00'], ['Fee']]);
});
