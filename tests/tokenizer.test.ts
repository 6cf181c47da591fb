import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { loadDataset } from '@relayout/datasets';
import { isBlank } from '@relayout/document';
import { hubFile } from '@relayout/hub';
import { Tokenizer, wordPieceTokenizerJson } from '@relayout/tokenizer';
import { beforeAll, describe, expect, test } from 'vitest';
import { nativeIds } from '../packages/tokenizer/test/native.js';

const LAYOUTLM = 'microsoft/layoutlm-base-uncased';
const download = async (repo, file) => readFile(await hubFile(repo, file), 'utf8');

describe.runIf(process.env.RELAYOUT_FULL_TESTS)('on every FUNSD word', () => {
  let words = [];
  beforeAll(async () => {
    const { splits } = await loadDataset(fileURLToPath(new URL('../../shared/data/funsd', import.meta.url)));
    const all = Object.values(splits)
      .flat()
      .flatMap(({ pages }) => pages[0].words);
    words = [...new Set(all.filter((word) => !isBlank(word)).map(({ text }) => text))];
  });

  async function expectNativeIds(tokenizer, json, prefix) {
    const expected = await nativeIds(json, words, prefix);
    const differs = (word, i) =>
      `${tokenizer.encodeWord(word)}` !== `${expected[i].length > 0 ? expected[i] : tokenizer.special.unk}`;
    expect(words.length).toBeGreaterThan(8000);
    expect(words.filter(differs)).toEqual([]);
  }

  test.each([
    ['FacebookAI/roberta-base', ' ', 50_265],
    [LAYOUTLM, '', 30_522],
    ['FacebookAI/xlm-roberta-base', '', 250_002],
  ])('%s gives the same ids as the native library', async (repo, prefix, size) => {
    const json = JSON.parse(await download(repo, 'tokenizer.json'));
    const tokenizer = new Tokenizer(json);
    expect(tokenizer.vocabularySize).toBe(size);
    await expectNativeIds(tokenizer, json, prefix);
  });

  test('so does a tokenizer built from vocab.txt', async () => {
    const built = wordPieceTokenizerJson((await download(LAYOUTLM, 'vocab.txt')).split('\n'), { lowercase: true });
    await expectNativeIds(new Tokenizer(built), JSON.parse(await download(LAYOUTLM, 'tokenizer.json')), '');
  });
});
