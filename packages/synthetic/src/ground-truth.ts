import { type Document, type Entity, type Field, makeEntity, type Page } from '@relayout/document';
import type { Invoice } from './content/invoice.js';
import { type Annotation, FIELD_LABELS, ITEM_LABELS } from './labels.js';
import type { Block } from './layout/block.js';
import { splitVariants } from './sampler.js';

function showsCurrency({ formats }: Invoice, pages: readonly Block[]): boolean {
  const markers = new Set(
    [formats.currency.code, ...splitVariants(formats.currency.markers)].map((marker) => marker.toUpperCase()),
  );
  const isMarker = (text: string): boolean => {
    const letters = text
      .toUpperCase()
      .replace(/^[(-]+|[),:]+$/g, '')
      .replace(/\d([\d.,'’]*\d)?-?/, '');
    return markers.has(letters) || markers.has(letters.replace(/\.$|\/\w+$/, ''));
  };
  return pages.some(({ tokens }) => tokens.some(({ text }) => isMarker(text)));
}

/** The true values of what `pages` show. A field that they do not show is null. */
export function collectFields(invoice: Invoice, pages: readonly Block[]): Pick<Document, 'fields' | 'items'> {
  const annotations = [...new Set(pages.flatMap(({ tokens }) => tokens.flatMap(({ annotation }) => annotation ?? [])))];
  const findValue = (candidates: readonly Annotation[], label: string): Field['value'] =>
    candidates.find((annotation) => annotation.label === label)?.value ?? null;
  const hasTaxParts = annotations.some(({ label }) => label === 'tax_part');
  const fields: Field[] = FIELD_LABELS.map((key) => ({
    key,
    value: key === 'tax' && hasTaxParts ? invoice.tax : findValue(annotations, key),
  }));
  fields.push({
    key: 'currency',
    value: annotations.length > 0 && showsCurrency(invoice, pages) ? invoice.formats.currency.code : null,
  });
  const annotationsByItem = Map.groupBy(
    annotations.filter(({ itemIndex }) => itemIndex !== undefined),
    ({ itemIndex }) => itemIndex,
  );
  const items = [...annotationsByItem.values()].map((cells) =>
    ITEM_LABELS.map((label) => ({ key: label.slice('item.'.length), value: findValue(cells, label) })),
  );
  return { fields, items };
}

/** Converts laid-out pages to a document's pages and entities, with `scale` units to the point. */
export function collectPages(blocks: readonly Block[], scale: number): Pick<Document, 'pages' | 'entities'> {
  const convert = (length: number): number => Math.round(length * scale * 100) / 100;
  const entities: Entity[] = [];
  const pages = blocks.map(({ width, height, tokens }, pageIndex) => {
    const page: Page = {
      width: convert(width),
      height: convert(height),
      words: tokens.map(({ text, x, y, width, height }) => ({
        text,
        box: [convert(x), convert(y), convert(x + width), convert(y + height)],
      })),
    };
    for (const [annotation, words] of Map.groupBy(tokens.keys(), (index) => tokens[index].annotation)) {
      if (annotation)
        entities.push(makeEntity(page, { id: entities.length, label: annotation.label, page: pageIndex, words }));
    }
    return page;
  });
  return { pages, entities };
}
