import { drawRegistration, drawTaxIdPair, listContactLines } from '../content/details.js';
import { drawPhrase } from '../content/invoice.js';
import { pickKey } from '../content/locale.js';
import { fillTemplate } from '../content/templates.js';
import { annotateAddress } from '../invoice/party-blocks.js';
import { type Block, CENTER, START, stackBlocks } from '../layout/block.js';
import { scaleFont } from '../layout/fonts.js';
import { joinKeyValue, type KeyValue, layoutKeyValues } from '../layout/key-values.js';
import { annotateText, concatenateInline, getPlainText, type Inline, joinInline, layoutText } from '../layout/text.js';
import type { Printer } from './printer.js';

/** The shop's name, address, contacts and tax id. */
export function layoutShop(printer: Printer): Block {
  const { invoice, colon, placeholders } = printer;
  const { random, supplier } = invoice;
  const alignment = random.drawBoolean(0.85) ? CENTER : START;
  const hasLogo = supplier.brand !== supplier.name && random.drawBoolean(0.45);
  const address = random.drawBoolean(0.93) ? annotateAddress(supplier, 'supplier') : [];
  const addressStyle = random.pickWeighted({ lines: 6, joined: 2, commas: invoice.region.country === 'MY' ? 12 : 1 });
  const addressLines: Inline[] =
    addressStyle === 'joined'
      ? [joinInline(address, random.pickVariant(',|-'))]
      : address.map((line, index) =>
          addressStyle === 'commas' ? concatenateInline(line, index < address.length - 1 ? ',' : '.') : line,
        );
  const registration = random.drawBoolean(invoice.region.country === 'MY' ? 0.8 : 0.13) && drawRegistration(invoice);
  const registrationFollowsName = random.drawBoolean(invoice.region.country === 'MY' ? 0.85 : 0.2);
  const isRegistrationInline =
    registrationFollowsName && !!registration && registration.startsWith('(') && random.drawBoolean(0.4);
  const identifiers = random.shuffled([
    ...listContactLines(invoice, supplier, 0.2),
    random.drawBoolean(0.5) && joinKeyValue([pickKey(invoice, 'phone'), supplier.phone], colon),
    random.drawBoolean(invoice.region.country === 'US' ? 0.03 : 0.62) &&
      joinKeyValue(drawTaxIdPair(invoice, supplier), colon),
    !registrationFollowsName && registration,
  ]);
  const branch =
    random.drawBoolean(0.22) &&
    random.pick([
      [placeholders.lastName(), random.pickVariant('Mall|Plaza|Center|Outlet')],
      placeholders.city(),
      [placeholders.city(), concatenateInline('#', placeholders.id())],
      random.pickUniform(invoice.wording[invoice.catalog === 'dishes' ? 'restaurant' : 'shop']).replace('~', ''),
    ]);
  const mall =
    random.drawBoolean(0.08) &&
    fillTemplate(
      random.pickUniform('- {city}|({city})|@ {lastName} Mall|#{id}|- {lastName} Center|{city} {n}'),
      placeholders,
    );
  const suffix =
    mall ||
    (random.drawBoolean(0.07) &&
      random.pick([random.fillPattern('(%#####-?)'), random.fillPattern('%#####-?'), pickKey(invoice, 'stamp')]));
  const { ownerKeys } = invoice.wording;
  const ownerKey = hasLogo && ownerKeys && random.drawBoolean(0.3) && random.pickVariant(ownerKeys);
  const owner = random.drawBoolean(0.07) && [
    random.drawBoolean(0.5) && pickKey(invoice, 'contact'),
    supplier.contactName,
  ];
  const { slogans } = invoice.wording;
  const slogan = slogans && random.drawBoolean(0.15) && fillTemplate(random.pickUniform(slogans), placeholders);
  const lines = [
    slogan,
    branch,
    owner,
    registrationFollowsName && !isRegistrationInline && registration,
    ...addressLines,
    ...identifiers,
  ];
  return stackBlocks([
    // A handwritten name or filing number.
    random.drawBoolean(0.12) &&
      layoutText(
        random.pick([
          placeholders.person(),
          random.fillPattern('?? ?'),
          getPlainText(placeholders.person()).toLowerCase(),
          placeholders.id(),
        ]),
        scaleFont(printer.font, 1.5),
        printer.width,
      ),
    random.drawBoolean(0.16) &&
      printer.layoutLine(drawPhrase(invoice, random.pick(['thanks', 'stamp', 'receiptTitle'] as const)), CENTER),
    hasLogo &&
      printer.layoutLine(annotateText(supplier.brand, 'supplier', supplier.name), CENTER, printer.drawLargeFont()),
    printer.layoutLine(
      [ownerKey, placeholders.supplier(), isRegistrationInline ? registration : suffix],
      alignment,
      !hasLogo && random.drawBoolean(0.55) ? printer.drawLargeFont() : printer.font,
    ),
    ...lines.map((line) => printer.layoutLine(line, alignment)),
  ]);
}

/** The till's data with aligned keys and values, or as a table with a header row. */
function layoutTillTable(printer: Printer, time: Inline): Block {
  const { invoice, placeholders, colon, font, width } = printer;
  const { random } = invoice;
  const pairs: KeyValue[] = [
    [pickKey(invoice, random.pickSkewed(['receiptNumber', 'number'] as const)), placeholders.number()],
    [pickKey(invoice, 'shortDate'), [placeholders.date(), random.drawBoolean(0.6) && time]],
    [pickKey(invoice, 'contact'), placeholders.firstName()],
    [pickKey(invoice, 'otherNumber'), placeholders.id()],
  ];
  const style = random.drawBoolean(0.75) ? 'columns' : 'horizontal';
  return layoutKeyValues(random, random.shuffled(pairs.slice(0, random.drawInteger(2, 4))), {
    style,
    font,
    colon,
    maxWidth: width,
    alignment: START,
  });
}

/** The receipt's number, date and time, among till, table and cashier numbers. */
export function layoutTillInfo(printer: Printer): Block {
  const { invoice, colon, placeholders } = printer;
  const { random, formats } = invoice;
  const time = random.drawBoolean(0.9) && formats.formatTime();
  if (random.drawBoolean(0.14)) return layoutTillTable(printer, time);
  const dateKey = random.drawBoolean(0.45) ? pickKey(invoice, 'shortDate') : '';
  const date = joinKeyValue([dateKey, placeholders.date()], colon, random.drawBoolean(0.1));
  const splitsTime = random.drawBoolean(0.3);
  const entries: Inline[][] = [
    splitsTime ? [date, time] : [random.drawBoolean(0.9) || dateKey ? [date, time] : [time, date]],
    ...Array.from({ length: random.pickSkewed([1, 2, 0, 3, 4]) }, () => [drawPhrase(invoice, 'tillInfo')]),
  ];
  if (random.drawBoolean(0.72)) {
    const key = pickKey(invoice, random.pickWeighted({ receiptNumber: 7, number: 1.5, shortNumber: 1.5 }));
    entries.push([joinKeyValue([key, placeholders.number()], colon, random.drawBoolean(0.2))]);
  }
  if (random.drawBoolean(0.15)) entries.push(Array.from({ length: random.drawInteger(3, 4) }, () => placeholders.id()));
  if (random.drawBoolean(0.04))
    entries.push([joinKeyValue([pickKey(invoice, 'customerHeading'), placeholders.customer()], colon)]);
  const pairProbability = random.pick([0, 0.5, 1]);
  const alignment = random.drawBoolean(0.15) ? CENTER : START;
  const queue = random.shuffled(entries);
  const lines: Block[] = [];
  for (let entry = queue.pop(); entry; entry = queue.pop()) {
    const next = queue.at(-1);
    const canPair =
      next && entry.length + next.length < 4 && printer.layoutText([entry, next]).width < printer.width * 0.95;
    const parts = canPair && random.drawBoolean(pairProbability) ? [...entry, ...(queue.pop() ?? [])] : entry;
    lines.push(parts.length > 1 ? printer.layoutSpread(parts) : printer.layoutLine(parts, alignment));
  }
  return stackBlocks(lines);
}
