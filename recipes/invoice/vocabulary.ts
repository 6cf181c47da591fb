// Adapts an English WordPiece encoder to invoices, so that a page takes fewer tokens: a number, date or code becomes one
// token for its shape, and frequent pieces of other languages become tokens of their own.
import type { Model } from '@relayout/pipeline';
import { TOKEN_EMBEDDINGS_NAME } from '@relayout/relayout-model';
import { Tokenizer, wordPieceTokenizerJson } from '@relayout/tokenizer';

/** A pattern that the normalizer replaces with `token`, whose embedding starts as the mean of the words of `gloss`. */
interface ShapeToken {
  pattern: string;
  token: string;
  gloss: string;
}

const NUMBER_WORDS = ['zero', 'one', 'ten', 'hundred', 'thousand', 'thousands', 'million'];
const isolate = (pattern: string): string => `(?<![0-9][.,]?)(?:${pattern})(?![.,]?[0-9])`;
const repeatDigit = (count: number): string => `[0-9](?:[.,'’]?[0-9]){${count}}`;

const SHAPE_TOKENS: ShapeToken[] = [
  {
    pattern: isolate(
      '[0-9]{1,2}[-/.][0-9]{1,2}[-/.](?:[0-9]{4}|[0-9]{2})|(?:19|20)[0-9]{2}[-/.][0-9]{1,2}[-/.][0-9]{1,2}',
    ),
    token: 'xdate',
    gloss: 'date 2018 january',
  },
  { pattern: isolate('[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?'), token: 'xtime', gloss: 'time pm clock' },
  { pattern: '[0-9]{1,2}(?:[.,][0-9]+)?%', token: 'xpercent', gloss: '% percent' },
  { pattern: isolate('0[.,]00'), token: 'xzero', gloss: 'zero 0 00' },
  { pattern: isolate('1[.,]0{1,4}'), token: 'xone', gloss: 'one 1 00' },
  ...[1, 2, 3, 4, 5, 6].flatMap((digitCount) => {
    const integer = digitCount === 6 ? `${repeatDigit(5)}(?:[.,'’]?[0-9])*` : repeatDigit(digitCount - 1);
    const [letter, gloss] = ['abcdef'[digitCount - 1], NUMBER_WORDS[digitCount]];
    return [
      { pattern: isolate(`${integer}[.,](?:00|-)`), token: `xround${letter}`, gloss: `amount 00 ${gloss}` },
      { pattern: isolate(`${integer}[.,][0-9]{2}`), token: `xamount${letter}`, gloss: `amount price ${gloss}` },
    ];
  }),
  { pattern: isolate("[0-9]{1,3}(?:[.,'’][0-9]{3})+"), token: 'xgrouped', gloss: '000 thousand amount' },
  { pattern: isolate('[0-9]+[.,][0-9]+'), token: 'xdecimal', gloss: 'decimal 5 quantity' },
  { pattern: '[0-9]+(?:[a-z]{1,3}[0-9]+){1,20}[a-z]?', token: 'xcode', gloss: 'code serial' },
  { pattern: '(?<![0-9])(?:19|20)[0-9]{2}(?![0-9])', token: 'xyear', gloss: 'year 2018' },
  ...[11, 9, 7, 6, 5, 4, 3].map((length, index) => ({
    pattern: `[0-9]{${length},}`,
    token: `xdigits${'abcdefg'[index]}`,
    gloss: `number ${NUMBER_WORDS[Math.min(6, length)]} ${length}`,
  })),
];

/** Punctuation in a word that has other characters. The word shape features hold what it says. */
const DROPPED_PUNCTUATION = String.raw`(?<=\S)[-.,:;/)'’_*=]+|[(*](?=\S)`;
const CONTINUATION = '##';
/** Placeholders, numbers that the shape tokens replace, and scripts that the training data lacks. */
const DROPPED_TOKEN = /^\[unused|^(##)?\d{3,}$|[\u0590-\u1dff\u2e80-\uffff]/u;

function buildTokenizerJson(vocabulary: readonly string[]): object {
  const json = wordPieceTokenizerJson(vocabulary, { lowercase: true }) as { normalizer: object };
  const replace = (Regex: string, content: string): object => ({ type: 'Replace', pattern: { Regex }, content });
  const normalizers = [
    json.normalizer,
    ...SHAPE_TOKENS.map(({ pattern, token }) => replace(pattern, ` ${token} `)),
    replace('(?<=x[a-z]{3,8} )[-.,:;/)]+', ' '),
    replace(DROPPED_PUNCTUATION, ' '),
  ];
  return { ...json, normalizer: { type: 'Sequence', normalizers } };
}

/** Byte-pair encoding over WordPiece tokens. Returns each new token with the original tokens that it joins. */
function learnMerges(words: { pieces: string[]; count: number }[], mergeCount: number): Map<string, string[]> {
  const merges = new Map<string, string[]>();
  const MERGES_PER_PASS = 50;
  while (merges.size < mergeCount) {
    const pairCounts = new Map<string, number>();
    for (const { pieces, count } of words) {
      for (let index = 1; index < pieces.length; index++) {
        const pair = `${pieces[index - 1]} ${pieces[index]}`;
        if (pieces[index].startsWith(CONTINUATION)) pairCounts.set(pair, (pairCounts.get(pair) ?? 0) + count);
      }
    }
    const ranked = [...pairCounts].sort((a, b) => b[1] - a[1]).slice(0, MERGES_PER_PASS);
    if (ranked.length === 0) break;
    const pairs = new Set(ranked.map(([pair]) => pair));
    for (const { pieces } of words) {
      for (let index = 1; index < pieces.length; index++) {
        const parts = pieces.slice(index - 1, index + 1);
        if (!pairs.has(parts.join(' '))) continue;
        const merged = parts[0] + parts[1].slice(CONTINUATION.length);
        merges.set(
          merged,
          parts.flatMap((part) => merges.get(part) ?? part),
        );
        pieces.splice(index - 1, 2, merged);
      }
    }
  }
  return merges;
}

/** Returns `base` with the shape tokens and about `mergeCount` tokens learned from `words`. */
export function adaptVocabulary(base: Model, words: Iterable<string>, mergeCount: number): Model {
  const { vocab: baseIds } = (base.tokenizerJson as { model: { vocab: Record<string, number> } }).model;
  const sources = new Map<string, string[]>([
    ...Object.keys(baseIds)
      .sort((a, b) => baseIds[a] - baseIds[b])
      .filter((token) => !DROPPED_TOKEN.test(token))
      .map((token): [string, string[]] => [token, [token]]),
    ...SHAPE_TOKENS.map(({ token, gloss }): [string, string[]] => [token, gloss.split(' ')]),
  ]);
  const initialVocabulary = [...sources.keys()];
  const initialTokenizer = new Tokenizer(buildTokenizerJson(initialVocabulary));
  const wordCounts = new Map<string, number>();
  for (const word of words) wordCounts.set(word, (wordCounts.get(word) ?? 0) + 1);
  const tokenized = [...wordCounts]
    .filter(([word, count]) => count > 1 && !/\d/.test(word))
    .map(([word, count]) => ({ count, pieces: initialTokenizer.encodeWord(word).map((id) => initialVocabulary[id]) }));
  for (const [token, parts] of learnMerges(tokenized, mergeCount)) if (!sources.has(token)) sources.set(token, parts);

  const {
    data: table,
    shape: [, hiddenSize],
  } = base.weights[TOKEN_EMBEDDINGS_NAME];
  const data = new Float32Array(sources.size * hiddenSize);
  for (const [row, parts] of [...sources.values()].entries()) {
    // The exponent keeps the sum of correlated embeddings at about the norm of one.
    const scale = parts.length ** -0.7;
    for (const part of parts) {
      for (let column = 0; column < hiddenSize; column++)
        data[row * hiddenSize + column] += scale * table[baseIds[part] * hiddenSize + column];
    }
  }
  const tokenizerJson = buildTokenizerJson([...sources.keys()]);
  return {
    ...base,
    config: { ...base.config, encoder: { ...base.config.encoder, vocabularySize: sources.size } },
    tokenizer: new Tokenizer(tokenizerJson),
    tokenizerJson,
    weights: { ...base.weights, [TOKEN_EMBEDDINGS_NAME]: { shape: [sources.size, hiddenSize], data } },
  };
}
