import { drawRegistration, drawTaxIdPair, listBankPairs, listContactLines } from '../content/details.js';
import { fillPlainTemplate } from '../content/templates.js';
import { alignBlock, type Block, CENTER, START, spreadBlocks, stackBlocks } from '../layout/block.js';
import { joinKeyValue } from '../layout/key-values.js';
import { type Inline, joinInline, layoutLines } from '../layout/text.js';
import { annotateAddress, joinSupplierLine } from './party-blocks.js';
import type { Context } from './theme.js';

/** The supplier's address, contacts, registration and bank, in columns or in running lines. */
export function layoutFooter(context: Context, options: { needsSupplier: boolean; hasBank: boolean }): Block {
  const { random, theme, supplier, placeholders } = context;
  const { smallFont, contentWidth } = theme;
  const colon = random.pickVariant(':|:|');
  const hasAddress = options.needsSupplier || random.drawBoolean(0.6);
  const groups: Inline[][] = random
    .shuffled([
      random.drawBoolean(0.6) ? listContactLines(context, supplier, 0.8) : [],
      random.drawBoolean(0.75)
        ? [
            random.drawBoolean(0.7) && drawRegistration(context),
            random.drawBoolean(0.4) &&
              fillPlainTemplate(
                context,
                random.fillPattern(random.pickUniform(context.wording.registration)),
                context.day,
              ),
            joinKeyValue(drawTaxIdPair(context, supplier), colon),
          ]
        : [],
      options.hasBank ? listBankPairs(context, false).map((pair) => joinKeyValue(pair, colon)) : [],
    ])
    .filter((group) => group.length > 0);
  if (groups.length + Number(hasAddress) > 1 && random.drawBoolean(0.5)) {
    if (hasAddress) groups.unshift([placeholders.supplier(), ...annotateAddress(supplier, 'supplier')]);
    const columns = groups.map((lines) => layoutLines(lines, smallFont, (contentWidth / groups.length) * 1.3));
    return spreadBlocks(
      columns,
      contentWidth * (groups.length > 2 ? 1 : random.drawUniform(0.7, 1)),
      smallFont.size * 1.5,
    );
  }
  const separator = random.pickVariant('/|-|·|•|,').replace('/', '|');
  const lines = groups.map((group) => joinInline(group, separator));
  if (hasAddress) lines.unshift(joinSupplierLine(context));
  else if (random.drawBoolean(0.5)) lines.unshift(joinInline([placeholders.supplier(), lines.shift()], separator));
  const alignment = random.drawBoolean(0.7) ? CENTER : START;
  return alignBlock(stackBlocks([layoutLines(lines, smallFont, contentWidth, alignment)]), contentWidth, alignment);
}
