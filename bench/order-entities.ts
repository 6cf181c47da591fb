// Usage: tsx bench/order-entities.ts DATASET...
// The ratio of training entities whose words stay together and in order, which is all that BIO tags can recover.
import { algorithm1, type Box, readingOrder } from '@relayout/axg-tree';
import { loadDataset } from '@relayout/datasets';
import { checkEntitiesContiguous, sortByRows } from './order-tools.js';

const ORDERS: Record<string, (boxes: Box[]) => number[]> = {
  'row sort': sortByRows,
  'Algorithm 1': (boxes) => algorithm1(boxes, { alpha: 0.5 }),
  'gap tree': (boxes) => readingOrder(boxes, { detectTables: false }),
};

for (const path of process.argv.slice(2)) {
  const { train = [] } = (await loadDataset(path)).splits;
  for (const [name, order] of Object.entries(ORDERS)) {
    const formatRatio = (documents: typeof train): string => {
      const contiguous = documents.flatMap((document) => checkEntitiesContiguous(document, order));
      return `${((100 * contiguous.filter(Boolean).length) / contiguous.length).toFixed(1)}% of ${contiguous.length}`;
    };
    // The weights have seen the even-numbered receipts.
    console.log(
      `${path}\t${name}\t${formatRatio(train)}\todd pages: ${formatRatio(train.filter((_, i) => i % 2 === 1))}`,
    );
  }
}
