import type { Random } from '@relayout/utils';

/** Generates the lines of an answer. */
type ValueGenerator = (random: Random) => string[];

const splitList = (items: string): string[] => items.split(', ');
const GIVEN_NAMES = splitList(
  'Ada, Boris, Chen, Dana, Emil, Farah, Grace, Hugo, Ines, Jamal, Keiko, Liam, Marta, Noor',
);
const SURNAMES = splitList('Abbott, Baker, Costa, Dubois, Evans, Fischer, Gupta, Haas, Ito, Jensen, Kim, Lopez, Novak');
const TRADES = splitList('Freight, Foods, Printing, Textiles, Optics, Paper, Tools, Research');
const STREETS = splitList('Mill Road, Oak Street, Harbor Way, Station Avenue, Park Lane, River Drive');
const TOWNS = splitList('Springfield, Fairview, Riverton, Lakewood, Greenville, Ashford, Milton');
const MONTHS = splitList('January, March, April, June, July, September, October, December');
const GOODS = splitList('copy paper, steel brackets, safety gloves, packing tape, spare filters, sample boxes');
const REMARKS = splitList(
  'Deliver to the rear entrance, Call before noon, Replaces the earlier order, Two copies are enclosed, Hold until approved',
);

const generateDigits = (random: Random, count: number): string =>
  Array.from({ length: count }, () => random.int(10)).join('');
const generatePerson: ValueGenerator = (random) => [`${random.pick(GIVEN_NAMES)} ${random.pick(SURNAMES)}`];
const generateCompany: ValueGenerator = (random) => [
  `${random.pick(SURNAMES)} ${random.pick(TRADES)} ${random.pick(['Inc.', 'Ltd', 'Co.'])}`,
];
const generateDate: ValueGenerator = (random) => {
  const [day, year] = [1 + random.int(28), 1985 + random.int(40)];
  return [random.pick([`${1 + random.int(12)}/${day}/${year}`, `${random.pick(MONTHS)} ${day}, ${year}`])];
};
const generatePhone: ValueGenerator = (random) => [`(${200 + random.int(700)}) 555-01${generateDigits(random, 2)}`];
const generateAmount: ValueGenerator = (random) => [`$${1 + random.int(990)}.${generateDigits(random, 2)}`];
const generateCode: ValueGenerator = (random) => [
  `${random.pick(['', 'A-', 'PO-', 'R'])}${generateDigits(random, 4 + random.int(3))}`,
];
const generateGoods: ValueGenerator = (random) => [`${2 + random.int(60)} ${random.pick(GOODS)}`];
const generateRemarks: ValueGenerator = (random) => random.shuffled(REMARKS).slice(0, 1 + random.int(3));
const generateAddress: ValueGenerator = (random) => [
  `${1 + random.int(400)} ${random.pick(STREETS)}`,
  `${random.pick(TOWNS)} ${generateDigits(random, 5)}`,
];

const QUESTIONS_BY_VALUE: [string, ValueGenerator][] = [
  ['Name, Requested by, Approved by, Contact person, To, From', generatePerson],
  ['Company, Supplier, Customer, Carrier', generateCompany],
  ['Date, Due date, Date received, Start date', generateDate],
  ['Phone, Fax, Telephone number', generatePhone],
  ['Total, Amount due, Unit price, Budget', generateAmount],
  ['Order number, Account, Reference, Project code', generateCode],
  ['Item, Description', generateGoods],
  ['Comments, Instructions', generateRemarks],
  ['Address, Ship to, Bill to', generateAddress],
];

export const QUESTIONS = QUESTIONS_BY_VALUE.flatMap(([names, generateValue]) =>
  splitList(names).map((name) => ({ name, generateValue })),
);
export const TITLES = splitList(
  'Purchase Order, Expense Report, Fax Cover Sheet, Shipping Request, Service Record, Sample Request Form, Change Notice',
);
export const SECTIONS = splitList('General Information, Order Details, Delivery, Payment, Approval, For Office Use');
export const FOOTERS = splitList('Page 1 of 1, Keep a copy for your records, Please print clearly, Confidential');
