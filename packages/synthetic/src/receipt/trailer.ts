import { toIsoDate } from '../content/formats.js';
import { fillTemplate } from '../content/templates.js';
import { type Block, CENTER, EMPTY_BLOCK, START, stackBlocks } from '../layout/block.js';
import { splitVariants } from '../sampler.js';
import type { Printer } from './printer.js';

const SIGNATURE_LINES =
  'TSE ****************|FIK ********-****-****-****|BKP ********-********|Sig. ??**?*?**??*?***?**??**?|S/N ??########|RT ##???######|#### #### #### #### ####|Hash ****?***?**|Z-Nr ####|FN ################|ECDSA SHA256';

/** The serial numbers, timestamps and signature of a fiscal device. */
export function layoutFiscalSignature(printer: Printer): Block {
  const { random, day } = printer.invoice;
  const lines = random
    .shuffled(splitVariants(SIGNATURE_LINES))
    .slice(0, random.drawInteger(2, 5))
    .map((line) => random.fillPattern(line));
  if (random.drawBoolean(0.4))
    lines.push(...['Start', 'Stop'].map((key) => `${key} ${toIsoDate(day)}T${random.fillPattern('1#:3#:1#.000Z')}`));
  const alignment = random.pick([START, CENTER]);
  return stackBlocks(lines.map((line) => printer.layoutLine(line, alignment)));
}

/** The points and balances of a loyalty program. */
export function layoutLoyalty(printer: Printer): Block {
  const { random, wording } = printer.invoice;
  if (!wording.loyalty) return EMPTY_BLOCK;
  const templates = splitVariants(wording.loyalty).filter(() => random.drawBoolean(0.6));
  return stackBlocks(
    templates.map((template) => {
      const valueStart = template.lastIndexOf(' ');
      return printer.layoutSpread([
        template.slice(0, valueStart),
        fillTemplate(template.slice(valueStart + 1), printer.placeholders),
      ]);
    }),
  );
}
