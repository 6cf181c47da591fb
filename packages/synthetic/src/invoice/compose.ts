import { createPlaceholders, drawPhrase, type Invoice } from '../content/invoice.js';
import { pickKey } from '../content/locale.js';
import { listBalanceLines } from '../content/totals.js';
import { sumAmounts } from '../content/transaction.js';
import {
  alignBlock,
  type Block,
  EMPTY_BLOCK,
  END,
  placeBlocks,
  START,
  shrinkBlock,
  stackBlocks,
} from '../layout/block.js';
import { layoutText } from '../layout/text.js';
import { layoutDistractorTable, layoutPaymentSchedule, layoutTotalRemark } from './auxiliary-tables.js';
import { layoutFooter } from './footer.js';
import { layoutHeader } from './header.js';
import { layoutItemList } from './item-list.js';
import { type ItemTable, layoutColumnSums, layoutItemTable, layoutSumRow } from './item-table.js';
import { layoutBankDetails, layoutClosing, layoutIntroduction, layoutNotes, layoutPaymentSlip } from './notes.js';
import { paginateSections, type Section } from './pagination.js';
import { drawPartyStyle, layoutParty } from './party-blocks.js';
import { type Context, drawPresence, drawTheme } from './theme.js';
import { layoutTaxSummary, layoutTotals, placeBesideTotals } from './totals-block.js';

function listTableSections(context: Context, table: ItemTable): Section[] {
  const { random, theme, formats } = context;
  const { header, rows, rowGap } = table;
  const headerGap = rowGap + theme.font.size * random.drawUniform(0, 0.5);
  const carriedKey = table.tracks.length > 0 && random.drawBoolean(0.55) && pickKey(context, 'carriedForward');
  const repeatsHeader = random.drawBoolean(0.8);
  return rows.map((block, index) => {
    if (index === 0) return { block: stackBlocks([header, block], headerGap), gapBefore: theme.sectionGap };
    const layoutBreak: Section['layoutBreak'] = () => {
      const carried = carriedKey
        ? layoutSumRow(table, carriedKey, formats.formatAmount(sumAmounts(context.items.slice(0, index)), false), END)
        : EMPTY_BLOCK;
      return { before: carried, after: stackBlocks([repeatsHeader && header, carried], headerGap) };
    };
    return { block, gapBefore: rowGap, layoutBreak };
  });
}

function listTermsSections(context: Context): Section[] {
  const { random, theme } = context;
  const paragraphs = Array.from({ length: random.drawInteger(3, 7) }, (_, index) => [
    `${index + 1}.`,
    drawPhrase(context, 'legal'),
  ]);
  return [pickKey(context, 'notes'), ...paragraphs].map((text, index) => ({
    block: layoutText(text, theme.smallFont, theme.contentWidth),
    gapBefore: theme.font.size,
    startsPage: index === 0,
  }));
}

export function createContext(invoice: Invoice): Context {
  return {
    ...invoice,
    theme: drawTheme(invoice),
    placeholders: createPlaceholders(invoice),
    balanceLines: listBalanceLines(invoice),
  };
}

/** The pages of an invoice, a credit note or a bill. */
export function layoutInvoice(invoice: Invoice): Block[] {
  const context = createContext(invoice);
  const { random, theme, language, kind } = context;
  const { contentWidth, sectionGap } = theme;
  const createSection = (block: Block): Section => ({ block, gapBefore: sectionGap * random.drawUniform(0.6, 1.4) });
  const header = layoutHeader(context);
  const table = random.drawBoolean(kind === 'bill' ? 0.2 : 0.05) ? layoutItemList(context) : layoutItemTable(context);
  const hasTaxColumn = table.tracks.some(({ column }) => column.name === 'taxAmount');
  // The column sums are the document's totals only where nothing is added after the items.
  const isUnadjusted =
    !context.includesTax && context.taxedAdjustments.length + context.untaxedAdjustments.length === 0;
  const hasColumnSums =
    isUnadjusted && table.tracks.length > 0 && random.drawBoolean(hasTaxColumn ? 0.5 : context.tax === 0 ? 0.12 : 0.05);
  if (hasColumnSums) table.rows.push(layoutColumnSums(context, table));
  const supplierPosition = header.hasSupplier
    ? 'header'
    : random.pickWeighted({ footer: 62, body: 22, signature: 7, none: 14 });
  const hasFooter =
    supplierPosition === 'footer' ||
    (supplierPosition === 'header' && drawPresence(context, language === 'de' || language === 'fr' ? 0.8 : 0.33));
  const hasBank = kind !== 'credit-note' && drawPresence(context, context.iban ? 0.85 : 0.42);
  const footerHasBank = hasFooter && hasBank && random.drawBoolean(language === 'de' ? 0.75 : 0.35);
  const hasTaxSummary =
    context.tax !== 0 &&
    random.drawBoolean(context.region.country === 'PL' ? 0.75 : context.taxLines.length > 1 ? 0.4 : 0.11);

  const trailingParts = random.shuffled([
    (maxWidth: number) => layoutNotes(context, maxWidth),
    ...(hasBank && !footerHasBank ? [(maxWidth: number) => layoutBankDetails(context, maxWidth)] : []),
  ]);
  const hasSchedule =
    context.dueDay !== undefined &&
    context.balanceLines.length === 0 &&
    drawPresence(context, ['it', 'es', 'fr', 'pt', 'fi'].includes(language) ? 0.22 : 0.03);
  if (hasSchedule) trailingParts.push((maxWidth) => layoutPaymentSchedule(context, maxWidth));
  if (supplierPosition === 'body') {
    const options = {
      role: 'supplier',
      style: drawPartyStyle(context),
      hasHeading: random.drawBoolean(0.5),
      hasName: true,
      alignment: START,
    } as const;
    trailingParts.push((maxWidth) => layoutParty(context, { ...options, maxWidth }));
  }
  const totals = layoutTotals(context, table, hasTaxSummary);
  const hasSidePart = totals.freeWidth > contentWidth * 0.38 && random.drawBoolean(hasTaxSummary ? 0.55 : 0.33);
  const sidePart =
    hasSidePart &&
    (hasTaxSummary ? layoutTaxSummary(context, totals.freeWidth) : trailingParts.pop()?.(totals.freeWidth));
  const summary: Section[] = [
    {
      block: sidePart ? placeBesideTotals(totals, sidePart) : totals.block,
      gapBefore: random.drawBoolean(0.4) ? table.rowGap : table.rowGap + sectionGap * random.drawUniform(0.2, 1.2),
    },
  ];
  if (hasTaxSummary && !hasSidePart) {
    summary.splice(
      random.int(2),
      0,
      createSection(alignBlock(layoutTaxSummary(context, contentWidth * 0.7), contentWidth, random.pick([START, END]))),
    );
  }
  if (drawPresence(context, ['IN', 'PL', 'AE', 'MX'].includes(context.region.country) ? 0.6 : 0.1))
    summary.push(createSection(layoutTotalRemark(context)));
  const tableSections = listTableSections(context, table);
  if (drawPresence(context, context.catalog === 'utility' ? 0.6 : 0.08)) {
    const distractor = createSection(layoutDistractorTable(context, contentWidth));
    if (random.drawBoolean(0.5)) tableSections.unshift(distractor);
    else summary.push(distractor);
  }
  const trailingBlocks =
    trailingParts.length === 2 && random.drawBoolean(0.35)
      ? [
          placeBlocks(
            trailingParts.map((layoutPart, index) => [
              shrinkBlock(layoutPart(contentWidth * 0.46), contentWidth * 0.46),
              index * contentWidth * 0.54,
              0,
            ]),
          ),
        ]
      : trailingParts.map((layoutPart) => layoutPart(contentWidth));
  const columnSumsHaveTotal =
    hasColumnSums && (context.tax === 0 || table.tracks.some(({ column }) => column.name === 'gross'));
  if (columnSumsHaveTotal && !sidePart && context.balanceLines.length === 0 && random.drawBoolean(0.4))
    summary.splice(0, summary.length, createSection(EMPTY_BLOCK));
  const summaryLeads = random.drawBoolean(kind === 'bill' ? 0.3 : 0.02);
  if (summaryLeads) summary[0].gapBefore = sectionGap;
  // A preprinted form has a table of fixed height, whatever the number of items.
  else if (context.items.length < 8 && random.drawBoolean(0.14)) summary[0].gapBefore = random.drawUniform(40, 200);

  const isSparse = header.isSectioned && random.drawBoolean(0.4);
  if (isSparse) (summaryLeads ? summary : tableSections)[0].startsPage = true;
  const sections: Section[] = [
    ...header.rows.map((row) => (isSparse ? { block: row, gapBefore: sectionGap * 2 } : createSection(row))),
    createSection(layoutIntroduction(context)),
    ...(summaryLeads ? [...summary, ...tableSections] : [...tableSections, ...summary]),
    ...trailingBlocks.map(createSection),
    createSection(layoutClosing(context, supplierPosition === 'signature')),
  ];
  if (kind !== 'credit-note' && drawPresence(context, kind === 'bill' ? 0.3 : 0.04))
    sections.push({ ...createSection(layoutPaymentSlip(context)), isAtBottom: true });
  if (drawPresence(context, 0.02)) sections.push(...listTermsSections(context));
  const footer = hasFooter
    ? layoutFooter(context, { needsSupplier: !header.hasSupplier, hasBank: footerHasBank })
    : EMPTY_BLOCK;
  return paginateSections(context, sections, footer, header.sidebar);
}
