import { drawTaxIdPair } from '../content/details.js';
import { drawDocumentNumber } from '../content/identifiers.js';
import { drawPhrase } from '../content/invoice.js';
import { pickKey } from '../content/locale.js';
import { fillTemplate } from '../content/templates.js';
import { type Alignment, type Block, stackBlocks } from '../layout/block.js';
import { emboldenFont, scaleFont } from '../layout/fonts.js';
import { joinKeyValue, type KeyValue } from '../layout/key-values.js';
import { concatenateInline, type Inline, layoutText } from '../layout/text.js';
import type { WordingKey } from '../locales/wording.js';
import { splitVariants } from '../sampler.js';
import { applyCase, type Context, drawKey, drawPresence } from './theme.js';

/**
 * What the title includes. `number`: "Invoice No. 1". `subtitle`: the number on the next line. `sentence`: "Invoice 1
 * of 3 May".
 */
export type TitleStyle = 'plain' | 'number' | 'subtitle' | 'sentence' | 'none';

export function drawTitleText(context: Context): string {
  const { kind, catalog, random } = context;
  if (kind === 'credit-note') return pickKey(context, 'creditTitle');
  return pickKey(
    context,
    catalog === 'utility' && random.drawBoolean(0.6)
      ? 'billTitle'
      : context.language === 'en' && random.drawBoolean(0.1)
        ? 'receiptTitle'
        : 'title',
  );
}

export function drawNumberedTitle(context: Context, title: Inline): Inline {
  const { random, placeholders } = context;
  if (random.drawBoolean(0.4))
    return [random.drawBoolean(0.12) ? concatenateInline(title, ':') : title, placeholders.number()];
  const key = random.pickVariant(context.wording.shortNumber);
  return [
    title,
    joinKeyValue(
      [key, placeholders.number()],
      random.drawBoolean(0.2) ? ':' : '',
      random.drawBoolean(key === '#' ? 0.7 : 0.12),
    ),
  ];
}

export function layoutTitle(context: Context, style: TitleStyle, maxWidth: number, alignment: Alignment): Block {
  const { random, theme, placeholders } = context;
  if (style === 'none') return stackBlocks([]);
  const isLong = style === 'number' || style === 'sentence';
  const title = applyCase(drawTitleText(context), random.drawBoolean(isLong ? 0.3 : 0.55) ? 'upper' : 'original');
  const font = emboldenFont(scaleFont(theme.font, isLong ? random.drawUniform(1.05, 2) : random.drawUniform(1.3, 3.4)));
  const heading =
    style === 'sentence'
      ? drawPhrase(context, 'heading', { title: () => title })
      : style === 'number'
        ? drawNumberedTitle(context, title)
        : random.drawBoolean(0.07) && title.length < 10
          ? [...title.toUpperCase()]
          : title;
  const numberKey =
    style === 'subtitle' && random.drawBoolean(0.75) ? random.pickVariant(context.wording.shortNumber) : '';
  const subtitle =
    style === 'subtitle' && joinKeyValue([numberKey, placeholders.number()], '', random.drawBoolean(0.5));
  const stamp = random.drawBoolean(0.08) && pickKey(context, 'stamp');
  const layoutNote = (text: Inline): Block =>
    layoutText(text, scaleFont(theme.font, random.drawUniform(1, 1.3)), maxWidth, alignment);
  return stackBlocks(
    [layoutText(heading, font, maxWidth, alignment), layoutNote(subtitle), layoutNote(stamp)],
    1,
    alignment,
  );
}

/** The document's number, dates and references. `omitted` has the values that another part of the header prints. */
export function listMetadataPairs(context: Context, omitted: { number: boolean; date: boolean }): KeyValue[] {
  const { random, placeholders, formats, kind, day } = context;
  const createPair = (key: WordingKey, value: Inline): KeyValue => [drawKey(context, key), value];
  const main: KeyValue[] = [];
  const numberKey = random.drawBoolean(0.17) ? 'shortNumber' : kind === 'credit-note' ? 'creditNumber' : 'number';
  if (random.drawBoolean(omitted.number ? 0.15 : 0.985)) main.push(createPair(numberKey, placeholders.number()));
  if (random.drawBoolean(omitted.date ? 0.1 : 0.99)) {
    const time = random.drawBoolean(0.05) && formats.formatTime();
    main.splice(
      random.drawBoolean(0.75) ? 1 : 0,
      0,
      createPair(kind === 'credit-note' || random.drawBoolean(0.35) ? 'shortDate' : 'date', [
        placeholders.date(),
        time,
      ]),
    );
  }
  if (context.dueDay !== undefined && random.drawBoolean(0.78)) main.push(createPair('dueDate', placeholders.due()));

  const drawReference = (): Inline =>
    random.drawBoolean(0.6) ? placeholders.code() : drawDocumentNumber(context, day - 20, 'C|K|D|Q|DN|AB|CUS|PRJ');
  const drawOtherDate = (): KeyValue =>
    createPair('otherDate', random.drawBoolean(0.4) ? formats.formatDay(day) : placeholders.pastDate());
  const optional: [probability: number, create: () => KeyValue][] = [
    [0.3, () => createPair('orderNumber', placeholders.order())],
    [0.45, () => createPair('otherNumber', drawReference())],
    [kind === 'bill' ? 0.7 : 0.14, () => createPair('otherNumber', drawReference())],
    [0.3, drawOtherDate],
    [0.05, drawOtherDate],
    [
      kind === 'bill' ? 0.9 : 0.1,
      () =>
        createPair(
          'period',
          random.drawBoolean(0.7) ? placeholders.range() : [placeholders.month(), placeholders.year()],
        ),
    ],
    [kind === 'credit-note' ? 1.5 : 0, () => createPair('originalNumber', drawDocumentNumber(context, day - 20))],
    [0.13, () => createPair('contact', placeholders.person())],
    [0.17, () => createPair('terms', drawPhrase(context, 'termsValue'))],
    [0.11, () => createPair('method', random.pickVariant(context.wording.methodValue))],
    [0.06, () => createPair('currency', formats.currency.code)],
    [0.06, () => drawTaxIdPair(context, context.supplier)],
    [0.04, () => createPair('customerTaxId', context.customer.taxId)],
    [0.04, () => createPair('email', context.supplier.email)],
    [0.04, () => createPair('reference', placeholders.code())],
    [0.04, () => createPair('period', placeholders.year())],
    [0.03, () => ['Version', random.fillPattern('%.#')]],
    [
      0.03,
      () => [
        drawKey(context, random.pick(['orderNumber', 'otherNumber', 'terms', 'otherDate'] as const)),
        random.pick(['', '-', 'N/A']),
      ],
    ],
    [0.04, () => createPair(kind === 'credit-note' ? 'creditTotal' : 'total', placeholders.total())],
    [0.03, () => createPair('otherNumber', [drawReference(), '/', placeholders.pastDate()])],
  ];
  const others = random.shuffled(
    optional.filter(([probability]) => drawPresence(context, probability)).map(([, create]) => create()),
  );
  for (let count = random.drawBoolean(0.12) ? random.drawInteger(3, 9) : 0; count > 0; count--) {
    const key = random.pickWeighted({ otherNumber: 6, otherDate: 3, originalNumber: 1 });
    const value =
      key === 'otherDate'
        ? placeholders.pastDate()
        : [drawReference(), random.drawBoolean(0.2) && placeholders.pastDate()];
    others.push(createPair(key, random.drawBoolean(0.88) && value));
  }
  if (context.catalog === 'hotel' && context.wording.stayInfo) {
    for (const entry of splitVariants(context.wording.stayInfo).filter(() => random.drawBoolean(0.6))) {
      const [key, template] = entry.split('=');
      others.push([applyCase(key, context.theme.keyCase), fillTemplate(template, placeholders)]);
    }
  }
  if (random.drawBoolean(0.15)) return random.shuffled([...main, ...others]);
  for (const pair of others) main.splice(random.drawBoolean(0.5) ? main.length : random.int(main.length + 1), 0, pair);
  return main;
}
