import { pickKey } from '../content/locale.js';
import { drawCoinedWord } from '../content/parties.js';
import { fillTemplate } from '../content/templates.js';
import { type Alignment, type Block, shrinkBlock } from '../layout/block.js';
import { scaleFont } from '../layout/fonts.js';
import { getPlainText, layoutText } from '../layout/text.js';
import { ENGLISH } from '../locales/en.js';
import { applyCase, type Context } from './theme.js';

/** Prominent text that names no party: the software, a slogan, a department or a copy notice. */
export function layoutBanner(context: Context, maxWidth: number, alignment: Alignment): Block {
  const { random, wording, theme } = context;
  const banners = wording.banners ?? ENGLISH.banners;
  const variants = random.pick([banners, banners, banners, banners, wording.slogans, wording.department]);
  const template = variants && random.drawBoolean(0.85) ? random.pickUniform(variants) : pickKey(context, 'stamp');
  const text = getPlainText(
    fillTemplate(template, {
      ...context.placeholders,
      product: () => drawCoinedWord(random),
      version: () => random.fillPattern(random.pickVariant('%.#|%.#.#|v%.##')),
    }),
  );
  const font = scaleFont(theme.font, random.drawUniform(0.8, text.length > 30 ? 1.3 : 2.4));
  return shrinkBlock(
    layoutText(applyCase(text, random.drawBoolean(0.3) ? 'upper' : 'original'), font, maxWidth, alignment),
    maxWidth,
  );
}
