import type { Annotation, InvoiceLabel } from '../labels.js';
import { type Block, START, stackBlocks, type Token } from './block.js';
import { type Font, measureText } from './fonts.js';

export interface Span {
  text: string;
  annotation?: Annotation;
}

/** Inline content. The elements of an array are separated by a space, and falsy elements are omitted. */
export type Inline = string | Span | false | undefined | readonly Inline[];

export function annotateText(text: string, label: InvoiceLabel, value: string | number = text): Span {
  return { text, annotation: { label, value } };
}

/** One span for each whitespace-separated word of `content`. */
export function splitWords(content: Inline, words: Span[] = []): Span[] {
  if (!content) return words;
  if (typeof content === 'string') return splitWords({ text: content }, words);
  if ('text' in content) {
    for (const text of content.text.split(/\s+/)) if (text) words.push({ text, annotation: content.annotation });
  } else {
    for (const part of content) splitWords(part, words);
  }
  return words;
}

export function getPlainText(content: Inline): string {
  return splitWords(content)
    .map((word) => word.text)
    .join(' ');
}

/** Concatenates `parts` with no space. A word formed from two parts keeps the annotation of either. */
export function concatenateInline(...parts: Inline[]): Span[] {
  const words: Span[] = [];
  for (const part of parts) {
    const [first, ...rest] = splitWords(part);
    if (!first) continue;
    const last = words.pop();
    words.push({ text: (last?.text ?? '') + first.text, annotation: last?.annotation ?? first.annotation }, ...rest);
  }
  return words;
}

/** Inserts `separator` between `parts`. A comma is attached to the preceding word. */
export function joinInline(parts: readonly Inline[], separator: string): Inline {
  const present = parts.filter(Boolean);
  return present.map((part, index) => {
    if (index === present.length - 1) return part;
    return separator === ',' ? concatenateInline(part, separator) : [part, separator];
  });
}

/** Sets `content` in `font`, and wraps it at `maxWidth`. A word wider than `maxWidth` overflows. */
export function layoutText(content: Inline, font: Font, maxWidth = Infinity, alignment = START): Block {
  const spaceWidth = measureText(' ', font);
  const height = font.size * font.leading;
  const y = (height - font.size) / 2;
  const lines: (Block & { tokens: Token[] })[] = [];
  for (const { text, annotation } of splitWords(content)) {
    const width = measureText(text, font);
    let line = lines.at(-1);
    if (!line || line.width + spaceWidth + width > maxWidth) {
      line = { width: -spaceWidth, height, tokens: [] };
      lines.push(line);
    }
    line.tokens.push({ text, x: line.width + spaceWidth, y, width, height: font.size, annotation });
    line.width += spaceWidth + width;
  }
  return lines.length === 1 ? lines[0] : stackBlocks(lines, 0, alignment);
}

/** Sets each of `lines` as a paragraph of its own. */
export function layoutLines(lines: readonly Inline[], font: Font, maxWidth = Infinity, alignment = START): Block {
  return stackBlocks(
    lines.map((line) => layoutText(line, font, maxWidth, alignment)),
    0,
    alignment,
  );
}
