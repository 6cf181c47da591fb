import { Tokenizer as Encoder } from '@huggingface/tokenizers';
import { InputError, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { createUnigramModel } from './unigram.js';

export interface SpecialTokens {
  cls: number;
  sep: number;
  pad: number;
  unk: number;
  mask?: number;
}

const MAX_CACHED_WORDS = 50_000;
const MAX_CACHED_WORD_LENGTH = 64;
/** Characters of a word that are encoded. No window can hold more. */
const MAX_WORD_LENGTH = 16_384;

// The vocabulary is not validated here: checking 250,000 entries would double the load time.
const tokenizerSchema = z.object({
  added_tokens: z.array(z.looseObject({ id: z.int(), content: z.string(), special: z.boolean() })).default([]),
  normalizer: z.unknown().default(null),
  pre_tokenizer: z.unknown().default(null),
  model: z.looseObject({
    vocab: z.custom<object>((vocab) => typeof vocab === 'object' && vocab !== null, 'expected a vocabulary'),
  }),
});

/** Encodes a document one word at a time, with a byte-level BPE, WordPiece or Unigram `tokenizer.json`. */
export class Tokenizer {
  readonly special: SpecialTokens;
  readonly vocabularySize: number;
  private readonly encoder: Encoder;
  private readonly prefix: string;
  private readonly cache = new Map<string, readonly number[]>();

  /** `source` names the file in errors. */
  constructor(tokenizerJson: unknown, source = 'tokenizer.json') {
    const json = validateSchema(tokenizerSchema, tokenizerJson, source);
    const specialTokenIds = new Map(
      json.added_tokens.filter((token) => token.special).map(({ content, id }) => [content, id]),
    );
    try {
      this.encoder = createTextEncoder(json, specialTokenIds);
    } catch (error) {
      throw new InputError(`${source}: not a usable tokenizer (${(error as Error).message})`);
    }
    const findTokenId = (...names: string[]): number | undefined =>
      names.map((name) => specialTokenIds.get(name) ?? this.encoder.token_to_id(name)).find((id) => id !== undefined);
    const requireTokenId = (...names: string[]): number => {
      const id = findTokenId(...names);
      if (id === undefined) throw new InputError(`${source}: the vocabulary has no ${names.join(' or ')} token`);
      return id;
    };
    const mask = findTokenId('[MASK]', '<mask>');
    this.special = {
      cls: requireTokenId('[CLS]', '<s>'),
      sep: requireTokenId('[SEP]', '</s>'),
      pad: requireTokenId('[PAD]', '<pad>'),
      unk: requireTokenId('[UNK]', '<unk>'),
      ...(mask !== undefined && { mask }),
    };
    const modelVocabularySize = this.encoder.model?.vocab.length ?? 0;
    this.vocabularySize = json.added_tokens.reduce((size, { id }) => Math.max(size, id + 1), modelVocabularySize);
    // Byte-level vocabularies mark the start of a word by the space before it.
    this.prefix = JSON.stringify(json.pre_tokenizer).includes('"ByteLevel"') ? ' ' : '';
  }

  /** A word's token ids: none for a blank word, and at least one for any other. */
  encodeWord(text: string): readonly number[] {
    const cached = this.cache.get(text);
    if (cached) return cached;
    const word = text.trimStart().slice(0, MAX_WORD_LENGTH);
    if (word === '') return [];
    const { ids } = this.encoder.encode(this.prefix + word);
    if (ids.length === 0) ids.push(this.special.unk);
    if (this.cache.size >= MAX_CACHED_WORDS) this.cache.clear();
    if (text.length <= MAX_CACHED_WORD_LENGTH) this.cache.set(text, ids);
    return ids;
  }
}

/** Creates an encoder that adds no special tokens and never parses text as one. */
function createTextEncoder(
  json: z.output<typeof tokenizerSchema>,
  specialTokenIds: ReadonlyMap<string, number>,
): Encoder {
  const { vocab, unk_id } = json.model;
  const added_tokens = json.added_tokens.filter((token) => !token.special);
  const build = (model: object): Encoder =>
    new Encoder({ ...json, model, added_tokens, post_processor: null, decoder: null }, {});
  if (!Array.isArray(vocab)) return build(json.model);
  const encoder = build({ type: 'WordPiece', vocab: {} });
  return Object.assign(encoder, { model: createUnigramModel(vocab, Number(unk_id), specialTokenIds) });
}
