import { drawPhrase, type Invoice } from './content/invoice.js';
import { pickKey } from './content/locale.js';
import { fillPlainTemplate } from './content/templates.js';
import { createContext } from './invoice/compose.js';
import { layoutFooter } from './invoice/footer.js';
import { layoutClosing } from './invoice/notes.js';
import { drawPartyStyle, layoutParty } from './invoice/party-blocks.js';
import type { Context } from './invoice/theme.js';
import {
  alignBlock,
  type Block,
  CENTER,
  END,
  layoutGrid,
  placeBlocks,
  START,
  shrinkBlock,
  stackBlocks,
} from './layout/block.js';
import { emboldenFont, scaleFont } from './layout/fonts.js';
import { type Inline, layoutText } from './layout/text.js';

function drawSentence(context: Context): Inline {
  const { random, faker, language, placeholders } = context;
  const type = random.pickWeighted({ prose: 5, legal: 1.5, filler: 3, fact: 1.5 });
  if (type === 'prose' || type === 'legal') return drawPhrase(context, type);
  if (type === 'fact') return [placeholders.person(), '-', placeholders.pastDate(), '-', placeholders.price()];
  return language === 'en'
    ? random.pick([() => `${faker.company.catchPhrase()}.`, () => faker.hacker.phrase()])()
    : faker.lorem.sentence();
}

/** A table of figures that is not a list of purchases. */
function layoutReportTable(context: Context): Block {
  const { random, theme, placeholders, wording, day } = context;
  const columns = Array.from({ length: random.drawInteger(2, 4) }, () =>
    random.pick(['price', 'percent', 'n', 'pastDate', 'id']),
  );
  const subject = random.pick(['person', 'city', 'month']);
  const rows = Array.from({ length: random.drawInteger(3, 8) }, () =>
    [subject, ...columns].map((name) => placeholders[name]()),
  );
  rows.unshift([
    pickKey(context, 'name'),
    ...columns.map(() =>
      fillPlainTemplate(context, random.pick(['{year}', 'Q{digit}', random.pickUniform(wording.groups)]), day),
    ),
  ]);
  const cells = rows.map((row) => row.map((cell) => layoutText(cell, theme.font)));
  return layoutGrid(cells, {
    alignments: [START, ...columns.map(() => END)],
    columnGap: 12,
    rowGap: 3,
    width: theme.contentWidth * random.drawUniform(0.6, 1),
  });
}

/** A letter, a report or a page of terms: it has names, dates and amounts, and no entities. */
export function layoutNonInvoice(invoice: Invoice): Block[] {
  const context = createContext(invoice);
  const { random, theme, placeholders } = context;
  const { font, contentWidth, marginLeft, marginTop, pageWidth, pageHeight } = theme;
  const isLetter = random.drawBoolean(0.55);
  const style = drawPartyStyle(context);
  const layoutAddress = (role: 'supplier' | 'customer', alignment: number): Block =>
    alignBlock(
      layoutParty(context, { role, style, hasHeading: false, hasName: true, maxWidth: contentWidth / 2, alignment }),
      contentWidth,
      alignment,
    );
  const layoutParagraph = (): Block =>
    layoutText(
      Array.from({ length: random.drawInteger(1, 4) }, () => drawSentence(context)),
      font,
      contentWidth,
    );
  const title = layoutText(
    pickKey(context, 'otherTitle'),
    emboldenFont(scaleFont(font, random.drawUniform(1, 2.2))),
    contentWidth,
  );
  const body = stackBlocks(
    [
      isLetter && layoutAddress('supplier', random.pick([START, END])),
      isLetter && layoutAddress('customer', START),
      random.drawBoolean(0.75) &&
        alignBlock(
          layoutText([random.drawBoolean(0.4) && `${pickKey(context, 'shortDate')}:`, placeholders.date()], font),
          contentWidth,
          random.pick([START, END]),
        ),
      random.drawBoolean(0.8) && alignBlock(title, contentWidth, isLetter ? START : random.pick([START, CENTER])),
      isLetter && layoutText(drawPhrase(context, 'salutation'), font, contentWidth),
      ...Array.from({ length: random.drawInteger(1, 4) }, layoutParagraph),
      !isLetter && random.drawBoolean(0.6) && layoutReportTable(context),
      isLetter && layoutClosing(context, true),
      isLetter &&
        random.drawBoolean(0.3) &&
        layoutFooter(context, { needsSupplier: false, hasBank: random.drawBoolean(0.5) }),
    ],
    theme.sectionGap * 0.8,
  );
  const page = placeBlocks([[shrinkBlock(body, contentWidth), marginLeft, marginTop]]);
  const tokens = page.tokens.map((token) => ({ ...token, annotation: undefined }));
  return [{ width: pageWidth, height: Math.max(pageHeight, page.height + marginTop), tokens }];
}
