// All HTML and SVG is built with the `markup` template, which escapes document text.

/** HTML or SVG that is already escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** Markup characters, and the control characters and lone surrogates that XML forbids. */
const UNSAFE = /[&<>"'\p{Cs}\ufffe\uffff]|[^\P{Cc}\t\n\r]/gu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === 'string') return content.replace(UNSAFE, (character) => ENTITIES[character] ?? '\ufffd');
  if (typeof content === 'number') return `${Math.round(10 * content) / 10}`;
  return content ? content.map(render).join('') : '';
}

/**
 * A template tag that escapes strings, rounds numbers to one decimal, joins arrays, and omits false, null and
 * undefined.
 */
export function markup(strings: TemplateStringsArray, ...parts: Content[]): Markup {
  return new Markup(strings.reduce((text, string, i) => text + render(parts[i - 1]) + string));
}

export const formatCount = (count: number, singular: string, plural = `${singular}s`): string =>
  `${count} ${count === 1 ? singular : plural}`;
