import { wordPieceTokenizerJson } from '../src/index.js';

const SPECIALS = ['<s>', '<pad>', '</s>', '<unk>', '<mask>'];
const matching = { single_word: false, lstrip: false, rstrip: false, normalized: false };
const frame = {
  version: '1.0',
  added_tokens: SPECIALS.map((content, id) => ({ id, content, special: true, ...matching })),
  normalizer: null,
  post_processor: null,
  decoder: null,
};
const characters = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => String.fromCharCode(from + i));
const ASCII = characters(33, 126);

const merges = ['Ġ t', 'h e', 'Ġt he', 'a t', 'at e', 'Ġ D', 'ĠD ate', '1 2', 'Ġ 12', 'Ã ©'];
const bytes = [...ASCII, ...characters(161, 172), ...characters(174, 323)];
const byteTokens = [...SPECIALS, ...bytes, ...merges.map((merge) => merge.replace(' ', ''))];
export const bpe = {
  ...frame,
  pre_tokenizer: { type: 'ByteLevel', add_prefix_space: false, trim_offsets: true, use_regex: true },
  model: { type: 'BPE', vocab: Object.fromEntries(byteTokens.map((token, id) => [token, id])), merges },
};

const pieces = ['▁', ...ASCII, '▁the', 'the', 'he', '▁Da', 'ate', 'te', '▁12', '12', 'é', '😀', '日本'];
export const unigram = {
  ...frame,
  normalizer: { type: 'NFKC' },
  pre_tokenizer: {
    type: 'Sequence',
    pretokenizers: [{ type: 'WhitespaceSplit' }, { type: 'Metaspace', replacement: '▁', prepend_scheme: 'always' }],
  },
  model: {
    type: 'Unigram',
    unk_id: 3,
    vocab: [...SPECIALS.map((token) => [token, 0]), ...pieces.map((piece, i) => [piece, -4 - ((i * 37) % 29) / 8])],
  },
};

export const wordPieces = [
  ...['[PAD]', '[UNK]', '[CLS]', '[SEP]', '[MASK]'],
  ...ASCII.flatMap((character) => [character, `##${character}`]),
  ...['the', 'date', '##ate', '12', '日'],
];
export const wordPiece = wordPieceTokenizerJson(wordPieces, { lowercase: true });
