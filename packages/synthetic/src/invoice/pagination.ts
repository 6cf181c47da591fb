import { fillTemplate } from '../content/templates.js';
import type { Annotation } from '../labels.js';
import {
  alignBlock,
  type Block,
  CENTER,
  END,
  type Placement,
  placeBlocks,
  START,
  spreadBlocks,
  stackBlocks,
} from '../layout/block.js';
import { scaleFont } from '../layout/fonts.js';
import { layoutText } from '../layout/text.js';
import { drawNumberedTitle, drawTitleText } from './metadata.js';
import type { Context } from './theme.js';

/** A block that is never divided between pages. */
export interface Section {
  block: Block;
  gapBefore: number;
  startsPage?: boolean;
  /** Whether the block moves down to the footer. */
  isAtBottom?: boolean;
  /** The blocks that end the previous page and start the next, if a page break precedes this section. */
  layoutBreak?: () => { before: Block; after: Block };
}

/** A copy of `block` whose entities are distinct from those of `block`. */
function cloneBlock(block: Block): Block {
  const copies = new Map<Annotation, Annotation>();
  const tokens = block.tokens.map((token) => ({
    ...token,
    annotation: token.annotation && copies.getOrInsert(token.annotation, { ...token.annotation }),
  }));
  return { ...block, tokens };
}

/** Distributes `sections` over pages, and adds the footer, page numbers and continuation headers. */
export function paginateSections(
  context: Context,
  sections: readonly Section[],
  footer: Block,
  sidebar: Block,
): Block[] {
  const { random, theme, wording, placeholders } = context;
  const { marginLeft, marginTop, contentWidth, smallFont, font } = theme;
  const footerTop = theme.pageHeight - theme.marginBottom - footer.height;
  // The reserve holds a carried-forward row.
  const limit = footerTop - font.size * 4;
  const title = drawTitleText(context);
  const continuation = stackBlocks(
    [
      random.drawBoolean(0.3) &&
        alignBlock(
          layoutText(placeholders.supplier(), scaleFont(font, 1.4), contentWidth),
          contentWidth,
          random.pick([START, END]),
        ),
      random.drawBoolean(0.65) &&
        layoutText(
          [drawNumberedTitle(context, title), random.drawBoolean(0.4) && ['-', placeholders.date()]],
          font,
          contentWidth,
        ),
    ],
    font.size,
  );
  const pages: Placement[][] = [[[sidebar, theme.sidebar?.x ?? 0, marginTop]]];
  let y = marginTop;
  const append = (block: Block, gap: number): void => {
    pages.at(-1)?.push([block, marginLeft, y + gap]);
    y += gap + block.height;
  };
  for (const { block, gapBefore, startsPage, isAtBottom, layoutBreak } of sections) {
    if (block.height === 0) continue;
    const isFirst = y === marginTop;
    if (!isFirst && (startsPage || y + gapBefore + block.height > limit)) {
      const blocks = layoutBreak?.();
      if (blocks) append(blocks.before, font.size * 0.5);
      pages.push([]);
      y = marginTop;
      append(stackBlocks([cloneBlock(continuation), blocks?.after], theme.sectionGap), 0);
    }
    append(block, isAtBottom ? Math.max(gapBefore, limit - y - block.height) : isFirst ? 0 : gapBefore);
  }
  const pageTemplate = random.drawBoolean(pages.length > 1 ? 0.85 : 0.22) && random.pickVariant(wording.page);
  // A browser or an ERP system adds the print time or the address.
  const printStamp =
    random.drawBoolean(0.05) &&
    random.pick([
      [placeholders.futureDate(), placeholders.time()],
      `${context.supplier.website}/print?id=${random.fillPattern('%####')}`,
    ]);
  const pageAlignment = random.pickSkewed([END, CENTER, START]);
  const pageNumberY = random.drawBoolean(0.85)
    ? theme.pageHeight - theme.marginBottom + 1
    : marginTop - smallFont.size * smallFont.leading - 1;
  // The page of a web application has its footer directly after the content.
  const footerY =
    pages.length === 1 && random.drawBoolean(0.12) ? Math.min(footerTop, y + theme.sectionGap * 2) : footerTop;
  // A screenshot ends where its content does.
  const isCropped = pages.length === 1 && random.drawBoolean(0.07);
  return pages.map((placements, index) => {
    const pageNumber =
      pageTemplate && fillTemplate(pageTemplate, { page: () => String(index + 1), pages: () => String(pages.length) });
    const pageNumberText = layoutText(pageNumber, smallFont);
    const pageNumberBlock = printStamp
      ? spreadBlocks([layoutText(printStamp, smallFont), pageNumberText], contentWidth, font.size)
      : alignBlock(pageNumberText, contentWidth, pageAlignment);
    const page = placeBlocks([
      ...placements,
      [cloneBlock(footer), marginLeft, footerY],
      [pageNumberBlock, marginLeft, pageNumberY],
    ]);
    const contentBottom = Math.max(...page.tokens.map((token) => token.y + token.height));
    return {
      ...page,
      width: theme.pageWidth,
      height: isCropped ? contentBottom + marginTop : Math.max(theme.pageHeight, page.height),
    };
  });
}
