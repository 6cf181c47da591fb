import { listContactLines } from '../content/details.js';
import {
  type Alignment,
  alignBlock,
  type Block,
  CENTER,
  EMPTY_BLOCK,
  END,
  filterBlocks,
  placeBlocks,
  START,
  shrinkBlock,
  stackBlocks,
} from '../layout/block.js';
import { scaleFont } from '../layout/fonts.js';
import { type KeyValue, type KeyValueStyle, layoutKeyValues } from '../layout/key-values.js';
import { type Inline, layoutLines, layoutText } from '../layout/text.js';
import type { Sampler } from '../sampler.js';
import { layoutBanner } from './banner.js';
import { layoutTitle, listMetadataPairs, type TitleStyle } from './metadata.js';
import { drawPartyStyle, joinSupplierLine, layoutLogo, layoutParty, type Role } from './party-blocks.js';
import { type Context, drawKey, drawPresence } from './theme.js';

type PartName = Role | 'logo' | 'banner' | 'title' | 'metadata' | 'references' | 'dateline' | 'highlight';

/** Rows of cells; a cell is a stack of parts. */
type Arrangement = PartName[][][];

/** Frequent arrangements: `/` separates rows and `,` separates cells. */
const COMMON_ARRANGEMENTS = [
  'logo supplier, title metadata / customer, recipient',
  'logo, title / supplier, metadata / customer, recipient',
  'logo, supplier / customer, metadata / title',
  'logo supplier, title / customer, recipient, metadata',
  'title metadata, logo / supplier, customer, recipient',
  'logo, title metadata / supplier, customer',
  'title, logo supplier / customer, recipient, metadata',
  ', logo supplier / customer, / title / metadata',
  'logo supplier, / , customer / title metadata,',
  ', logo / customer, supplier metadata / title',
  'logo / title / metadata / supplier, customer',
  'logo, supplier / title / customer, metadata',
  ', logo / customer, metadata / title',
  'title / supplier, customer / metadata',
  'logo supplier / title / metadata, customer',
  'title, logo / customer, metadata, supplier',
  'logo supplier, metadata / title / customer, recipient',
  'title / metadata / supplier / customer',
  'logo, title / customer, supplier / metadata',
  'supplier, logo / title metadata, customer',
  'logo supplier / customer / title metadata',
  'logo supplier, customer / title / metadata',
  'logo, title / customer, metadata',
  'logo, metadata / supplier, customer / title',
  'logo supplier, title / recipient, customer / metadata',
];

const SECTIONED_ARRANGEMENTS = [
  'title / metadata / supplier / customer / recipient',
  'title / customer / supplier / recipient / metadata',
  'title / customer, supplier / metadata / recipient',
  'title / supplier, customer / recipient / metadata',
  'title metadata / supplier / recipient / customer',
];

const LETTER_ARRANGEMENTS = [
  ', logo / customer, supplier / title metadata',
  ', logo / customer, supplier metadata / title',
  'customer, logo supplier / title / metadata',
  'logo, / customer, supplier / metadata / title',
];

function drawArrangement(random: Sampler, candidates?: readonly string[]): Arrangement {
  if (candidates || random.drawBoolean(0.8)) {
    const rows = random
      .pick(candidates ?? COMMON_ARRANGEMENTS)
      .split('/')
      .map((row) => row.split(',').map((cell) => (cell.match(/\w+/g) ?? []) as PartName[]));
    return rows.map((row) => (!candidates && random.drawBoolean(0.2) ? row.toReversed() : row));
  }
  const parts: PartName[] = random.shuffled(['supplier', 'customer', 'title', 'metadata'] as const);
  parts.splice(random.int(2), 0, 'logo');
  parts.splice(parts.indexOf('customer') + 1, 0, 'recipient');
  const rows: Arrangement = [];
  while (parts.length > 0) {
    const cellCount = random.pickSkewed([2, 2, 1, 3]);
    rows.push(Array.from({ length: cellCount }, () => parts.splice(0, random.drawBoolean(0.25) ? 2 : 1)));
  }
  return rows;
}

type PartLayout = (maxWidth: number, alignment: Alignment) => Block;

function layoutRow(
  context: Context,
  cells: PartName[][],
  parts: Partial<Record<PartName, PartLayout>>,
  rightStart: number,
): Block {
  const { random, theme } = context;
  const width = theme.contentWidth;
  const layoutCell = (cell: PartName[], maxWidth: number, alignment: Alignment): Block =>
    shrinkBlock(
      stackBlocks(
        cell.map((name) => parts[name]?.(maxWidth, alignment)),
        theme.font.size * random.drawUniform(0.3, 1.6),
        alignment,
      ),
      maxWidth,
    );
  if (cells.length === 1) {
    const isCenterable = cells[0].every((name) => name === 'logo' || name === 'supplier' || name === 'title');
    const alignment = random.drawBoolean(isCenterable ? 0.3 : 0.03) ? CENTER : random.drawBoolean(0.1) ? END : START;
    return alignBlock(layoutCell(cells[0], width, alignment), width, alignment);
  }
  const starts =
    cells.length === 2 ? [0, rightStart] : [0, random.drawUniform(0.31, 0.37), random.drawUniform(0.63, 0.7)];
  return placeBlocks(
    cells.map((cell, index) => {
      const isLast = index === cells.length - 1;
      const cellWidth = (isLast ? 1 - starts[index] : starts[index + 1] - starts[index] - 0.03) * width;
      const alignment =
        isLast && random.drawBoolean(cell.includes('customer') || cell.includes('recipient') ? 0.25 : 0.6)
          ? END
          : START;
      const block = layoutCell(cell, cellWidth, alignment);
      const position = isLast && random.drawBoolean(0.25) ? END : alignment;
      const y = block.height > 0 && random.drawBoolean(0.2) ? theme.font.size * random.drawUniform(0, 2.5) : 0;
      return [alignBlock(block, cellWidth, position), starts[index] * width, y];
    }),
  );
}

export interface Header {
  rows: Block[];
  /** Whether the header has the supplier's address. If not, the footer should. */
  hasSupplier: boolean;
  sidebar: Block;
  /** Whether the header has a section of keys and values for each party. */
  isSectioned: boolean;
}

/** Everything above the introduction and the item table. */
export function layoutHeader(context: Context): Header {
  const { random, theme, placeholders, language, supplier } = context;
  const { font, colon } = theme;
  // The rendering of an e-invoice has a section of keys and values for each party.
  const isSectioned = random.drawBoolean(0.09);
  const isWindowLetter = !isSectioned && random.drawBoolean(context.region.language === 'en' ? 0.07 : 0.17);
  const arrangement = drawArrangement(
    random,
    isSectioned ? SECTIONED_ARRANGEMENTS : isWindowLetter ? LETTER_ARRANGEMENTS : undefined,
  );
  if (random.drawBoolean(isSectioned ? 0.5 : 0.13)) arrangement.unshift([['banner']]);
  const hasPart = (name: PartName): boolean => arrangement.flat(2).includes(name);
  const isLetter =
    isWindowLetter ||
    (!isSectioned && random.drawBoolean({ de: 0.7, nl: 0.5, fr: 0.4, en: 0.12 }[language as string] ?? 0.15));
  const hasSupplier = hasPart('supplier') && (isSectioned || random.drawBoolean(0.9));
  const hasLogo = random.drawBoolean(hasSupplier ? 0.3 : 0.45);
  const logoHasName =
    hasLogo &&
    !theme.sidebar &&
    arrangement.flat().some((cell) => cell.includes('logo') && cell.includes('supplier')) &&
    random.drawBoolean(0.65);
  const hasSenderLine = isLetter && random.drawBoolean(language === 'de' ? 0.8 : 0.15);
  const partiesShareRow = arrangement.some((row) => row.flat().includes('supplier') && row.flat().includes('customer'));
  const supplierHasHeading =
    isSectioned || (!isLetter && !logoHasName && random.drawBoolean(partiesShareRow ? 0.8 : 0.25));
  const customerHasHeading = supplierHasHeading || random.drawBoolean(isLetter ? 0.08 : 0.88);
  const hasRecipient =
    hasPart('recipient') && drawPresence(context, context.catalog === 'goods' || isSectioned ? 0.6 : 0.18);
  const titleStyle = random.pickWeighted<TitleStyle>({
    plain: 48,
    number: language === 'en' ? 20 : 40,
    subtitle: 11,
    sentence: language === 'en' ? 2.5 : 7,
    none: 4,
  });
  const hasDateline = titleStyle !== 'sentence' && random.drawBoolean(isLetter ? 0.2 : 0.06);
  const pairs = listMetadataPairs(context, {
    number: titleStyle !== 'plain' && titleStyle !== 'none',
    date: titleStyle === 'sentence' || hasDateline,
  });
  const references = pairs.length > 4 && random.drawBoolean(0.35) ? pairs.splice(random.drawInteger(2, 3)) : [];

  const style = drawPartyStyle(context);
  if (isSectioned) style.arrangement = 'form';
  const createPartyLayout =
    (role: Role, hasHeading: boolean): PartLayout =>
    (maxWidth, alignment) =>
      layoutParty(context, {
        role,
        style,
        hasHeading,
        hasName: role !== 'supplier' || !logoHasName,
        maxWidth,
        alignment,
      });
  const createPairLayout =
    (entries: KeyValue[]): PartLayout =>
    (maxWidth, alignment) => {
      const isWide = maxWidth > theme.contentWidth * 0.8;
      const keyValueStyle = random.pickWeighted<KeyValueStyle>({
        columns: 45,
        inline: 30,
        stacked: entries.length < 5 ? 10 : 2,
        horizontal: isWide ? 70 : entries.length < 5 ? 14 : 8,
        running: isWide ? 6 : 0.5,
      });
      return layoutKeyValues(random, entries, { style: keyValueStyle, font, colon, maxWidth, alignment });
    };
  const isOneLine = !supplierHasHeading && random.drawBoolean(0.06);
  const layoutSupplierLine: PartLayout = (maxWidth, alignment) =>
    layoutText(
      joinSupplierLine(context, listContactLines(context, supplier, 0.5)),
      theme.smallFont,
      maxWidth,
      alignment,
    );
  const parts: Partial<Record<PartName, PartLayout>> = {
    // A logo without text is an image, which leaves a gap.
    banner: (maxWidth, alignment) => layoutBanner(context, maxWidth, alignment),
    logo: (maxWidth, alignment) =>
      hasLogo
        ? layoutLogo(context, !logoHasName && random.drawBoolean(0.55), maxWidth, alignment)
        : random.drawBoolean(0.14)
          ? layoutBanner(context, maxWidth, alignment)
          : { ...EMPTY_BLOCK, height: random.pick([0, random.drawUniform(15, 60)]) },
    supplier: hasSupplier
      ? isOneLine
        ? layoutSupplierLine
        : createPartyLayout('supplier', supplierHasHeading)
      : undefined,
    customer: (maxWidth, alignment) => {
      if (random.drawBoolean(0.025)) return EMPTY_BLOCK;
      const sender =
        hasSenderLine &&
        shrinkBlock(layoutText(joinSupplierLine(context), scaleFont(font, random.drawUniform(0.62, 0.8))), maxWidth);
      const blockAlignment = hasSenderLine ? START : alignment;
      return stackBlocks(
        [sender, createPartyLayout('customer', customerHasHeading)(maxWidth, blockAlignment)],
        font.size * random.drawUniform(0.3, 1.5),
        blockAlignment,
      );
    },
    recipient: hasRecipient ? createPartyLayout('recipient', true) : undefined,
    title: (maxWidth, alignment) => layoutTitle(context, titleStyle, maxWidth, alignment),
    metadata: createPairLayout(pairs),
    references: createPairLayout(references),
    dateline: (maxWidth, alignment) => {
      const connector = {
        fr: 'le',
        de: random.pickVariant('|den'),
        es: random.pickVariant('|a'),
        it: random.pickVariant('|lì'),
        pl: random.pickVariant('|dnia'),
      }[language as string];
      const line: Inline = [
        random.drawBoolean(language === 'en' ? 0.15 : 0.7) && [`${supplier.city},`, connector],
        placeholders.date(),
      ];
      return layoutText(line, font, maxWidth, alignment);
    },
    highlight: (maxWidth, alignment) => {
      const balance = context.balanceLines.find(({ label }) => label === 'amount_due');
      const isDue = !!balance || (context.balanceLines.length === 0 && random.drawBoolean(0.6));
      const key = drawKey(context, context.kind === 'credit-note' ? 'creditTotal' : isDue ? 'amountDue' : 'total');
      const amount = balance ? context.formats.formatAmount(balance.amount, true, 'amount_due') : placeholders.total();
      const largeFont = scaleFont(font, random.drawUniform(1.1, 2));
      if (random.drawBoolean(0.5)) return layoutLines([[key + colon, amount]], largeFont, maxWidth, alignment);
      return stackBlocks([layoutText(key, font, maxWidth, alignment), layoutText(amount, largeFont)], 2, alignment);
    },
  };
  const findRow = (name: PartName): number => arrangement.findIndex((row) => row.flat().includes(name));
  if (hasDateline)
    arrangement.splice(
      findRow('title') + random.int(2),
      0,
      random.drawBoolean(0.6) ? [[], ['dateline']] : [['dateline']],
    );
  if (random.drawBoolean(context.kind === 'bill' ? 0.4 : language === 'en' ? 0.17 : 0.04)) {
    const metadataCell = arrangement.flat().find((cell) => cell.includes('metadata'));
    if (random.drawBoolean(0.6)) metadataCell?.push('highlight');
    else arrangement.push(random.drawBoolean(0.5) ? [['highlight']] : [[], ['highlight']]);
  }
  const metadataRow = arrangement[findRow('metadata')];
  if (references.length > 0 && metadataRow.length === 1 && random.drawBoolean(0.6)) metadataRow.push(['references']);
  else arrangement.push([['references']]);

  const rightStart = random.drawUniform(0.48, 0.64);
  const sidebarWidth = theme.sidebar?.width;
  const sidebarNames = (
    sidebarWidth
      ? random.pickVariant('logo supplier|logo supplier metadata|logo metadata customer|customer supplier').split(' ')
      : []
  ) as PartName[];
  const sidebar = stackBlocks(
    sidebarNames.map((name) => parts[name]?.(sidebarWidth ?? 0, START)),
    theme.sectionGap,
  );
  for (const name of sidebarNames) parts[name] = undefined;
  const rows = arrangement.map((row) => {
    const presentCells = row.filter((cell) => cell.length === 0 || cell.some((name) => parts[name]));
    return layoutRow(context, row.length === 3 && presentCells.length === 2 ? presentCells : row, parts, rightStart);
  });
  return { rows: filterBlocks(rows), hasSupplier, isSectioned, sidebar: shrinkBlock(sidebar, sidebarWidth ?? 0) };
}
