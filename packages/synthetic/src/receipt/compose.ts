import { drawTaxIdPair } from '../content/details.js';
import { drawPhrase, type Invoice } from '../content/invoice.js';
import type { Item } from '../content/items.js';
import { pickKey } from '../content/locale.js';
import { listTaxSummaryRows } from '../content/tax-summary.js';
import { fillTemplate } from '../content/templates.js';
import {
  alignBlock,
  type Block,
  CENTER,
  END,
  filterBlocks,
  layoutGrid,
  placeBlocks,
  START,
  stackBlocks,
} from '../layout/block.js';
import { joinKeyValue } from '../layout/key-values.js';
import { splitVariants } from '../sampler.js';
import { layoutShop, layoutTillInfo } from './header.js';
import { layoutItemLines } from './item-lines.js';
import { layoutKeyValueItem } from './key-value-items.js';
import { layoutCardSlip, layoutReceiptTotals, layoutTipSuggestions } from './payment.js';
import { Printer } from './printer.js';
import { layoutFiscalSignature, layoutLoyalty } from './trailer.js';

function layoutTaxSummary(printer: Printer, classCodes?: readonly string[]): Block {
  const { invoice, width, characterWidth } = printer;
  const rows = listTaxSummaryRows(invoice, false, classCodes).map((row, index) =>
    row.map((cell) => printer.layoutText(cell, index === 0 ? width / row.length : Infinity)),
  );
  const alignments = rows[0].map((_, column) => (column === 0 ? START : END));
  return alignBlock(
    layoutGrid(rows, { alignments, columnGap: characterWidth, width: width * invoice.random.drawUniform(0.8, 1) }),
    width,
    START,
  );
}

function layoutReceiptFooter(printer: Printer): Block {
  const { invoice, colon, placeholders } = printer;
  const { random, supplier } = invoice;
  const lines = [
    random.drawBoolean(0.08) && joinKeyValue(drawTaxIdPair(invoice, supplier), colon),
    ...random
      .shuffled(splitVariants(invoice.wording.thanks))
      .slice(0, random.pickSkewed([2, 1, 3, 4, 0, 5]))
      .map((template) => fillTemplate(template, placeholders)),
    random.drawBoolean(0.1) && drawPhrase(invoice, 'legal'),
    random.drawBoolean(0.15) && supplier.website,
    random.drawBoolean(0.05) && placeholders.supplier(),
    random.drawBoolean(0.2) &&
      random.fillPattern(
        random.pickVariant('####################|#### #### #### ####|************************|??########'),
      ),
  ];
  return stackBlocks(lines.map((line) => printer.layoutLine(line, CENTER)));
}

/** The page of a till receipt. */
export function layoutReceipt(invoice: Invoice): Block[] {
  const printer = new Printer(invoice);
  const { random, taxLines, tax, region, catalog } = invoice;
  const hasTaxSummary =
    tax !== 0 && !['US', 'CA'].includes(region.country) && random.drawBoolean(invoice.includesTax ? 0.6 : 0.2);
  const hasTaxClasses = !invoice.isSplitTax && random.drawBoolean(hasTaxSummary ? 0.6 : 0.2);
  const classCodes = hasTaxClasses
    ? random
        .pickVariant(
          region.country === 'MY' ? 'SR ZR S Z T' : 'A B C D E|A B C D E|1 2 3 4 5|B A C D E|T F N X O|S Z E X N',
        )
        .split(' ')
    : undefined;
  const getTaxClass =
    classCodes && ((item: Item): string => classCodes[taxLines.findIndex(({ rate }) => rate === item.taxRate)]);
  const paysByCard = random.drawBoolean(0.5);
  const tillInfo = layoutTillInfo(printer);
  const tillInfoLeads = random.drawBoolean(0.68);
  const title =
    random.drawBoolean(0.42) &&
    printer.layoutLine(
      pickKey(invoice, 'receiptTitle'),
      CENTER,
      random.drawBoolean(0.3) ? printer.drawLargeFont() : printer.font,
    );
  const isMachineReceipt =
    (catalog === 'fuel' || catalog === 'tickets') && invoice.items.length === 1 && random.drawBoolean(0.5);
  // A card terminal's slip has no items.
  const hasItems = !paysByCard || random.drawBoolean(0.94);
  const sections = filterBlocks([
    layoutShop(printer),
    stackBlocks([title, tillInfoLeads && tillInfo], printer.font.size * 0.4),
    hasItems && (isMachineReceipt ? layoutKeyValueItem(printer) : layoutItemLines(printer, getTaxClass)),
    layoutReceiptTotals(printer, hasTaxSummary, paysByCard),
    ...random.shuffled([
      hasTaxSummary && layoutTaxSummary(printer, classCodes),
      paysByCard && (!hasItems || random.drawBoolean(0.5)) && layoutCardSlip(printer),
    ]),
    catalog === 'dishes' && region.country === 'US' && random.drawBoolean(0.3) && layoutTipSuggestions(printer),
    ...random.shuffled([
      random.drawBoolean(region.language === 'en' ? 0.08 : 0.35) && layoutFiscalSignature(printer),
      random.drawBoolean(0.22) && layoutLoyalty(printer),
      !tillInfoLeads && tillInfo,
      layoutReceiptFooter(printer),
    ]),
  ]);
  const body = stackBlocks(
    sections.flatMap((section, index) => (index === 0 ? [section] : [printer.layoutRule(), section])),
  );
  // A receipt is cropped, photographed on a surface, or scanned on a full page.
  const framing = random.pickWeighted({ cropped: 65, photo: 27, page: 8 });
  const drawMargin = (): number =>
    printer.width * (framing === 'cropped' ? random.drawUniform(0.03, 0.12) : random.drawUniform(0.08, 0.5));
  const [left, top] = [drawMargin(), drawMargin() * 1.5];
  const [minWidth, minHeight] = framing === 'page' ? [595, 842] : [0, 0];
  const { tokens } = placeBlocks([[body, left, top]]);
  return [
    {
      tokens,
      width: Math.max(minWidth, left + body.width + drawMargin()),
      height: Math.max(minHeight, top + body.height + drawMargin() * 1.5),
    },
  ];
}
