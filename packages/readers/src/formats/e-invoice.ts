// The XML invoices of EN 16931: UN/CEFACT Cross Industry Invoice (Factur-X, ZUGFeRD, XRechnung) and OASIS UBL.
import type { EmbeddedInvoice, Field } from '@relayout/document';
import { InputError } from '@relayout/utils';
import type { Element } from 'domhandler';
import { textContent } from 'domutils';
import { decodeText } from './decode-text.js';
import { getChildElements, parseMarkup } from './markup.js';

type Value = string | number | undefined;
type Values = Record<string, Value>;

/** The elements at `path`, such as `Party/Name`. A step may list alternatives, in order of preference: `Name|Description`. */
function selectAll(parent: Element | undefined, path: string): Element[] {
  let elements = parent ? [parent] : [];
  for (const step of path.split('/'))
    elements = elements.flatMap((element) => step.split('|').flatMap((name) => getChildElements(element, name)));
  return elements;
}

const select = (parent: Element | undefined, path: string): Element | undefined => selectAll(parent, path)[0];
const getText = (element?: Element): string => (element ? textContent(element).replace(/\s+/g, ' ').trim() : '');
const selectText = (parent: Element | undefined, path: string): string | undefined =>
  selectAll(parent, path).map(getText).find(Boolean);

function parseDecimal(text = ''): number | undefined {
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : undefined;
}

const selectNumber = (parent: Element | undefined, path: string): number | undefined =>
  parseDecimal(selectText(parent, path));

/** `YYYYMMDD` (CII's format 102) or an XML Schema date, as `YYYY-MM-DD`. */
function selectDate(parent: Element | undefined, path: string): string | undefined {
  return /^(\d{4})-?(0[1-9]|1[0-2])-?(0[1-9]|[12]\d|3[01])/
    .exec(selectText(parent, path) ?? '')
    ?.slice(1)
    .join('-');
}

/** The tax total in the invoice's currency. A second one may be given in the accounting currency. */
function selectTax(parent: Element | undefined, path: string, currency?: string): number | undefined {
  const amounts = selectAll(parent, path);
  return parseDecimal(getText(amounts.find(({ attribs }) => attribs.currencyID === currency) ?? amounts[0]));
}

function formatAddress(address: Element | undefined, lines: readonly string[]): string {
  const formatLine = (paths: string): string =>
    paths
      .split(' ')
      .flatMap((path) => selectText(address, path) ?? [])
      .join(' ');
  return lines.map(formatLine).filter(Boolean).join(', ');
}

/** The price of one unit, from a price that is given for `baseQuantity` units. */
function getUnitPrice(price?: number, baseQuantity?: number): number | undefined {
  return price !== undefined && baseQuantity ? Number((price / baseQuantity).toPrecision(12)) : price;
}

const findIban = (accounts: readonly Element[]): Value =>
  accounts.map((account) => getText(account).replaceAll(' ', '')).find((id) => /^[A-Z]{2}\d\d[A-Z\d]{11,30}$/.test(id));

const CII_ADDRESS = ['LineOne', 'LineTwo', 'LineThree', 'PostcodeCode CityName', 'CountryID'];
const UBL_ADDRESS = [
  'StreetName BuildingNumber',
  'AdditionalStreetName',
  'AddressLine/Line',
  'PostalZone CityName',
  'Country/IdentificationCode',
];

/** In each pair of alternatives, the second is the name in ZUGFeRD 1. */
function readCii(root: Element): { header: Values; items: Values[] } {
  const document = select(root, 'ExchangedDocument|HeaderExchangedDocument');
  const transaction = select(root, 'SupplyChainTradeTransaction|SpecifiedSupplyChainTradeTransaction');
  const agreement = select(transaction, 'ApplicableHeaderTradeAgreement|ApplicableSupplyChainTradeAgreement');
  const settlement = select(transaction, 'ApplicableHeaderTradeSettlement|ApplicableSupplyChainTradeSettlement');
  const totals = select(
    settlement,
    'SpecifiedTradeSettlementHeaderMonetarySummation|SpecifiedTradeSettlementMonetarySummation',
  );
  const taxIds = selectAll(agreement, 'SellerTradeParty/SpecifiedTaxRegistration/ID');
  const currency = selectText(settlement, 'InvoiceCurrencyCode');
  const header = {
    supplier: selectText(agreement, 'SellerTradeParty/Name'),
    customer: selectText(agreement, 'BuyerTradeParty/Name'),
    invoice_number: selectText(document, 'ID'),
    date: selectDate(document, 'IssueDateTime'),
    due_date: selectDate(settlement, 'SpecifiedTradePaymentTerms/DueDateDateTime'),
    currency,
    subtotal: selectNumber(totals, 'TaxBasisTotalAmount'),
    tax: selectTax(totals, 'TaxTotalAmount', currency),
    total: selectNumber(totals, 'GrandTotalAmount'),
    amount_due: selectNumber(totals, 'DuePayableAmount'),
    order_number: selectText(agreement, 'BuyerOrderReferencedDocument/IssuerAssignedID|ID'),
    supplier_address: formatAddress(select(agreement, 'SellerTradeParty/PostalTradeAddress'), CII_ADDRESS),
    customer_address: formatAddress(select(agreement, 'BuyerTradeParty/PostalTradeAddress'), CII_ADDRESS),
    supplier_tax_id: getText(taxIds.find(({ attribs }) => attribs.schemeID === 'VA') ?? taxIds[0]),
    iban: findIban(
      selectAll(settlement, 'SpecifiedTradeSettlementPaymentMeans/PayeePartyCreditorFinancialAccount/IBANID'),
    ),
  };
  const items = selectAll(transaction, 'IncludedSupplyChainTradeLineItem').map((item) => {
    const price = select(
      item,
      'SpecifiedLineTradeAgreement|SpecifiedSupplyChainTradeAgreement/NetPriceProductTradePrice',
    );
    const lineSettlement = select(item, 'SpecifiedLineTradeSettlement|SpecifiedSupplyChainTradeSettlement');
    return {
      description: selectText(item, 'SpecifiedTradeProduct/Name|Description'),
      quantity: selectNumber(item, 'SpecifiedLineTradeDelivery|SpecifiedSupplyChainTradeDelivery/BilledQuantity'),
      unit_price: getUnitPrice(selectNumber(price, 'ChargeAmount'), selectNumber(price, 'BasisQuantity')),
      amount: selectNumber(
        lineSettlement,
        'SpecifiedTradeSettlementLineMonetarySummation|SpecifiedTradeSettlementMonetarySummation/LineTotalAmount',
      ),
    };
  });
  return { header, items };
}

function readUbl(root: Element): { header: Values; items: Values[] } {
  const [supplier, customer] = ['Supplier', 'Customer'].map((role) => select(root, `Accounting${role}Party/Party`));
  const namePath = 'PartyLegalEntity|PartyName/RegistrationName|Name';
  const totals = select(root, 'LegalMonetaryTotal');
  const taxSchemes = selectAll(supplier, 'PartyTaxScheme');
  const currency = selectText(root, 'DocumentCurrencyCode') ?? select(totals, 'PayableAmount')?.attribs.currencyID;
  const header = {
    supplier: selectText(supplier, namePath),
    customer: selectText(customer, namePath),
    invoice_number: selectText(root, 'ID'),
    date: selectDate(root, 'IssueDate'),
    due_date: selectDate(root, 'DueDate') ?? selectDate(root, 'PaymentMeans|PaymentTerms/PaymentDueDate'),
    currency,
    subtotal: selectNumber(totals, 'TaxExclusiveAmount'),
    tax: selectTax(root, 'TaxTotal/TaxAmount', currency),
    total: selectNumber(totals, 'TaxInclusiveAmount|PayableAmount'),
    amount_due: selectNumber(totals, 'PayableAmount'),
    order_number: selectText(root, 'OrderReference/ID'),
    supplier_address: formatAddress(select(supplier, 'PostalAddress'), UBL_ADDRESS),
    customer_address: formatAddress(select(customer, 'PostalAddress'), UBL_ADDRESS),
    supplier_tax_id: selectText(
      taxSchemes.find((scheme) => selectText(scheme, 'TaxScheme/ID') === 'VAT') ?? taxSchemes[0],
      'CompanyID',
    ),
    iban: findIban(selectAll(root, 'PaymentMeans/PayeeFinancialAccount/ID')),
  };
  const items = selectAll(root, 'InvoiceLine|CreditNoteLine').map((item) => ({
    description: selectText(item, 'Item/Name|Description'),
    quantity: selectNumber(item, 'InvoicedQuantity|CreditedQuantity'),
    unit_price: getUnitPrice(selectNumber(item, 'Price/PriceAmount'), selectNumber(item, 'Price/BaseQuantity')),
    amount: selectNumber(item, 'LineExtensionAmount'),
  }));
  return { header, items };
}

const toFields = (values: Values): Field[] =>
  Object.entries(values).flatMap(([key, value]) => (value === undefined || value === '' ? [] : { key, value }));

function parseRootElement(bytes: Uint8Array): Element | undefined {
  try {
    return getChildElements(parseMarkup(decodeText(bytes) ?? '', 'attachment', true))[0];
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Parses a CII or UBL invoice or credit note. Returns undefined for other or malformed XML. */
export function parseEInvoice(bytes: Uint8Array): EmbeddedInvoice | undefined {
  const root = parseRootElement(bytes);
  if (!root || !/^(CrossIndustry(Invoice|Document)|Invoice|CreditNote)$/.test(root.name)) return undefined;
  const format = root.name.startsWith('CrossIndustry') ? 'cii' : 'ubl';
  const { header, items } = format === 'cii' ? readCii(root) : readUbl(root);
  // Both syntaxes require these. Other schemas have a root called Invoice too.
  if (header.invoice_number === undefined || header.date === undefined) return undefined;
  return { format, fields: toFields(header), items: items.map(toFields).filter((fields) => fields.length > 0) };
}
