import { readFileSync } from 'node:fs';
import { OTHER } from '@relayout/document';
import { describe, expect, test } from 'vitest';
import { bioTags, formatScores, fromTags, scoreEntities, scoreLinks, toTags } from '../src/index.js';

/** A document whose pages all hold `texts`. Entities are `[label, words, page?]`, and links pairs of their positions. */
function createDocument(texts, entities, links = [], firstId = 0) {
  const page = { width: 1, height: 1, words: [...texts].map((text) => ({ text, box: [0, 0, 1, 1] })) };
  return {
    pages: [page, page],
    entities: entities.map(([label, words, page = 0], e) => ({ id: firstId + e, label, words, page })),
    links: links.map(([from, to]) => ({ from: firstId + from, to: firstId + to })),
  };
}

describe('against seqeval', () => {
  const cases = JSON.parse(readFileSync(new URL('golden/seqeval.json', import.meta.url), 'utf8'));
  const parseTags = (sequence) => sequence.split(' ').filter(Boolean);
  const createTaggedDocument = (sequence) =>
    createDocument(
      parseTags(sequence),
      fromTags(parseTags(sequence)).map(({ label, words }) => [label, words]),
    );
  const close = (prf) =>
    Object.fromEntries(Object.entries(prf).map(([key, value]) => [key, expect.closeTo(value, 12)]));

  test.each(cases)('chunks and scores agree on random tags (%#)', ({ gold, predicted, chunks, entities, labels }) => {
    const spans = (sequence) =>
      fromTags(parseTags(sequence)).map(({ label, words }) => [label, words[0], words.at(-1)]);
    expect(gold.map(spans)).toEqual(chunks);
    const scores = scoreEntities(gold.map(createTaggedDocument), predicted.map(createTaggedDocument));
    expect(scores.entities).toEqual(close(entities));
    expect(scores.labels).toEqual(
      Object.fromEntries(Object.entries(labels).map(([label, prf]) => [label, close(prf)])),
    );
  });
});

test('tags open an entity at each of its runs, and leave OTHER out', () => {
  expect(bioTags(['a', 'b'])).toEqual(['O', 'B-a', 'I-a', 'B-b', 'I-b']);
  const entities = [
    { label: 'a', words: [4, 1, 0] },
    { label: 'a', words: [2] },
    { label: OTHER, words: [3] },
  ];
  expect(toTags(6, entities)).toEqual(['B-a', 'I-a', 'B-a', 'O', 'B-a', 'O']);
});

describe('entities', () => {
  const score = (gold, predicted) =>
    scoreEntities([createDocument('ab cd', gold)], [createDocument('ab cd', predicted)]);

  test('match as sets of non-blank words', () => {
    expect(score([['q', [0, 1, 2]]], [['q', [1, 0]]]).entities.f1).toBe(1);
  });

  test('do not match on another page, under another label, or in pieces', () => {
    const predicted = [
      ['q', [0, 1], 1],
      ['a', [0, 1]],
      ['q', [0]],
      ['q', [1]],
    ];
    const scores = score([['q', [0, 1]]], predicted);
    expect(scores.entities.f1).toBe(0);
    expect(scores.words).toEqual({ precision: 2 / 6, recall: 1, f1: 0.5, support: 2 });
  });

  test('pass over OTHER and blank entities, but count one that OCR lost as a miss', () => {
    const gold = [
      ['q', [0]],
      [OTHER, [1]],
      ['q', [2]],
      ['q', []],
    ];
    expect(score(gold, gold).entities).toEqual({ precision: 1, recall: 0.5, f1: 2 / 3, support: 2 });
  });

  test('are found once, however often they are predicted', () => {
    expect(
      score(
        [['q', [0]]],
        [
          ['q', [0]],
          ['q', [0]],
        ],
      ).entities.precision,
    ).toBe(0.5);
  });

  test('score 0 when there are none, and need as many predictions as documents', () => {
    expect(score([], []).entities).toEqual({ precision: 0, recall: 0, f1: 0, support: 0 });
    expect(() => scoreEntities([createDocument('a', [])], [])).toThrow('1 gold documents');
  });

  test('print as a table in percent', () => {
    expect(
      formatScores(
        score(
          [
            ['q', [0, 1]],
            ['q', [3]],
          ],
          [['q', [0, 1]]],
        ),
      ).split('\n'),
    ).toEqual([
      '              precision  recall     F1  support',
      'q                100.00   50.00  66.67        2',
      'all entities     100.00   50.00  66.67        2',
      'all words        100.00   66.67  80.00        3',
    ]);
  });
});

describe('links', () => {
  const entities = [
    ['header', [0]],
    ['question', [1]],
    ['answer', [2, 3]],
    [OTHER, [4]],
    ['answer', [5]],
  ];
  const gold = createDocument('abcde ', entities, [
    [0, 1],
    [1, 2],
    [1, 2],
    [1, 3],
    [1, 4],
  ]);
  const score = (predicted, pairs) => scoreLinks([gold], [predicted], { pairs });

  test.each([
    ['all', 3],
    ['no-other', 2],
    ['question-answer', 1],
  ])('%s counts %i, whatever the ids', (pairs, support) => {
    const renumbered = createDocument(
      'abcde ',
      entities,
      [
        [0, 1],
        [1, 2],
        [1, 3],
      ],
      10,
    );
    expect(score(renumbered, pairs)).toEqual({ precision: 1, recall: 1, f1: 1, support });
  });

  test('need the right direction and both ends right', () => {
    expect(score(createDocument('abcde ', entities, [[2, 1]]), 'all').f1).toBe(0);
    const short = createDocument('abcde ', entities.with(2, ['answer', [2]]), [
      [0, 1],
      [1, 2],
    ]);
    expect(score(short, 'no-other')).toMatchObject({ precision: 0.5, recall: 0.5 });
  });

  test('are missed when OCR lost an end', () => {
    const lost = createDocument(
      'a',
      [
        ['question', [0]],
        ['answer', []],
        ['answer', []],
      ],
      [
        [0, 1],
        [0, 2],
      ],
    );
    expect(scoreLinks([lost], [lost], { pairs: 'all' })).toMatchObject({ recall: 0, support: 2 });
  });
});
