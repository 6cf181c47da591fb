import { listBankPairs } from '../content/details.js';
import { drawPhrase } from '../content/invoice.js';
import { pickKey } from '../content/locale.js';
import { alignBlock, type Block, CENTER, END, START, spreadBlocks, stackBlocks } from '../layout/block.js';
import { emboldenFont } from '../layout/fonts.js';
import { appendColon, type KeyValue, layoutKeyValues } from '../layout/key-values.js';
import { joinInline, layoutLines, layoutText } from '../layout/text.js';
import { annotateAddress } from './party-blocks.js';
import { type Context, drawKey, drawPresence } from './theme.js';

/** The salutation and the sentences before the item table. */
export function layoutIntroduction(context: Context): Block {
  const { theme, language, customer } = context;
  const hasSalutation = drawPresence(context, language === 'de' ? 0.45 : 0.07);
  const salutation = hasSalutation && drawPhrase(context, 'salutation', { person: () => customer.contactName });
  const intro = (hasSalutation || drawPresence(context, 0.17)) && drawPhrase(context, 'intro');
  return stackBlocks(
    [salutation, intro].map((line) => layoutText(line, theme.font, theme.contentWidth)),
    theme.font.size * 0.7,
  );
}

export function layoutBankDetails(context: Context, maxWidth: number): Block {
  const { random, theme } = context;
  const pairs = listBankPairs(context, random.drawBoolean(0.3));
  if (context.dueDay !== undefined && random.drawBoolean(0.15))
    pairs.splice(random.pick([0, pairs.length]), 0, [drawKey(context, 'dueDate'), context.placeholders.due()]);
  if (random.drawBoolean(0.12))
    pairs.unshift([drawKey(context, 'method'), random.pickVariant(context.wording.methodValue)]);
  const hasAllKeys = pairs.every(([key]) => key);
  const style = random.pickWeighted({
    inline: 6,
    columns: hasAllKeys ? 5 : 0,
    running: 1,
    horizontal: hasAllKeys && maxWidth === theme.contentWidth ? 1 : 0,
  });
  const font = random.drawBoolean(0.7) ? theme.font : theme.smallFont;
  const heading =
    random.drawBoolean(0.6) &&
    layoutText(appendColon(drawKey(context, 'bankHeading'), theme.colon), emboldenFont(font), maxWidth);
  return stackBlocks(
    [
      heading,
      layoutKeyValues(random, pairs, {
        style,
        font,
        colon: theme.colon || random.pickVariant(':|'),
        maxWidth,
        alignment: START,
      }),
    ],
    font.size * 0.3,
  );
}

/** Payment terms, tax exemptions and legal notices. */
export function layoutNotes(context: Context, maxWidth: number): Block {
  const { random, theme, tax, kind } = context;
  const lines = [
    tax === 0 && context.region.country !== 'US' && random.drawBoolean(0.55) && drawPhrase(context, 'exemption'),
    kind !== 'credit-note' && drawPresence(context, 0.6) && drawPhrase(context, 'payment'),
    drawPresence(context, 0.22) && drawPhrase(context, 'legal'),
  ].filter(Boolean);
  const font = random.drawBoolean(0.7) ? theme.font : theme.smallFont;
  const heading = lines.length > 0 && random.drawBoolean(0.3) && appendColon(drawKey(context, 'notes'), theme.colon);
  return stackBlocks(
    [heading, ...lines].map((line) => layoutText(line, font, maxWidth)),
    font.size * random.pick([0, 0.4, 1]),
  );
}

export function layoutClosing(context: Context, needsSupplier: boolean): Block {
  const { random, theme, supplier, placeholders } = context;
  const { font, contentWidth } = theme;
  const thanks = random.drawBoolean(0.36) && layoutText(drawPhrase(context, 'closing'), font, contentWidth);
  const { signatureKeys } = context.wording;
  const isSigned = needsSupplier || drawPresence(context, 0.17);
  const signer = !supplier.isPerson && random.drawBoolean(0.5) && supplier.contactName;
  const signature =
    isSigned &&
    layoutLines(
      [
        drawPhrase(context, 'signature'),
        signer,
        (needsSupplier || random.drawBoolean(0.6)) && [
          signatureKeys && random.drawBoolean(0.45) && random.pickVariant(signatureKeys),
          placeholders.supplier(),
        ],
      ],
      font,
      contentWidth,
    );
  return stackBlocks(
    [
      thanks && alignBlock(thanks, contentWidth, random.pickSkewed([START, CENTER])),
      signature && alignBlock(signature, contentWidth, random.pickSkewed([START, START, END])),
    ],
    font.size * 1.5,
  );
}

/** A remittance slip, which repeats the parties, the number and the total. */
export function layoutPaymentSlip(context: Context): Block {
  const { random, theme, placeholders, supplier, customer } = context;
  const pairs: KeyValue[] = [
    [drawKey(context, 'number'), placeholders.number()],
    [drawKey(context, 'otherNumber'), placeholders.code()],
    [drawKey(context, 'total'), placeholders.total()],
  ];
  if (context.dueDay !== undefined) pairs.push([drawKey(context, 'dueDate'), placeholders.due()]);
  if (context.iban) pairs.push(['IBAN', placeholders.iban()]);
  if (random.drawBoolean(0.6))
    pairs.unshift([
      drawKey(context, 'customerHeading'),
      [placeholders.customer(), random.drawBoolean(0.3) && joinInline(annotateAddress(customer, 'customer'), ',')],
    ]);
  const maxWidth = theme.contentWidth * 0.48;
  const payee = layoutLines(
    [pickKey(context, 'holder'), placeholders.supplier(), ...annotateAddress(supplier, 'supplier')],
    theme.font,
    maxWidth,
  );
  const details = layoutKeyValues(random, pairs, {
    style: random.pickSkewed(['columns', 'stacked', 'inline']),
    font: theme.smallFont,
    colon: theme.colon,
    maxWidth,
    alignment: START,
  });
  const heading = layoutText(pickKey(context, 'bankHeading'), emboldenFont(theme.font), theme.contentWidth);
  return stackBlocks(
    [heading, spreadBlocks(random.shuffled([payee, details]), theme.contentWidth, 10)],
    theme.font.size,
  );
}
