import { drawRegistration, drawTaxIdPair, listContactLines } from '../content/details.js';
import { pickKey } from '../content/locale.js';
import { drawParty, type Party } from '../content/parties.js';
import { type Alignment, type Block, joinBlocks, START, shrinkBlock, stackBlocks } from '../layout/block.js';
import { emboldenFont, scaleFont } from '../layout/fonts.js';
import { appendColon, joinKeyValue, type KeyValue, layoutKeyValues } from '../layout/key-values.js';
import { annotateText, type Inline, joinInline, layoutLines, layoutText, type Span } from '../layout/text.js';
import { applyCase, type Context, drawKey, drawPresence } from './theme.js';

export type Role = 'supplier' | 'customer' | 'recipient';

/** The settings that the party blocks of one document share. */
export interface PartyStyle {
  /** `form` puts a key before each line, and `paragraph` sets all lines as running text. */
  arrangement: 'above' | 'beside' | 'inline' | 'form' | 'paragraph';
  joinsAddress: boolean;
  headingGap: number;
  nameScale: number;
}

export function drawPartyStyle({ random, theme }: Context): PartyStyle {
  return {
    arrangement: random.pickWeighted({ above: 70, beside: 10, inline: 12, form: 6, paragraph: 2 }),
    joinsAddress: random.drawBoolean(0.15),
    headingGap: random.drawBoolean(0.5) ? 0 : theme.font.size * random.drawUniform(0.1, 1),
    nameScale: random.drawBoolean(0.65) ? 1 : random.drawUniform(1.05, 1.4),
  };
}

/** The lines of an address, as one entity. */
export function annotateAddress(party: Party, role: Role): Span[] {
  const value = party.addressLines.join(', ');
  const annotation = role === 'recipient' ? undefined : { label: `${role}_address` as const, value };
  return party.addressLines.map((text) => ({ text, annotation }));
}

/** The supplier's name and address on one line. */
export function joinSupplierLine({ random, supplier, placeholders }: Context, extras: Inline[] = []): Inline {
  const separator = random.pickVariant('·|,|-|/|•|–').replace('/', '|');
  return joinInline([placeholders.supplier(), ...annotateAddress(supplier, 'supplier'), ...extras], separator);
}

function getParty(context: Context, role: Role): Party {
  if (role !== 'recipient') return context[role];
  const other = drawParty(context, {
    type: 'trade',
    personProbability: 0.5,
    legalFormProbability: 0.5,
    countryProbability: 0.2,
  });
  return context.random.pick([context.customer, context.customer, other, { ...other, name: context.customer.name }]);
}

function listExtraLines(context: Context, party: Party, role: Role): Inline[] {
  const { random, theme } = context;
  const isSupplier = role === 'supplier';
  const contacts = drawPresence(context, isSupplier ? 0.7 : 0.27)
    ? listContactLines(context, party, isSupplier ? 0.75 : 0.5)
    : [];
  const identifiers: Inline[] = [];
  const needsTaxId = ['es', 'it', 'pl', 'pt', 'cs', 'ro', 'hu'].includes(context.region.language);
  if (
    role !== 'recipient' &&
    drawPresence(context, needsTaxId ? 0.95 : isSupplier ? 0.42 : party.isPerson ? 0.04 : 0.27)
  ) {
    const pair = drawTaxIdPair(context, party);
    identifiers.push(random.drawBoolean(0.06) ? pair[1] : joinKeyValue(pair, theme.colon));
  }
  if (drawPresence(context, isSupplier ? 0.15 : 0.03)) identifiers.push(drawRegistration(context));
  if (isSupplier && context.iban && drawPresence(context, 0.06))
    identifiers.push([`IBAN${theme.colon}`, context.placeholders.iban()]);
  return random.drawBoolean(0.55) ? [...contacts, ...identifiers] : [...identifiers, ...contacts];
}

/** An address as one pair, or as a pair each for the street, the postal code and the city. */
function listAddressPairs(context: Context, lines: readonly Span[]): KeyValue[] {
  const { random, wording } = context;
  const match = lines.length === 2 && /^([\d-]+) (\D+)$/.exec(lines[1].text);
  if (!match || !wording.addressKeys || random.drawBoolean(0.4))
    return [[drawKey(context, 'address'), joinInline(lines, ',')]];
  const values = [lines[0], { ...lines[1], text: match[1] }, { ...lines[1], text: match[2] }];
  return random
    .pickVariant(wording.addressKeys)
    .split(';')
    .map((key, index) => [key, values[index]]);
}

/** With `probability`, the numbers that precede a party's name. */
function listIdentifierPairs(context: Context, party: Party, role: Role, probability: number): KeyValue[] {
  const { random, placeholders } = context;
  if (!random.drawBoolean(probability)) return [];
  const pairs: KeyValue[] = [
    [drawKey(context, 'shortNumber'), placeholders.code()],
    [random.pickVariant('ID|GLN'), placeholders.id()],
    role === 'recipient' ? [drawKey(context, 'otherNumber'), placeholders.code()] : drawTaxIdPair(context, party),
  ];
  return random.shuffled(pairs).slice(0, random.drawInteger(1, 3));
}

export interface PartyBlockOptions {
  role: Role;
  style: PartyStyle;
  hasHeading: boolean;
  /** False where a logo has the name. */
  hasName: boolean;
  maxWidth: number;
  alignment: Alignment;
}

export function layoutParty(context: Context, options: PartyBlockOptions): Block {
  const { random, theme } = context;
  const { role, style, hasHeading, maxWidth, alignment } = options;
  const party = getParty(context, role);
  const font = role === 'supplier' && !hasHeading && random.drawBoolean(0.3) ? theme.smallFont : theme.font;
  const headingKey = ({ supplier: 'supplierHeading', customer: 'customerHeading', recipient: 'shipHeading' } as const)[
    role
  ];
  const { thirdPartyHeading } = context.wording;
  const isThirdParty =
    role === 'recipient' && !!thirdPartyHeading && party.name !== context.customer.name && random.drawBoolean(0.6);
  const isRunning = style.arrangement === 'inline' || style.arrangement === 'paragraph';
  const heading =
    hasHeading &&
    appendColon(
      isThirdParty ? random.pickUniform(thirdPartyHeading) : drawKey(context, headingKey),
      theme.colon || (isRunning ? ':' : ''),
    );
  const honorific = role !== 'supplier' && party.isPerson && random.drawBoolean(0.2) && pickKey(context, 'honorific');
  const name = options.hasName && (role === 'recipient' ? party.name : annotateText(party.name, role));
  const addressLines = random.drawBoolean(role === 'customer' && hasHeading ? 0.86 : 0.96)
    ? annotateAddress(party, role)
    : [];
  const address =
    style.joinsAddress && addressLines.length > 0
      ? [joinInline(addressLines, random.pickVariant(',|,|-'))]
      : addressLines;
  const extras = listExtraLines(context, party, role);
  const hasContact = !party.isPerson && random.drawBoolean(role === 'supplier' ? 0.12 : 0.3);
  const department =
    !party.isPerson &&
    context.wording.department &&
    random.drawBoolean(0.16) &&
    random.pickVariant(context.wording.department);
  const contact = hasContact
    ? [
        role !== 'supplier' &&
          random.drawBoolean(0.5) &&
          pickKey(context, random.drawBoolean(0.65) ? 'attention' : 'honorific'),
        party.contactName,
      ]
    : department;

  if (hasHeading && style.arrangement === 'form') {
    const hasNameKey = random.drawBoolean(0.75);
    const pairs: KeyValue[] = [[drawKey(context, hasNameKey ? 'name' : headingKey), name]];
    if (addressLines.length > 0) pairs.push(...listAddressPairs(context, addressLines));
    if (role !== 'recipient' && random.drawBoolean(0.6))
      pairs.splice(random.pick([1, pairs.length]), 0, drawTaxIdPair(context, party));
    if (hasContact) pairs.push([drawKey(context, 'contact'), party.contactName]);
    if (random.drawBoolean(0.4)) pairs.push([drawKey(context, 'phone'), party.phone]);
    if (random.drawBoolean(0.4)) pairs.push([drawKey(context, 'email'), party.email]);
    if (hasNameKey) pairs.unshift(...listIdentifierPairs(context, party, role, 0.45));
    const body = layoutKeyValues(random, pairs, {
      style: random.pick(['columns', 'inline']),
      font,
      colon: theme.colon || ':',
      maxWidth,
      alignment: START,
    });
    return stackBlocks([hasNameKey && layoutText(heading, font, maxWidth), body], style.headingGap);
  }
  if (style.arrangement === 'paragraph')
    return layoutText([heading, joinInline([name, ...addressLines, ...extras], ',')], font, maxWidth, alignment);

  const isBeside = heading && style.arrangement === 'beside';
  const isInline = heading && style.arrangement === 'inline';
  const width = isBeside ? maxWidth * 0.75 : maxWidth;
  const bodyAlignment = isBeside ? START : alignment;
  const layout = (lines: Inline[]): Block => layoutLines(lines, font, width, bodyAlignment);
  const hasHonorificLine = context.language === 'de' && random.drawBoolean(0.5);
  const contactPosition = isInline
    ? 'after'
    : random.pickWeighted({ after: 6, before: context.language === 'en' ? 3 : 1, last: 1.5 });
  const nameFont = emboldenFont(
    scaleFont(font, style.nameScale * (role === 'supplier' && !hasHeading && random.drawBoolean(0.35) ? 1.3 : 1)),
  );
  const taxIdLeads = extras.length > 0 && random.drawBoolean(context.language === 'es' ? 0.4 : 0.06);
  const main = stackBlocks(
    [
      layout([
        role === 'customer' && random.drawBoolean(0.04) && context.placeholders.code(),
        contactPosition === 'before' && contact,
        hasHonorificLine && !isInline && honorific,
      ]),
      layoutText([isInline && heading, !hasHonorificLine && honorific, name], nameFont, width, bodyAlignment),
      layout([
        hasContact && department,
        contactPosition === 'after' && contact,
        taxIdLeads && extras.shift(),
        ...address,
        contactPosition === 'last' && contact,
      ]),
    ],
    0,
    bodyAlignment,
  );
  const body = stackBlocks([main, layout(extras)], random.drawBoolean(0.3) ? font.size : 0, bodyAlignment);
  if (!heading || isInline) return body;
  const headingBlock = layoutText(
    heading,
    scaleFont(font, style.nameScale > 1.2 ? 0.85 : 1),
    isBeside ? maxWidth * 0.3 : maxWidth,
    bodyAlignment,
  );
  return isBeside
    ? shrinkBlock(joinBlocks([headingBlock, body], font.size + style.headingGap * 2), maxWidth)
    : stackBlocks(
        [
          headingBlock,
          stackBlocks(
            [layout(listIdentifierPairs(context, party, role, 0.1).map((pair) => joinKeyValue(pair, ':'))), body],
            0,
            alignment,
          ),
        ],
        style.headingGap,
        alignment,
      );
}

/** The supplier's name in large type, sometimes with a tagline. */
export function layoutLogo(context: Context, usesBrand: boolean, maxWidth: number, alignment: Alignment): Block {
  const { random, theme, supplier, wording } = context;
  const name = applyCase(
    usesBrand ? supplier.brand : supplier.name,
    random.pickWeighted({ original: 7, upper: 2.5, lower: 0.5 }),
  );
  // An image placeholder, or a monogram.
  if (usesBrand && random.drawBoolean(0.1))
    return layoutText(random.pick(['LOGO', 'Your Logo', name[0]]), scaleFont(theme.font, 2), maxWidth);
  const logo = layoutText(
    annotateText(name, 'supplier', supplier.name),
    emboldenFont(scaleFont(theme.font, random.drawUniform(1.3, 2.7))),
    maxWidth,
    alignment,
  );
  const hasTagline = random.drawBoolean(0.22);
  const tagline =
    hasTagline &&
    random
      .pickUniform(random.drawBoolean(0.5) ? wording.trade : wording.groups)
      .replace('~', '')
      .replace(/\{\w+\}/g, '');
  return stackBlocks([logo, layoutText(tagline, theme.smallFont, maxWidth, alignment)], 0, alignment);
}
