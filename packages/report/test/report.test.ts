import { makeEntity, parseDocument } from '@relayout/document';
import { scoreEntities } from '@relayout/eval';
import { generateForms } from '@relayout/synthetic';
import { Random } from '@relayout/utils';
import { decode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { attentionHtml, curvesHtml, documentsHtml, errorsHtml, pageSvg, project, valuesHtml } from '../src/index.js';
import { classifyOutcomes } from '../src/outcomes.js';

const words = ['Name:', 'Ada', 'King', ' ', 'Date:', 'today'].map((text, i) => ({
  text,
  box: [10 + 50 * i, 10, 55 + 50 * i, 22],
}));
const createLabeledDocument = (entities, rest = {}) =>
  parseDocument({ pages: [{ words }], entities: entities.map(([label, words]) => ({ label, words })), ...rest }, 'a');
const countMatches = (text, pattern) => text.match(pattern)?.length ?? 0;

describe('a document', () => {
  it('shows each word, entity and link once', () => {
    const [form] = generateForms(1, 1);
    const svg = pageSvg({ document: form });
    expect(countMatches(svg, /textLength/g)).toBe(form.pages[0].words.length);
    expect(countMatches(svg, /fill-opacity/g)).toBe(form.entities.length);
    expect(countMatches(svg, /Q[\d-]/g)).toBe(form.links.length);
    expect(svg).not.toContain('class="order"');
  });

  it('is drawn alike whatever its units', () => {
    const page = (unit) => ({
      width: 400 * unit,
      height: 100 * unit,
      words: words.map(({ text, box }) => ({ text, box: box.map((edge) => edge * unit) })),
    });
    expect(pageSvg({ document: { pages: [page(1 / 512)] } })).toBe(pageSvg({ document: { pages: [page(1)] } }));
  });

  it('shows typed values, both readings of an ambiguous one, and line items by column', () => {
    const fields = [
      { key: 'total', value: 1234.55, text: '1.234,55' },
      { key: 'date', value: null, readings: ['2020-01-02', '2020-02-01'] },
    ];
    const items = [
      [{ key: 'name', value: 'Tea' }],
      [
        { key: 'price', value: 0 },
        { key: 'name', value: 'Jam' },
      ],
    ];
    const text = documentsHtml([{ document: { pages: [{ width: 1, height: 1, words: [] }], fields, items } }])
      .replaceAll('</td>', '|')
      .replace(/<[^>]*>/g, '');
    expect(text).toContain('total|1234.55 printed 1.234,55||date|2020-01-02 or 2020-02-01|');
    expect(text).toContain('namepriceTea||Jam|0|');
  });

  it('keeps markup, control characters and external images out', () => {
    const text = '"><script>\u0000\ud800';
    const document = parseDocument(
      { source: text, pages: [{ words: [{ text, box: [0, 0, 9, 9] }] }], entities: [{ label: text, words: [0] }] },
      'a',
    );
    const entry = { document, pictures: ['elsewhere.png'] };
    for (const file of [pageSvg(entry), documentsHtml([entry])]) {
      expect(file).toContain('&quot;&gt;&lt;script&gt;\ufffd\ufffd');
      expect(file).not.toMatch(/<script|elsewhere/);
    }
  });

  it('copes with boxes of no size, and entities with no words', () => {
    const point = { text: 'a', box: [5, 5, 5, 5] };
    const entities = [[0], [1], []].map((words) => ({ label: 'x', words }));
    const links = [1, 2].map((to) => ({ from: 0, to }));
    const document = parseDocument({ pages: [{ words: [point, point] }, { words: [] }], entities, links }, 'a');
    expect(documentsHtml([{ document }])).not.toMatch(/NaN|Infinity|undefined/);
  });
});

it('gives a label the same color whatever other labels a report has', () => {
  const getColor = (label, labels) =>
    new RegExp(`background:([^"]+)"></i>${label}<`).exec(
      documentsHtml([{ document: createLabeledDocument(labels.map((name, i) => [name, [i]])) }]),
    )[1];
  for (const label of ['question', 'iban'])
    expect(getColor(label, ['answer', 'date', label])).toBe(getColor(label, [label]));
  expect(getColor('iban', ['iban'])).not.toBe(getColor('bic', ['bic']));
});

it.each([
  ['documents', (forms) => documentsHtml(forms.map((document) => ({ document })))],
  ['errors', (forms) => errorsHtml(forms.map((gold) => ({ gold, predicted: gold })))],
  ['values', (forms) => valuesHtml(forms.map((document) => ({ document, checks: [] })))],
])('links to each document from the index of a report of %s', (_, render) => {
  const forms = ['a', 'b', 'c'].map((name) => ({ ...createLabeledDocument([]), source: `scans/${name}` }));
  const html = render(forms);
  const links = [...html.matchAll(/<li><a href="#(.*?)">(.*?)</g)];
  expect(links.map(([, , name]) => name)).toEqual(['a', 'b', 'c']);
  for (const [, id, name] of links) expect(html).toContain(`<section id="${id}"><h2>scans/${name} `);
  expect(render(forms.slice(0, 1))).not.toContain('<nav');
});

it('shows a table with its spans and empty cells', () => {
  const cells = [
    [0, 0, 2, 1],
    [0, 1, 1, 2],
    [1, 2, 1, 1],
  ].map(([row, column, rowSpan, columnSpan], i) => ({
    row,
    column,
    rowSpan,
    columnSpan,
    isHeader: row === 0,
    text: `<${i}`,
    words: [i],
  }));
  const document = { ...createLabeledDocument([]), tables: [{ page: 0, box: [10, 10, 155, 22], cells }] };
  expect(documentsHtml([{ document }]).replaceAll(' dir="auto"', '')).toContain(
    '<tr><th rowspan="2">&lt;0</th><th colspan="2">&lt;1</th></tr><tr><td></td><td>&lt;2</td></tr>',
  );
});

it('lists failed checks, for each document in a file', () => {
  const checks = [
    { name: 'sum', passed: false, fields: ['tax', 'total'], message: '1 + 2 is not 4' },
    { name: 'iban', passed: true, fields: ['iban'] },
  ];
  const {
    pages: [page],
  } = createLabeledDocument([]);
  const documents = [
    { pages: [0], fields: [], checks: checks.slice(1) },
    { pages: [1], fields: [], checks },
  ];
  const text = documentsHtml([{ document: { pages: [page, page], documents } }]).replace(/(<[^>]*>)+/g, '|');
  expect(text).toMatch(/1 failed check.*1 check passed.*Document 2 of 2.*Failed checks: 1 of 2/);
  expect(text).toContain('|sum|tax, total|1 + 2 is not 4|');
});

describe('prediction errors', () => {
  it('puts each table row in the layer that its filter hides', () => {
    const html = errorsHtml([
      { gold: createLabeledDocument([['q', [0]]]), predicted: createLabeledDocument([['q', [1]]]) },
    ]);
    const layers = [...html.matchAll(/<tr class="(\w+)"/g)].map(([, layer]) => layer);
    expect(layers).toEqual(['missed', 'spurious']);
    for (const layer of layers) expect(html).toContain(`body:has(#${layer}:not(:checked)) .${layer}{display:none}`);
  });

  it('tells the four outcomes apart', () => {
    const gold = createLabeledDocument(
      [
        ['q', [0]],
        ['a', [1, 2, 3]],
        ['q', [4]],
        ['a', [5]],
        ['a', []],
      ],
      { links: [0, 2].map((from) => ({ from, to: from + 1 })) },
    );
    const predicted = createLabeledDocument(
      [
        ['q', [0]],
        ['a', [2, 1]],
        ['a', [4]],
        ['other', [5]],
      ],
      { links: [1, 2].map((to) => ({ from: 0, to })) },
    );
    predicted.entities.push(makeEntity(predicted.pages[0], { id: 9, label: 'q', page: 0, words: [4, 5] }));
    const { entities, links } = classifyOutcomes(gold, predicted);
    expect(entities.map(({ entity, outcome }) => `${outcome}: ${entity.text}`)).toEqual([
      'correct: Name:',
      'correct: King Ada',
      'mislabeled: Date:',
      'spurious: Date: today',
      'missed: today',
      'missed: ',
    ]);
    expect(links.map(({ to, outcome }) => `${outcome}: ${to.text}`)).toEqual([
      'correct: King Ada',
      'spurious: Date:',
      'missed: today',
    ]);
  });

  it('agrees with the scores, and puts the worst document first', () => {
    const random = new Random(1);
    const gold = generateForms(6, 2).map((form, i) => ({ ...form, source: `form ${i}` }));
    const corrupt = (entity) => random.pick([entity, [], { ...entity, label: 'x' }, { ...entity, words: [0, 2] }]);
    const predicted = gold.map((form, i) =>
      i === 4 ? { ...form, entities: [] } : { ...form, entities: form.entities.flatMap(corrupt) },
    );
    const html = errorsHtml(gold.map((form, i) => ({ gold: form, predicted: predicted[i] })));
    const [correct, missed, spurious, mislabeled] = ['correct', 'missed', 'false positive', 'wrong label'].map((name) =>
      Number(new RegExp(`${name} (\\d+)`).exec(html)[1]),
    );
    const { precision, recall } = scoreEntities(gold, predicted).entities;
    expect(mislabeled).toBeGreaterThan(0);
    expect([correct / (correct + spurious + mislabeled), correct / (correct + missed + mislabeled)]).toEqual([
      precision,
      recall,
    ]);
    expect(/<h2>(form \d)/.exec(html)[1]).toBe('form 4');
  });
});

it('draws queries as rows, on one scale, and then the difference', () => {
  const map = (...weights) => ({ name: 'm', tokens: ['a', 'b'], weights: Float32Array.from(weights) });
  const pictures = [...attentionHtml([map(0, 1, 0.25, 0.75), map(0.25, 0.75, 0.25, 0.75)]).matchAll(/base64,([^"]+)/g)]
    .map(([, data]) => decode(Buffer.from(data, 'base64')))
    .filter(({ width }) => width === 2);
  expect(pictures.map(({ data }) => [...data])).toEqual([
    [0, 254, 127, 220],
    [127, 220, 127, 220],
    [254, 0, 127, 127],
  ]);
});

it('keeps clusters apart in a UMAP, and repeats it for a seed', async () => {
  const random = new Random(1);
  const states = Array.from({ length: 60 }, (_, i) =>
    new Float32Array(8).map((_, d) => Number(d === i % 3) + 0.1 * random.normal()),
  );
  const points = await project(states);
  const distance = (i, j) =>
    i === j ? Infinity : Math.hypot(points[i][0] - points[j][0], points[i][1] - points[j][1]);
  const nearest = (i) => [...points.keys()].sort((a, b) => distance(i, a) - distance(i, b))[0];
  expect(points.map((_, i) => nearest(i) % 3)).toEqual(points.map((_, i) => i % 3));
  expect(await project(states)).toEqual(points);
  expect(await project(states, 2)).not.toEqual(points);
  expect((await project(states.slice(0, 4))).flat().every(Number.isFinite)).toBe(true);
  await expect(project(states.slice(0, 3))).rejects.toThrow('4 tokens or more');
});

describe('training curves', () => {
  const step = (step) => JSON.stringify({ type: 'step', step, loss: 1 / step, terms: { tags: 0 }, learningRate: 0 });
  const createLog = (steps) => Array.from({ length: steps }, (_, i) => `${step(i + 1)}\n`).join('');

  it('reads a log that is still being written', () => {
    const html = curvesHtml([
      { name: 'run', log: `${createLog(1)}{"type":"validation","step":1,"f1":0.625}\n{"type":"st` },
    ]);
    expect([...html.matchAll(/<figcaption>(.*?)</g)].map(([, title]) => title)).toEqual([
      'Loss',
      'Validation score',
      'Learning rate',
      'Term: tags',
    ]);
    expect(html).toContain('62.5 at step 1');
    expect(html).not.toContain('NaN');
  });

  it('stays small for a long run', () => {
    expect(curvesHtml([{ name: 'run', log: createLog(20_000) }]).length).toBeLessThan(30_000);
  });

  it('names the line that it cannot read', () => {
    expect(() => curvesHtml([{ name: 'run', log: `${createLog(2)}oops\n` }])).toThrow(/^run: line 3: not valid JSON/);
    expect(() => curvesHtml([{ name: 'run', log: '' }])).toThrow('no training steps');
  });
});
