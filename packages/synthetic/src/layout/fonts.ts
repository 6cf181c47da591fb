import type { Sampler } from '../sampler.js';

export interface Font {
  family: keyof typeof ADVANCES;
  /** In points. */
  size: number;
  /** Horizontal scale of the glyphs: below 1 for a condensed face, above 1 for a wide or bold one. */
  stretch: number;
  /** Distance between baselines, as a multiple of `size`. */
  leading: number;
}

const parseAdvances = (text: string): number[] => text.split(' ').map((advance) => Number(advance) / 1000);

/** Advance widths of U+0020 to U+007E in em, with the proportions of Helvetica, Times and Courier. */
const ADVANCES = {
  sans: parseAdvances(
    '278 278 355 556 556 889 667 191 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556 556 556 278 278 584 584 584 556 1015 667 667 722 722 667 611 778 722 278 500 667 556 833 722 778 667 778 722 667 611 722 667 944 667 667 611 278 278 278 469 556 333 556 556 500 556 556 278 556 556 222 222 500 222 833 556 556 556 556 333 500 278 556 500 722 500 500 500 334 260 334 584',
  ),
  serif: parseAdvances(
    '250 333 408 500 500 833 778 180 333 333 500 564 250 333 250 278 500 500 500 500 500 500 500 500 500 500 278 278 564 564 564 444 921 722 667 667 722 611 556 722 722 333 389 722 611 889 722 722 556 722 667 556 611 722 722 944 722 722 611 333 278 333 469 500 333 444 500 444 500 444 333 500 500 278 278 500 278 778 500 500 500 500 333 389 278 500 500 722 500 500 444 480 200 480 541',
  ),
  monospace: new Array<number>(95).fill(0.6),
};

/** The advance width of `text` in points. A character outside ASCII has the width of a digit. */
export function measureText(text: string, font: Font): number {
  const advances = ADVANCES[font.family];
  let width = 0;
  for (let i = 0; i < text.length; i++) width += advances[text.charCodeAt(i) - 32] ?? advances[16];
  return width * font.size * font.stretch;
}

export function scaleFont(font: Font, factor: number): Font {
  return { ...font, size: font.size * factor };
}

export function emboldenFont(font: Font): Font {
  return font.family === 'monospace' ? font : { ...font, stretch: font.stretch * 1.07 };
}

export function drawFont(random: Sampler, size: number, monospaceProbability: number): Font {
  const proportionalFamily = random.drawBoolean(0.8) ? 'sans' : 'serif';
  const family = random.drawBoolean(monospaceProbability) ? 'monospace' : proportionalFamily;
  return {
    family,
    size,
    stretch: family === 'monospace' ? random.drawUniform(0.8, 1) : random.drawUniform(0.87, 1.12),
    leading: 1.17 + 0.55 * random.next() ** 2,
  };
}
