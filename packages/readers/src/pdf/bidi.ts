// A PDF stores right-to-left text in visual order. This recovers the logical order within each word.
import type { Glyph } from './text-run.js';

export const RIGHT_TO_LEFT_LETTER = /[[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]&&\p{L}]/v;

/** Character classes: R is a right-to-left letter, L any other letter or a digit, T a number's sign or unit. */
function classify(text: string): string {
  if (RIGHT_TO_LEFT_LETTER.test(text)) return 'R';
  if (/[\p{L}\p{N}]/u.test(text)) return 'L';
  if (/[\p{Sc}%٪#°+]/u.test(text)) return 'T';
  return /[-−]/.test(text) ? '-' : 'N';
}

/** The text of a word in a right-to-left line, from its glyphs in left-to-right order. */
export function getLogicalText(glyphs: readonly Glyph[]): string {
  // The characters of a ligature share one origin and are reversed as a unit. PDFium has reversed them among themselves.
  const clusters = [...Map.groupBy(glyphs, ({ start }) => start).values()].map((cluster) => {
    const texts = cluster.map(({ text }) => text);
    return (texts[0] === 'ل' && texts.length === 2 && /[اأإآ]/.test(texts[1]) ? texts : texts.reverse()).join('');
  });
  const segments = [
    ...clusters
      .map(classify)
      .join('')
      .matchAll(/(?:^-)?T*L(?:[^R]*L)?T*|./g),
  ];
  const text = segments
    .map(({ index, 0: classes }) => clusters.slice(index, index + classes.length).join(''))
    .reverse()
    .join('');
  // Producers and PDFium each mirror brackets or not, so only the position tells whether one opens or closes.
  return text
    .replace(/^[()](?=.)/, '(')
    .replace(/^[[\]](?=.)/, '[')
    .replace(/(?<=.)[()](?=\p{P}*$)/u, ')')
    .replace(/(?<=.)[[\]](?=\p{P}*$)/u, ']');
}
