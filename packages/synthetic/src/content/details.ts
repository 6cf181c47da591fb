import { appendColon, type KeyValue } from '../layout/key-values.js';
import { annotateText, type Inline } from '../layout/text.js';
import { annotateIban, createPlaceholders, type Invoice } from './invoice.js';
import { pickKey } from './locale.js';
import type { Party } from './parties.js';
import { fillPlainTemplate } from './templates.js';

export function drawTaxIdPair(invoice: Invoice, party: Party): KeyValue {
  const { random, region, supplier } = invoice;
  const key =
    region.taxIdKeys && random.drawBoolean(0.9) ? random.pickVariant(region.taxIdKeys) : pickKey(invoice, 'taxId');
  return [key, party === supplier ? annotateText(party.taxId, 'supplier_tax_id') : party.taxId];
}

/** A line from the company register, such as a company number or a director. */
export function drawRegistration(invoice: Invoice): string {
  const { random, region, wording, day } = invoice;
  return fillPlainTemplate(
    invoice,
    random.fillPattern(random.pickVariant(region.registration ?? wording.registration)),
    day,
  );
}

/** The telephone number, email address and website of `party`, each with `probability`. */
export function listContactLines(invoice: Invoice, party: Party, probability: number): Inline[] {
  const { random } = invoice;
  const hasKeys = random.drawBoolean(0.55);
  const colon = random.drawBoolean(0.75) ? ':' : '';
  const lines: Inline[] = [
    random.drawBoolean(probability) && [
      (hasKeys || random.drawBoolean(0.4)) && appendColon(pickKey(invoice, 'phone'), colon),
      party.phone,
    ],
    random.drawBoolean(probability * 0.15) && [`Fax${colon}`, party.phone.slice(0, -2) + random.fillPattern('##')],
    random.drawBoolean(probability) && [hasKeys && appendColon(pickKey(invoice, 'email'), colon), party.email],
    random.drawBoolean(probability * 0.55) && [hasKeys && random.drawBoolean(0.4) && `Web${colon}`, party.website],
  ];
  return lines.filter(Boolean);
}

function drawBankName(invoice: Invoice): string {
  return fillPlainTemplate(invoice, invoice.random.pickVariant(invoice.region.banks), invoice.day);
}

export function listBankPairs(invoice: Invoice, hasReference: boolean): KeyValue[] {
  const { random, region, iban } = invoice;
  const placeholders = createPlaceholders(invoice);
  const pairs: KeyValue[] = [];
  if (random.drawBoolean(0.7))
    pairs.push([random.drawBoolean(0.7) ? pickKey(invoice, 'bank') : '', drawBankName(invoice)]);
  if (random.drawBoolean(0.35)) pairs.splice(random.int(2), 0, [pickKey(invoice, 'holder'), placeholders.supplier()]);
  if (!iban || random.drawBoolean(region.bankCodes ? 0.35 : 0.05)) {
    if (region.bankCodes) pairs.push(['', random.fillPattern(random.pickVariant(region.bankCodes))]);
    pairs.push([
      pickKey(invoice, 'account'),
      random.fillPattern(random.pickVariant('########|##########|############|####-####-##')),
    ]);
  }
  if (iban) pairs.push([random.drawBoolean(0.9) ? 'IBAN' : pickKey(invoice, 'account'), annotateIban(invoice)]);
  if (random.drawBoolean(iban ? 0.7 : 0.25)) {
    pairs.push([
      random.pickVariant('BIC|BIC|SWIFT|BIC/SWIFT|SWIFT Code'),
      random.fillPattern(`????${region.country}?${random.pickVariant('?|?XXX|1???')}`),
    ]);
  }
  if (hasReference)
    pairs.push([
      pickKey(invoice, 'reference'),
      random.drawBoolean(0.7)
        ? placeholders.number()
        : random.fillPattern(random.pickVariant('RF## #### ####|%#########|+++###/####/#####+++')),
    ]);
  return pairs;
}
