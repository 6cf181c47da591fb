import { fileURLToPath } from 'node:url';
import { describeDataset, loadDataset, streamDocuments, transferLabels } from '@relayout/datasets';
import { scoreEntities } from '@relayout/eval';
import { describe, expect, test } from 'vitest';

const data = (path) => fileURLToPath(new URL(`../../shared/data/${path}`, import.meta.url));

// The expected counts are those published with the data.
describe.runIf(process.env.RELAYOUT_FULL_TESTS)('the public data sets', () => {
  test('FUNSD', async () => {
    expect(describeDataset(await loadDataset(data('funsd')))).toMatchObject({
      licence: expect.stringContaining('non-commercial'),
      repairs: { 'blank words': 890 },
      splits: {
        train: {
          documents: 149,
          words: 22_512,
          links: 4230,
          labels: { question: 3266, answer: 2802, header: 441, other: 902 },
        },
        test: {
          documents: 50,
          words: 8973,
          links: 1064,
          labels: { question: 1077, answer: 821, header: 122, other: 312 },
        },
      },
    });
  });

  test.each([
    ['roor', { train: 149, test: 50 }, { words: 31_297, entities: 8398, links: 5200 }],
    ['funsd-r', { train: 149, test: 50 }, { entities: 7924, links: 4701 }],
    ['cord-r', { train: 799, validation: 100, test: 100 }, {}],
    ['xfund-zh-paddle', { train: 149, test: 50 }, { entities: 10_228 + 3629, links: 6459 + 2160 }],
    ['xfund-sample/en.val.json', { test: 50 }, { words: 8973, entities: 2332 }],
    ['sroie', { train: 500, test: 126 }, { fields: 4 * 626 - 2 }],
    ['rvl-cdip-invoices', { train: 788, test: 173 }, { words: 119_169 }],
    ['docvqa/rore-sample', { train: 1 }, { words: 16, questions: 1 }],
  ])('%s', async (path, sizes, totals) => {
    const splits = Object.entries(describeDataset(await loadDataset(data(path))).splits);
    expect(Object.fromEntries(splits.map(([split, { documents }]) => [split, documents]))).toEqual(sizes);
    for (const [name, total] of Object.entries(totals)) {
      expect(splits.reduce((sum, [, counts]) => sum + counts[name], 0)).toBe(total);
    }
  });

  test('a corpus of PDF pages streams document by document', async () => {
    const counts = { documents: 0, pages: 0, words: 0 };
    for await (const { pages } of streamDocuments(data('pdf-pages/vrdu-ad-buy.jsonl.gz'))) {
      counts.documents++;
      counts.pages += pages.length;
      for (const { words } of pages) counts.words += words.length;
    }
    expect(counts).toEqual({ documents: 606, pages: 1483, words: 708_115 });
  });

  test("FUNSD's labels carry over to its own words", async () => {
    const { train } = (await loadDataset(data('funsd'))).splits;
    const carried = train.map((gold) => transferLabels(gold, { pages: gold.pages }));
    expect(scoreEntities(train, carried).entities.f1).toBe(1);
  });

  test("carried to FUNSD-r's OCR, they agree with its own labels", async () => {
    const [funsd, scans] = await Promise.all(
      ['funsd', 'funsd-r'].map(async (name) => (await loadDataset(data(name))).splits.train),
    );
    const gold = new Map(funsd.map((document) => [document.pages[0].image, document]));
    const carried = scans.map((scan) => transferLabels(gold.get(scan.pages[0].image), scan));
    expect(scoreEntities(scans, carried).entities.f1).toBeGreaterThan(0.94);
  });
});
