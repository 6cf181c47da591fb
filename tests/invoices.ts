import { Random } from '@relayout/utils';
import { createPage } from '../packages/fields/test/page.js';

const SUPPLIERS = ['Acme Tools', 'Birch Paper', 'Corvid Ink', 'Dune Office'];
const GOODS = ['Blue pens', 'Stapler', 'Desk lamp', 'Folders', '=SUM(A1)', 'Tape'];

/** A made-up invoice, printed in the German way, and its values as a spreadsheet would hold them. */
export function invoice(seed) {
  const random = new Random(seed);
  const euros = (sum) => sum.toLocaleString('de-DE', { minimumFractionDigits: 2 });
  const date = new Date(Date.UTC(2020, 0, 1 + random.int(700))).toISOString().slice(0, 10);
  const items = random
    .shuffled(GOODS)
    .slice(0, 2 + random.int(2))
    .map((name) => ({ name, price: (100 + random.int(200_000)) / 4 }));
  const total = items.reduce((sum, { price }) => sum + price, 0);
  const values = { supplier: SUPPLIERS[seed % 4], number: `R${1000 + random.int(9000)}`, date, total };
  const page = createPage(
    values.supplier,
    '',
    `Invoice ${values.number}          Date ${date.split('-').reverse().join('/')}`,
    '',
    'Goods                       Price',
    ...items.map(({ name, price }) => name.padEnd(28) + euros(price)),
    '',
    `${'Total'.padEnd(28)}${euros(total)}`,
  );
  return { page, values, items };
}
