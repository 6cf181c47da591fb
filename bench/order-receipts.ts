// Usage: tsx bench/order-receipts.ts CORD_R > DIRECTORY/receipt-word.jsonl
// Makes a reading-order set from every second training receipt. Receipts are read by row, so the labels are a row
// sort, kept only where it breaks no entity.
import { loadDataset } from '@relayout/datasets';
import { checkEntitiesContiguous, getReadableBoxes, sortByRows } from './order-tools.js';

const { train = [] } = (await loadDataset(process.argv[2])).splits;
for (const document of train.filter((_, i) => i % 2 === 0)) {
  if (!checkEntitiesContiguous(document, sortByRows).every(Boolean)) continue;
  const boxes = getReadableBoxes(document.pages[0]);
  const order = sortByRows(boxes);
  console.log(JSON.stringify({ boxes, edges: order.slice(1).map((next, i) => [order[i], next]) }));
}
