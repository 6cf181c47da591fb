import { expect, it } from 'vitest';
import { makePdf, read, stream, texts } from './helpers.js';
import { showText } from './pdf-helpers.js';

/** Nests `content` in the elements of a `path` such as `a/b`. */
const nest = (path, ...content) =>
  path.split('/').reduceRight((inner, tag) => `<x:${tag}>${inner}</x:${tag.split(' ')[0]}>`, content.join(''));

const CII = nest(
  'CrossIndustryInvoice',
  nest('ExchangedDocument', nest('ID', '007'), nest('IssueDateTime/DateTimeString format="102"', '20250301')),
  nest(
    'SupplyChainTradeTransaction',
    nest(
      'IncludedSupplyChainTradeLineItem',
      nest('SpecifiedTradeProduct/Name', 'Screws'),
      nest(
        'SpecifiedLineTradeAgreement/NetPriceProductTradePrice',
        nest('ChargeAmount', '5.00'),
        nest('BasisQuantity', '100'),
      ),
      nest('SpecifiedLineTradeDelivery/BilledQuantity', '2000'),
      nest('SpecifiedLineTradeSettlement/SpecifiedTradeSettlementLineMonetarySummation/LineTotalAmount', '100.00'),
    ),
    nest(
      'ApplicableHeaderTradeAgreement',
      nest(
        'SellerTradeParty',
        nest('Name', 'Köhler &amp; Co'),
        nest(
          'PostalTradeAddress',
          nest('PostcodeCode', '10115'),
          nest('LineOne', 'Ring 1'),
          nest('CityName', 'Berlin'),
        ),
        nest('SpecifiedTaxRegistration/ID schemeID="FC"', '12/345'),
        nest('SpecifiedTaxRegistration/ID schemeID="VA"', 'DE123456789'),
      ),
      nest('BuyerTradeParty/Name', 'Ames Ltd'),
    ),
    nest(
      'ApplicableHeaderTradeSettlement',
      nest('InvoiceCurrencyCode', 'EUR'),
      nest('SpecifiedTradePaymentTerms/DueDateDateTime/DateTimeString', '20250331'),
      nest(
        'SpecifiedTradeSettlementHeaderMonetarySummation',
        nest('TaxBasisTotalAmount', '100.00'),
        nest('TaxTotalAmount currencyID="GBP"', '16.00'),
        nest('TaxTotalAmount currencyID="EUR"', '19.00'),
        nest('GrandTotalAmount', '119.00'),
        nest('DuePayableAmount', '0'),
      ),
    ),
  ),
);

const ZUGFERD_1 = CII.replaceAll('CrossIndustryInvoice', 'CrossIndustryDocument')
  .replaceAll(':ExchangedDocument', ':HeaderExchangedDocument')
  .replaceAll(':SupplyChainTradeTransaction', ':SpecifiedSupplyChainTradeTransaction')
  .replace(/(Applicable|Specified)(Header|Line)Trade/g, '$1SupplyChainTrade')
  .replace(/(Header|Line)Monetary/g, 'Monetary');

const UBL = nest(
  'Invoice',
  nest('ID', '007'),
  nest('IssueDate', '2025-03-01'),
  nest('DueDate', '2025-03-31'),
  nest('DocumentCurrencyCode', 'EUR'),
  nest(
    'AccountingSupplierParty/Party',
    nest('PartyName/Name', 'Trading name'),
    nest('PostalAddress', nest('StreetName', 'Ring 1'), nest('CityName', 'Berlin'), nest('PostalZone', '10115')),
    nest('PartyTaxScheme', nest('CompanyID', 'DE123456789'), nest('TaxScheme/ID', 'VAT')),
    nest('PartyLegalEntity/RegistrationName', 'Köhler &amp; Co'),
  ),
  nest('AccountingCustomerParty/Party/PartyName/Name', 'Ames Ltd'),
  nest('TaxTotal/TaxAmount currencyID="EUR"', '19.00'),
  nest(
    'LegalMonetaryTotal',
    nest('TaxExclusiveAmount', '100.00'),
    nest('TaxInclusiveAmount', '119.00'),
    nest('PayableAmount', '0'),
  ),
  nest(
    'InvoiceLine',
    nest('InvoicedQuantity', '2000'),
    nest('LineExtensionAmount', '100.00'),
    nest('Item/Name', 'Screws'),
    nest('Price/PriceAmount', '0.05'),
  ),
);
const UBL_CREDIT_NOTE = UBL.replaceAll('Invoiced', 'Credited').replaceAll('Invoice', 'CreditNote');

function attach(...files) {
  const names = files.map((_, i) => `(${i}.xml) << /Type /Filespec /F (${i}.xml) /EF << /F ${4 + i} 0 R >> >>`);
  return makePdf([{ content: showText('Printed') }], {
    objects: files.map((xml) => stream('/Type /EmbeddedFile', Buffer.from(xml).toString('latin1'))),
    catalog: `/Names << /EmbeddedFiles << /Names [${names.join(' ')}] >> >>`,
  });
}

const toRecord = (fields) => Object.fromEntries(fields.map(({ key, value }) => [key, value]));

it.each([
  ['CII', 'cii', CII],
  ['ZUGFeRD 1', 'cii', ZUGFERD_1],
  ['a UBL invoice', 'ubl', UBL],
  ['a UBL credit note', 'ubl', UBL_CREDIT_NOTE],
])('reads %s after an unrelated attachment', async (_, format, xml) => {
  const { embeddedInvoice } = await read(attach('<Invoice><Note/></Invoice>', `\ufeff<?xml version="1.0"?>\n${xml}`));
  expect(embeddedInvoice.format).toBe(format);
  expect(toRecord(embeddedInvoice.fields)).toEqual({
    supplier: 'Köhler & Co',
    customer: 'Ames Ltd',
    invoice_number: '007',
    date: '2025-03-01',
    due_date: '2025-03-31',
    currency: 'EUR',
    subtotal: 100,
    tax: 19,
    total: 119,
    amount_due: 0,
    supplier_address: 'Ring 1, 10115 Berlin',
    supplier_tax_id: 'DE123456789',
  });
  expect(embeddedInvoice.items.map(toRecord)).toEqual([
    { description: 'Screws', quantity: 2000, unit_price: 0.05, amount: 100 },
  ]);
});

it.each([
  ['is truncated', CII.slice(0, -200), {}],
  ['is not XML', '\0\x01', {}],
  ['is switched off', CII, { embeddedXml: false }],
])('reads only the pages if the attachment %s', async (_, xml, options) => {
  const document = await read(attach(xml), options);
  expect([document.embeddedInvoice, ...texts(document.pages[0])]).toEqual([undefined, 'Printed']);
});
