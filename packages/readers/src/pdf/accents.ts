import type { Glyph } from './text-run.js';

/** The combining form of each spacing accent. */
// biome-ignore format: a table
const COMBINING_MARKS: Record<string, string> = {
  '`': '\u0300', 'ˋ': '\u0300', '´': '\u0301', 'ˊ': '\u0301', 'ˆ': '\u0302', '^': '\u0302', '˜': '\u0303', '~': '\u0303',
  '¯': '\u0304', 'ˉ': '\u0304', '˘': '\u0306', '˙': '\u0307', '¨': '\u0308', '˚': '\u030a', '˝': '\u030b', 'ˇ': '\u030c',
  '¸': '\u0327', '˛': '\u0328',
};
const ACCENT = new RegExp(`^[\\p{Mn}${Object.keys(COMBINING_MARKS).join('')}]$`, 'u');
/** How many glyphs on each side of an accent are searched for its letter. */
const SEARCH_RADIUS = 64;

const getInkCenter = ({ inkBox }: Glyph, axis: number): number => (inkBox[axis] + inkBox[axis + 2]) / 2;

/** Merges each accent that is drawn as a separate glyph, as TeX does, into the letter that it lies on. */
export function mergeAccents<Item extends { glyph: Glyph }>(items: Item[], isSideways: boolean): Item[] {
  const axis = Number(isSideways);
  const merged = new Set<Item>();
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    const { text } = item.glyph;
    if (!ACCENT.test(text)) continue;
    const isSpacing = text in COMBINING_MARKS;
    // The marks of Indic and Southeast Asian scripts are stored in logical order, whatever their position.
    if (!isSpacing && text >= '\u0900') continue;
    const center = getInkCenter(item.glyph, axis);
    const getDistance = ({ glyph }: Item): number => Math.abs(getInkCenter(glyph, axis) - center);
    const [base] = items
      .slice(Math.max(0, index - SEARCH_RADIUS), index + SEARCH_RADIUS)
      .filter(({ glyph }) => /^\p{L}/u.test(glyph.text) && !ACCENT.test(glyph.text))
      .sort((a, b) => getDistance(a) - getDistance(b));
    if (!base || getDistance(base) > 0.55 * (base.glyph.end - base.glyph.start)) continue;
    const letter = base.glyph.text.replace('ı', 'i').replace('ȷ', 'j');
    base.glyph = { ...base.glyph, text: letter + (COMBINING_MARKS[text] ?? text) };
    merged.add(item);
  }
  return merged.size === 0 ? items : items.filter((item) => !merged.has(item));
}
