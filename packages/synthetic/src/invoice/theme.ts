import type { Invoice } from '../content/invoice.js';
import { pickKey } from '../content/locale.js';
import { fillPlainTemplate, type Placeholders } from '../content/templates.js';
import type { AmountLine } from '../content/totals.js';
import { drawFont, type Font, scaleFont } from '../layout/fonts.js';
import type { WordingKey } from '../locales/wording.js';

/** The typographic settings of a full-page document. Lengths are in points. */
export interface Theme {
  pageWidth: number;
  pageHeight: number;
  marginLeft: number;
  marginTop: number;
  marginBottom: number;
  contentWidth: number;
  /** A column beside the content, for some parts of the header. */
  sidebar?: { x: number; width: number };
  font: Font;
  smallFont: Font;
  /** The typical vertical distance between sections. */
  sectionGap: number;
  /** The text after a key. */
  colon: string;
  keyCase: 'upper' | 'unaccented' | 'lower' | 'title' | 'original';
  /** From 0 to 1: scales the probability of every optional part. */
  density: number;
}

/** The input of every part of a full-page document. */
export interface Context extends Invoice {
  theme: Theme;
  placeholders: Placeholders;
  /** The lines after the grand total. */
  balanceLines: AmountLine[];
}

export function drawTheme({ random, region, language }: Invoice): Theme {
  const standardSize = ['US', 'CA', 'MX'].includes(region.country) ? [612, 792] : [595, 842];
  const [pageWidth, pageHeight] = random.drawBoolean(0.94)
    ? standardSize
    : random.pick([
        [842, 595],
        [420, 595],
        [612, 1008],
        [612, 792],
      ]);
  const marginLeft = random.drawUniform(0.035, 0.125) * pageWidth;
  const marginRight = random.drawBoolean(0.7) ? marginLeft : random.drawUniform(0.035, 0.1) * pageWidth;
  const font = drawFont(random, random.drawUniform(7.3, 11.3) * (pageWidth < 500 ? 0.8 : 1), 0.06);
  const fullWidth = pageWidth - marginLeft - marginRight;
  const sidebarWidth = random.drawBoolean(0.04) ? fullWidth * random.drawUniform(0.25, 0.32) : 0;
  const sidebarIsLeft = random.drawBoolean(0.6);
  const sidebarGap = font.size * 2;
  return {
    pageWidth,
    pageHeight,
    marginLeft: marginLeft + (sidebarIsLeft ? sidebarWidth : 0),
    sidebar: sidebarWidth
      ? {
          x: sidebarIsLeft ? marginLeft : marginLeft + fullWidth - sidebarWidth + sidebarGap,
          width: sidebarWidth - sidebarGap,
        }
      : undefined,
    marginTop: random.drawUniform(20, 75),
    marginBottom: random.drawUniform(18, 55),
    contentWidth: fullWidth - sidebarWidth,
    font,
    smallFont: scaleFont(font, random.drawUniform(0.7, 0.95)),
    sectionGap: font.size * random.drawLogUniform(1, 3.4),
    colon: random.drawBoolean(0.38) ? '' : random.drawBoolean(language === 'fr' ? 0.75 : 0.08) ? ' :' : ':',
    keyCase: random.pickWeighted({
      original: 72,
      upper: 19,
      unaccented: ['fr', 'es', 'it', 'pt', 'ro'].includes(language) ? 12 : 0,
      title: 7,
      lower: 2,
    }),
    density: random.next() ** 0.7,
  };
}

/** Whether an optional part is present. `probability` applies to a document of average density. */
export function drawPresence({ random, theme }: Context, probability: number): boolean {
  return random.drawBoolean(probability * (0.2 + 1.6 * theme.density));
}

export function applyCase(text: string, keyCase: Theme['keyCase']): string {
  if (keyCase === 'upper') return text.toUpperCase();
  // French capitals often have no accents.
  if (keyCase === 'unaccented') return text.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
  if (keyCase === 'lower') return text.toLowerCase();
  return keyCase === 'title' ? text.replace(/(?<=^| )\p{Ll}(?=\p{L}{2})/gu, (letter) => letter.toUpperCase()) : text;
}

export function drawKey(context: Context, key: WordingKey): string {
  return applyCase(fillPlainTemplate(context, pickKey(context, key), context.day), context.theme.keyCase);
}
