// Splits a document into Markdown chunks of a bounded size, for retrieval.
import { type Box, type Document, InputError, mergeBoxes } from '@relayout/document';
import { type Element, findElements, type Token } from '../structure/elements.js';
import { createGrid, type GridRow } from './grid.js';
import {
  escapeInline,
  getElementSeparator,
  getPrefixes,
  joinTokens,
  renderRow,
  renderTableHeader,
  renderTokens,
} from './markdown.js';

const DEFAULT_CHUNK_SIZE = 1500;
const MIN_CHUNK_SIZE = 100;
/** Escaping makes a character at most this long: `&amp;`. */
const MAX_ESCAPE_LENGTH = 5;
const SENTENCE_END = /[.!?。！？]["'”’)]?$/;

export interface ChunkOptions {
  /** The most characters (UTF-16 code units) in a chunk's `text`. At least 100; default 1500. */
  chunkSize?: number;
}

export interface Region {
  page: number;
  box: Box;
}

export interface Chunk {
  source?: string;
  /** The chunk's position in its document, from 0. */
  index: number;
  /** Markdown. */
  text: string;
  /** The headings of the enclosing sections, outermost first, as plain text. */
  headings: string[];
  /** Page indices, from 0. */
  pages: number[];
  /** Where the text is: a box for each paragraph or run of table rows, in each column and page. */
  boxes: Region[];
}

/** A part of an element that fits in one chunk. */
interface Piece {
  text: string;
  boxes: Region[];
}

/** Merges consecutive regions, starting again at a new page or column. */
function mergeRegions(regions: readonly Region[]): Region[] {
  const merged: Region[] = [];
  regions.forEach(({ page, box }, i) => {
    const last = merged.at(-1);
    if (last?.page === page && box[3] > regions[i - 1].box[1]) last.box = mergeBoxes([last.box, box]);
    else merged.push({ page, box });
  });
  return merged;
}

/** Splits a token that alone could exceed `size`, such as a URL or unspaced text, between code points. */
function splitLongToken(token: Token, size: number): Token[] {
  if (escapeInline(token.text).length + 1 < size) return [token];
  const texts =
    token.text.match(new RegExp(`.{1,${Math.max(1, Math.floor(size / MAX_ESCAPE_LENGTH) - 1)}}`, 'gsu')) ?? [];
  return texts.map((text, i) => ({ ...token, text, separator: i === 0 ? token.separator : '' }));
}

/** Splits running text after the last sentence that fits, or else after the last word. Only the first piece has `prefix`. */
function splitText(text: readonly Token[], prefix: string, size: number): Piece[] {
  const available = size - prefix.length;
  const tokens = text.flatMap((token) => splitLongToken(token, available));
  const pieces: Piece[] = [];
  for (let start = 0; start < tokens.length;) {
    let end = start;
    let sentenceEnd = start;
    // One character is reserved for escaping the start of the line.
    for (let length = 1; end < tokens.length; end++) {
      length += tokens[end].separator.length + escapeInline(tokens[end].text).length;
      if (length > available && end > start) break;
      if (SENTENCE_END.test(tokens[end].text) && length > available / 3) sentenceEnd = end + 1;
    }
    if (end < tokens.length && sentenceEnd > start) end = sentenceEnd;
    // Tokens without a separator can together form an entity, which is longer once it is escaped.
    while (end > start + 1 && renderTokens(tokens.slice(start, end)).length > available) end--;
    const part = tokens.slice(start, end);
    pieces.push({ text: (start === 0 ? prefix : '') + renderTokens(part), boxes: mergeRegions(part) });
    start = end;
  }
  return pieces;
}

/** Splits a table between rows, and repeats its header. A row that does not fit becomes "heading: value" text. */
function splitTable(element: Element & { type: 'table' }, document: Document, size: number): Piece[] {
  const grid = createGrid(element.parts);
  const header = renderTableHeader(grid);
  const getRegion = ({ page, cells }: GridRow): Region => ({
    page,
    box: mergeBoxes(cells.flatMap((cell) => cell.words.map((index) => document.pages[page].words[index].box))),
  });
  const headerRegions = grid.header ? [getRegion(grid.header)] : [];
  const pieces: Piece[] = [];
  let open: Piece | undefined;
  for (const row of grid.rows) {
    const line = `\n${renderRow(row.texts)}`;
    const region = getRegion(row);
    if (header.length + line.length > size) {
      const text = row.texts
        .flatMap((value, column) => (value ? [grid.header?.texts[column], value].filter(Boolean).join(': ') : []))
        .join('; ');
      const tokens = text.split(' ').map((word) => ({ ...region, separator: ' ', text: word }));
      for (const piece of splitText(tokens, '', size)) pieces.push(piece);
      open = undefined;
      continue;
    }
    if (!open || open.text.length + line.length > size) {
      open = { text: header, boxes: [] };
      pieces.push(open);
    }
    open.text += line;
    open.boxes.push(region);
  }
  return pieces.map(({ text, boxes }, i) => ({
    text,
    boxes: mergeRegions(i === 0 ? [...headerRegions, ...boxes] : boxes),
  }));
}

/** Splits the Markdown of `renderMarkdown` into chunks. A chunk never has body text of two sections. */
export function chunkDocument(document: Document, { chunkSize = DEFAULT_CHUNK_SIZE }: ChunkOptions = {}): Chunk[] {
  if (!Number.isInteger(chunkSize) || chunkSize < MIN_CHUNK_SIZE) {
    throw new InputError(`\`chunkSize\` must be an integer of at least ${MIN_CHUNK_SIZE}, got ${chunkSize}`);
  }
  const elements = findElements(document);
  const prefixes = getPrefixes(elements);
  const chunks: Chunk[] = [];
  let sections: { level: number; text: string }[] = [];
  let open: Chunk | undefined;
  elements.forEach((element, i) => {
    const previous = elements[i - 1];
    if (element.type === 'heading') {
      // A heading shares a chunk with the headings of the enclosing sections directly before it.
      if (previous?.type !== 'heading' || previous.level >= element.level) open = undefined;
      sections = [
        ...sections.filter(({ level }) => level < element.level),
        { level: element.level, text: joinTokens(element.tokens) },
      ];
    }
    // The first piece of a section leaves room for its heading.
    const headingLength =
      previous?.type === 'heading' && open && open.text.length < chunkSize / 4 ? open.text.length + 2 : 0;
    const size = chunkSize - headingLength;
    const prefix = prefixes[i].length < size / 2 ? prefixes[i] : prefixes[i].trimStart();
    const pieces =
      element.type === 'table' ? splitTable(element, document, size) : splitText(element.tokens, prefix, size);
    pieces.forEach(({ text, boxes }, pieceIndex) => {
      const separator = pieceIndex > 0 ? '\n\n' : getElementSeparator(previous, element);
      if (open && open.text.length + separator.length + text.length <= chunkSize) open.text += separator + text;
      else {
        // An indented list item at the start of a chunk would be a code block.
        open = {
          source: document.source,
          index: chunks.length,
          text: text.trimStart(),
          headings: [],
          pages: [],
          boxes: [],
        };
        chunks.push(open);
      }
      open.headings = sections.map((section) => section.text);
      for (const region of boxes) open.boxes.push(region);
      open.pages = [...new Set([...open.pages, ...boxes.map(({ page }) => page)])].sort((a, b) => a - b);
    });
  });
  return chunks;
}
