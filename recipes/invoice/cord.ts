// Converts CORD's annotations to the labels of the invoice model.
import { loadDataset } from '@relayout/datasets';
import { type Document, makeEntity } from '@relayout/document';

const LABELS: Record<string, string> = {
  'menu.nm': 'item.description',
  'menu.cnt': 'item.quantity',
  'menu.unitprice': 'item.unit_price',
  'menu.price': 'item.amount',
  'sub_total.subtotal_price': 'subtotal',
  'sub_total.tax_price': 'tax',
  'sub_total.discount_price': 'adjustment',
  'sub_total.service_price': 'adjustment',
  'total.total_price': 'total',
  'total.cashprice': 'paid',
  'total.creditcardprice': 'paid',
  'total.emoneyprice': 'paid',
};

/** Loads the training receipts. A CORD entity includes its printed key, so a number keeps only its last word with a digit. */
export async function loadCordReceipts(path: string): Promise<Document[]> {
  const { splits } = await loadDataset(path);
  return (splits.train ?? []).map(({ source, pages, entities = [] }) => ({
    source,
    pages,
    entities: entities.flatMap(({ id, label: cordLabel, page, words: allWords }) => {
      const label = LABELS[cordLabel];
      const words =
        label === 'item.description'
          ? allWords
          : allWords.filter((word) => /\d/.test(pages[page].words[word].text)).slice(-1);
      return label && words.length > 0 ? makeEntity(pages[page], { id, label, page, words }) : [];
    }),
  }));
}
