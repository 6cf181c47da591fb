import { Tokenizer } from 'tokenizers';

/** Each word's ids according to Hugging Face's Rust tokenizer. */
export async function nativeIds(json, words, prefix = '') {
  const native = Tokenizer.fromString(JSON.stringify(json));
  const ids = [];
  for (const word of words) ids.push((await native.encode(prefix + word, null, { addSpecialTokens: false })).getIds());
  return ids;
}
