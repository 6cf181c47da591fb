// Builds a `tokenizer.json` for checkpoints that have only the legacy vocabulary files.
import { wordPieceTokenizerJson } from '@relayout/tokenizer';
import { validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { type ModelSource, readJson, readText } from '../source.js';

const ROBERTA_SPECIAL_TOKENS = ['<s>', '<pad>', '</s>', '<unk>', '<mask>'];

const addedTokenSchema = z.looseObject({ content: z.string(), special: z.boolean().default(false) });

const specialTokensSchema = z.object({
  additional_special_tokens: z
    .array(z.union([z.string(), addedTokenSchema.transform(({ content }) => content)]))
    .nullish(),
});

const tokenizerConfigSchema = specialTokensSchema.extend({
  do_lower_case: z.boolean().default(true),
  strip_accents: z.boolean().nullish(),
  tokenize_chinese_chars: z.boolean().default(true),
  added_tokens_decoder: z.record(z.string().regex(/^\d+$/), addedTokenSchema).optional(),
});

type TokenizerConfig = z.output<typeof tokenizerConfigSchema>;
type AddedToken = z.output<typeof addedTokenSchema> & { id: number };
type TokenizerJson = Record<string, unknown> & { added_tokens: AddedToken[] };

async function readLines(path: string): Promise<string[]> {
  return (await readText(path)).replace(/\r?\n$/, '').split(/\r?\n/);
}

/** A missing file is parsed as `{}`. */
async function readOptionalJson<T>(source: ModelSource, file: string, schema: z.ZodType<T>): Promise<T> {
  const path = await source.find(file);
  return validateSchema(schema, path ? await readJson(path) : {}, path ?? file);
}

/** As in transformers, `added_tokens_decoder` takes precedence over the older `added_tokens.json`. */
async function readAddedTokens(source: ModelSource, config: TokenizerConfig): Promise<AddedToken[]> {
  if (config.added_tokens_decoder) {
    return Object.entries(config.added_tokens_decoder).map(([id, token]) => ({ ...token, id: Number(id) }));
  }
  const ids = await readOptionalJson(source, 'added_tokens.json', z.record(z.string(), z.int().nonnegative()));
  const specialTokensMap = await readOptionalJson(source, 'special_tokens_map.json', specialTokensSchema);
  const specialTokens = [config, specialTokensMap].flatMap((json) => json.additional_special_tokens ?? []);
  return Object.entries(ids).map(([content, id]) => {
    const special = specialTokens.includes(content);
    return { id, content, special, normalized: !special };
  });
}

async function convertWordPiece(path: string, config: TokenizerConfig): Promise<TokenizerJson> {
  return wordPieceTokenizerJson(await readLines(path), {
    lowercase: config.do_lower_case,
    stripAccents: config.strip_accents,
    tokenizeChineseChars: config.tokenize_chinese_chars,
  }) as TokenizerJson;
}

async function convertByteLevelBpe(path: string, source: ModelSource): Promise<TokenizerJson> {
  const vocab = (await readJson(path)) as Record<string, number>;
  const merges = (await readLines(await source.require('merges.txt'))).filter((line) => !line.startsWith('#version'));
  const specialTokens = ROBERTA_SPECIAL_TOKENS.filter((content) => content in vocab);
  return {
    added_tokens: specialTokens.map((content) => ({ id: vocab[content], content, special: true })),
    pre_tokenizer: { type: 'ByteLevel', add_prefix_space: false, trim_offsets: true, use_regex: true },
    model: { type: 'BPE', vocab, merges },
  };
}

/** Converts BERT's `vocab.txt`, or RoBERTa's `vocab.json` and `merges.txt`, if the model has either. */
export async function importVocabulary(source: ModelSource): Promise<{ path: string; json: object } | undefined> {
  const wordPiecePath = await source.find('vocab.txt');
  const path = wordPiecePath ?? (await source.find('vocab.json'));
  if (!path) return undefined;
  const config = await readOptionalJson(source, 'tokenizer_config.json', tokenizerConfigSchema);
  const json = wordPiecePath ? await convertWordPiece(path, config) : await convertByteLevelBpe(path, source);
  const builtInTokens = new Set(json.added_tokens.map(({ content }) => content));
  const addedTokens = (await readAddedTokens(source, config)).filter(({ content }) => !builtInTokens.has(content));
  return { path, json: { ...json, added_tokens: [...json.added_tokens, ...addedTokens] } };
}
