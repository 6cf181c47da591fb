import { type Box, MAX_COORDINATE, mergeBoxes, type Size } from './box.js';

export interface Word {
  text: string;
  box: Box;
  /** The OCR engine's confidence, from 0 to 1. */
  confidence?: number;
}

/** An interactive form field of a PDF. */
export interface Widget {
  name: string;
  type: 'text' | 'checkbox' | 'radio' | 'choice' | 'signature';
  box: Box;
  value?: string;
  checked?: boolean;
  /** The field's tooltip (`/TU`). */
  label?: string;
}

export interface Page {
  width: number;
  height: number;
  words: Word[];
  /** The OCR engine's lines, as lists of word indices. They are the page's text segments. */
  lines?: number[][];
  /** Ruling lines, as thin boxes. */
  rules?: Box[];
  widgets?: Widget[];
  /** Path of the page image. */
  image?: string;
}

/** A labeled set of words on one page. */
export interface Entity {
  id: number;
  label: string;
  text: string;
  page: number;
  /** Empty for a gold entity that OCR lost. */
  words: number[];
  box: Box;
  score?: number;
}

/** A directed relation between two entities' ids, such as question → answer. */
export interface Link {
  from: number;
  to: number;
  score?: number;
}

/** A named value: a key and its answer, or one of the fields that a model was trained on. */
export interface Field {
  key: string;
  value: string | number | null;
  /** The value as printed. */
  text?: string;
  /** Candidate values of an ambiguous date or amount. */
  readings?: (string | number)[];
  page?: number;
  box?: Box;
  score?: number;
}

/** A question about a document, with all accepted answers. */
export interface Question {
  text: string;
  answers: string[];
}

/** Words of a document that answer a question. */
export interface Answer extends Pick<Entity, 'text' | 'page' | 'words' | 'box'> {
  score: number;
}

/** The result of one validation check, such as subtotal + tax = total. */
export interface Check {
  name: string;
  passed: boolean;
  /** The keys of the fields that the check covers. */
  fields: string[];
  /** For a failed check: the values that disagree. */
  message?: string;
}

/** One of several documents in a file, such as an invoice in a scanned batch. */
export interface DocumentPart {
  /** Page indices in the file. */
  pages: number[];
  fields: Field[];
  items?: Field[][];
  checks?: Check[];
}

/** The values of the XML invoice that is attached to a Factur-X or ZUGFeRD PDF. */
export interface EmbeddedInvoice {
  format: 'cii' | 'ubl';
  fields: Field[];
  items: Field[][];
}

export interface TableCell {
  /** Zero-based grid position of the cell's first row and column. */
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
  /** Whether the cell is in one of the table's header rows. */
  isHeader: boolean;
  text: string;
  /** Indices into the words of the table's page, in reading order. */
  words: number[];
}

/** A table, or the part of one that is on one page. */
export interface Table {
  page: number;
  box: Box;
  /** In row-major order. Empty cells are omitted. */
  cells: TableCell[];
  /** True if this continues the previous entry of `tables` on the next page, with the same columns. */
  isContinuation?: boolean;
}

export interface Document {
  source?: string;
  pages: Page[];
  entities?: Entity[];
  links?: Link[];
  fields?: Field[];
  /** Line items: a row of fields for each. */
  items?: Field[][];
  tables?: Table[];
  checks?: Check[];
  /** Present only if the file holds several documents. `fields`, `items` and `checks` are then the first one's. */
  documents?: DocumentPart[];
  embeddedInvoice?: EmbeddedInvoice;
  questions?: Question[];
}

/** Label of a group of words that is not an entity. It is a gold segment, but is neither trained on nor scored. */
export const OTHER = 'other';

/** True for the label of a form's keys, whose values are linked to them. */
export const isKeyLabel = (label: string): boolean => /^(question|key)$/i.test(label);

/** True for a word of white space only. Blank words stay in a Document, but models and metrics skip them. */
export function isBlank(word: Word): boolean {
  return word.text.trim() === '';
}

/** The indices of the words of `page` that are not blank. */
export function getNonBlankWordIndices(page: Page): number[] {
  return page.words.flatMap((word, index) => (isBlank(word) ? [] : index));
}

/** Completes an entity with the text and box of its words. */
export function makeEntity(page: Page, entity: Omit<Entity, 'text' | 'box'>): Entity {
  const words = entity.words.map((index) => page.words[index]);
  const { id, label, score } = entity;
  return {
    id,
    label,
    text: words.flatMap((word) => (isBlank(word) ? [] : word.text.trim())).join(' '),
    page: entity.page,
    words: entity.words,
    box: mergeBoxes(words.map((word) => word.box)),
    ...(score !== undefined && { score }),
  };
}

/** Estimates a missing page size: the extent of the words, plus a margin equal to the top left one. */
export function estimatePageSize(words: readonly Word[]): Size {
  const [x0, y0, x1, y1] = mergeBoxes(words.map((word) => word.box));
  const size = (start: number, end: number): number =>
    end > 0 ? Math.min(end + Math.max(0, start), MAX_COORDINATE) : 1;
  return { width: size(x0, x1), height: size(y0, y1) };
}

/**
 * Returns a copy in which page `p` has its words in the order `orders[p]`. Word indices in lines, entities and tables
 * are remapped.
 */
export function reorderWords(document: Document, orders: readonly (readonly number[])[]): Document {
  const ranks = orders.map((order) => {
    const rank = new Int32Array(order.length);
    order.forEach((word, position) => {
      rank[word] = position;
    });
    return rank;
  });
  const remapWords = (page: number, words: readonly number[]): number[] => words.map((word) => ranks[page][word]);
  return {
    ...document,
    pages: document.pages.map((page, p) => ({
      ...page,
      words: orders[p].map((word) => page.words[word]),
      ...(page.lines && { lines: page.lines.map((line) => remapWords(p, line)).sort((a, b) => a[0] - b[0]) }),
    })),
    ...(document.entities && {
      entities: document.entities.map((entity) => ({ ...entity, words: remapWords(entity.page, entity.words) })),
    }),
    ...(document.tables && {
      tables: document.tables.map((table) => ({
        ...table,
        cells: table.cells.map((cell) => ({ ...cell, words: remapWords(table.page, cell.words) })),
      })),
    }),
  };
}

/** Each page as a document of its own, with its entities and the links among them. */
export function splitPages({ source, pages, entities = [], links = [] }: Document): Document[] {
  const parts = pages.map((page) => ({ source, pages: [page], entities: [] as Entity[], links: [] as Link[] }));
  const pageByEntity = new Map(entities.map(({ id, page }) => [id, page]));
  for (const entity of entities) parts[entity.page].entities.push({ ...entity, page: 0 });
  for (const link of links) {
    const page = pageByEntity.get(link.from);
    if (page !== undefined && page === pageByEntity.get(link.to)) parts[page].links.push(link);
  }
  return parts;
}
