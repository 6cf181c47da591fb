import type { Variants } from '../sampler.js';

/**
 * The phrases of one language. A phrase can contain the placeholders that `content/templates.ts` defines, such as
 * `{date}`.
 */
export type Wording = Record<WordingKey, Variants> & Partial<Record<OptionalKey, Variants>>;

export type WordingKey = TitleKey | HeaderKey | PartyKey | ColumnKey | TotalKey | SentenceKey | ReceiptKey | CatalogKey;

/**
 * Phrases that only some languages have. A variant of `otherTables` or `meterTable` is a list of
 * `heading=template` columns separated by `;`, and a variant of `stayInfo` is one such pair. `addressKeys` has
 * the keys of the street, the postal code and the city, separated by `;`.
 */
type OptionalKey =
  | 'department'
  | 'totalRemark'
  | 'otherTables'
  | 'meterTable'
  | 'stayInfo'
  | 'addressKeys'
  | 'slogans'
  | 'aisles'
  | 'ownerKeys'
  | 'signatureKeys'
  | 'loyalty'
  | 'banners'
  | 'thirdPartyHeading';

type TitleKey = 'title' | 'creditTitle' | 'billTitle' | 'receiptTitle' | 'otherTitle' | 'heading' | 'stamp' | 'page';

/** The `other…` keys introduce distractors: values that have no label. */
type HeaderKey =
  | 'number'
  | 'creditNumber'
  | 'receiptNumber'
  | 'shortNumber'
  | 'date'
  | 'shortDate'
  | 'dueDate'
  | 'orderNumber'
  | 'otherNumber'
  | 'originalNumber'
  | 'otherDate'
  | 'period'
  | 'contact'
  | 'terms'
  | 'termsValue'
  | 'method'
  | 'methodValue'
  | 'currency';

type PartyKey =
  | 'supplierHeading'
  | 'customerHeading'
  | 'shipHeading'
  | 'name'
  | 'address'
  | 'attention'
  | 'honorific'
  | 'taxId'
  | 'customerTaxId'
  | 'registration'
  | 'phone'
  | 'email'
  | 'bankHeading'
  | 'bank'
  | 'account'
  | 'holder'
  | 'reference';

type ColumnKey =
  | 'position'
  | 'code'
  | 'description'
  | 'quantity'
  | 'hours'
  | 'unit'
  | 'unitPrice'
  | 'discount'
  | 'taxRate'
  | 'taxAmount'
  | 'amount'
  | 'gross'
  | 'goodsUnit'
  | 'serviceUnit';

type TotalKey =
  | 'itemsTotal'
  | 'subtotal'
  | 'tax'
  | 'taxTotal'
  | 'taxIncluded'
  | 'taxBase'
  | 'total'
  | 'creditTotal'
  | 'paid'
  | 'amountDue'
  | 'rebate'
  | 'shipping'
  | 'fee'
  | 'rounding'
  | 'tip'
  | 'withholding'
  | 'previousBalance'
  | 'carriedForward'
  | 'otherAmount';

type SentenceKey =
  'salutation' | 'intro' | 'payment' | 'closing' | 'exemption' | 'legal' | 'notes' | 'signature' | 'prose';

type ReceiptKey = 'receiptTotal' | 'cash' | 'card' | 'change' | 'tillInfo' | 'itemCount' | 'thanks';

/** `trade`, `shop` and `restaurant` are parts of business names; the other keys are item descriptions. */
type CatalogKey =
  | 'trade'
  | 'shop'
  | 'restaurant'
  | 'services'
  | 'goods'
  | 'details'
  | 'groups'
  | 'utility'
  | 'hotel'
  | 'groceries'
  | 'dishes'
  | 'fuel'
  | 'tickets';
