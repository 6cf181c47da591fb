// Distant supervision: converts a document's known values to entity labels on its words.
import { type Document, type Entity, type Field, makeEntity, mergeBoxes, type Page } from '@relayout/document';
import type { FieldSpec } from '../schema.js';
import { type FieldOccurrences, filterMatchesByContext, getMedianWordHeight } from './context.js';
import { TextLocator, type TextMatch } from './locate.js';

/** A known value, and its match in the text if there is one. */
export interface ValueMatch {
  spec: FieldSpec;
  field: Field;
  match?: TextMatch;
}

export interface LabeledDocument {
  document: Document;
  matches: ValueMatch[];
}

/** A match with its vertical extent, in median word heights. */
interface PositionedMatch extends TextMatch {
  top: number;
  bottom: number;
}

/** The maximum distance between the cells of one line item, in lines. */
const MAX_ROW_DISTANCE = 4;
/** The maximum number of a cell's matches that are tried as the anchor of its row. */
const MAX_ANCHOR_COUNT = 50;

function getLineDistance(a: PositionedMatch, b: PositionedMatch): number {
  if (a.page !== b.page) return Infinity;
  // Boxes on one line overlap by about its height, and those on the next hardly at all.
  return Math.max(0, 1 + Math.max(a.top, b.top) - Math.min(a.bottom, b.bottom));
}

const sharesWords = (a: TextMatch, b: TextMatch): boolean =>
  a.page === b.page && a.words.some((word) => b.words.includes(word));

/** Selects one match per cell so that the row is as compact and complete as possible. Ties go to the earliest match. */
function selectRowMatches(options: readonly PositionedMatch[][]): (PositionedMatch | undefined)[] {
  let best = { row: [] as (PositionedMatch | undefined)[], cost: Infinity };
  const rarestFirst = [...options.keys()].sort((a, b) => options[a].length - options[b].length);
  for (const anchorCell of rarestFirst) {
    for (const anchor of options[anchorCell].slice(0, MAX_ANCHOR_COUNT)) {
      const row = options.map((_, cell) => (cell === anchorCell ? anchor : undefined));
      let cost = 0;
      for (const cell of rarestFirst.filter((other) => other !== anchorCell)) {
        let minDistance = MAX_ROW_DISTANCE;
        for (const match of options[cell]) {
          const distance = getLineDistance(anchor, match);
          if (
            distance < minDistance - 0.25 &&
            !row.some((other, c) => other && c !== cell && sharesWords(other, match))
          )
            [row[cell], minDistance] = [match, distance];
        }
        cost += minDistance;
      }
      if (cost < best.cost - 0.5) best = { row, cost };
    }
  }
  return best.row;
}

type FieldSearch = ValueMatch & FieldOccurrences;

function labelDocument(document: Document, singles: FieldSearch[], items: FieldSearch[][]): LabeledDocument {
  const { pages } = document;
  const wordHeights = pages.map(getMedianWordHeight);
  const [entities, labeledWords] = [[] as Entity[], pages.map(() => new Set<number>())];
  const isFree = ({ page, words }: TextMatch): boolean => !words.some((word) => labeledWords[page].has(word));
  const assignLabel = ({ spec: { label } }: ValueMatch, match: TextMatch | undefined): TextMatch | undefined => {
    if (!match || !isFree(match)) return undefined;
    for (const word of match.words) labeledWords[match.page].add(word);
    entities.push(makeEntity(pages[match.page], { id: entities.length, label, page: match.page, words: match.words }));
    return match;
  };
  const addPosition = (match: TextMatch): PositionedMatch => {
    const [, top, , bottom] = mergeBoxes(match.words.map((word) => pages[match.page].words[word].box));
    return { ...match, top: top / wordHeights[match.page], bottom: bottom / wordHeights[match.page] };
  };

  // Header fields reserve their last match first: a single item's amount is printed again below it, as the total.
  for (const single of singles.toSorted((a, b) => a.matches.length - b.matches.length))
    single.match = assignLabel(single, single.matches.findLast(isFree)) ?? single.matches[0];
  for (const cells of items) {
    const row = selectRowMatches(cells.map(({ matches }) => matches.filter(isFree).map(addPosition)));
    for (const [c, cell] of cells.entries()) cell.match = assignLabel(cell, row[c]);
  }
  for (const single of singles) for (const match of single.matches) assignLabel(single, match);
  const matches = [...singles, ...items.flat()].map(({ spec, field, match }) => ({ spec, field, match }));
  return { document: { ...document, entities }, matches };
}

/**
 * Adds entities where each document's `fields` and `items` are printed. A field is labeled at the matches with the
 * best context, and an item's cells once, in one row. `getOrder` returns a page's word indices in reading order.
 */
export function labelByValues(
  documents: readonly Document[],
  specs: readonly FieldSpec[],
  getOrder: (page: Page) => number[],
): LabeledDocument[] {
  const searched = documents.map(({ pages, fields = [], items = [] }) => {
    const locator = new TextLocator(pages, getOrder);
    const search = (given: readonly Field[], isItem: boolean): FieldSearch[] =>
      given.flatMap((field) => {
        const spec = specs.find(({ key, kind }) => key === field.key && (kind === 'item') === isItem);
        if (!spec || field.value === null) return [];
        const matches = locator.find(spec.type, field);
        return { spec, field, pages, matches: matches.filter(({ errors }) => isItem || errors === matches[0].errors) };
      });
    return { singles: search(fields, false), items: items.map((item) => search(item, true)) };
  });
  const singles = searched.flatMap((result) => result.singles);
  for (const spec of specs)
    filterMatchesByContext(singles.filter((single) => single.spec === spec && single.matches.length > 0));
  return documents.map((document, d) => labelDocument(document, searched[d].singles, searched[d].items));
}
