import { OTHER } from '@relayout/document';

/** A label on some words of one page, given by their indices. */
export interface Chunk {
  label: string;
  words: number[];
}

/** The BIO tag set: `O`, then `B-` and `I-` for each label. */
export function bioTags(labels: readonly string[]): string[] {
  return ['O', ...labels.flatMap((label) => [`B-${label}`, `I-${label}`])];
}

/** Returns a BIO tag for each word. A discontinuous entity gets a `B-` at the start of each run. OTHER is `O`. */
export function toTags(wordCount: number, entities: readonly Readonly<Chunk>[]): string[] {
  const tags = new Array<string>(wordCount).fill('O');
  for (const { label, words } of entities) {
    if (label === OTHER) continue;
    const members = new Set(words);
    for (const word of words) tags[word] = `${members.has(word - 1) ? 'I' : 'B'}-${label}`;
  }
  return tags;
}

/** Decodes BIO tags as seqeval does by default: an `I-` that continues no chunk starts one. */
export function fromTags(tags: readonly string[]): Chunk[] {
  const chunks: Chunk[] = [];
  for (const [word, tag] of tags.entries()) {
    if (tag === 'O') continue;
    const label = tag.slice(2);
    const last = chunks.at(-1);
    if (tag[0] === 'I' && last?.label === label && last.words.at(-1) === word - 1) last.words.push(word);
    else chunks.push({ label, words: [word] });
  }
  return chunks;
}
