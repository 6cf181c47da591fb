// Splits a page at the gutters beside body text, so that no table takes in a column of prose.
import { analyzePage } from '../gap-tree/page.js';
import { getBounds, height, Item, width } from '../item.js';
import { sortByCenter } from '../sort.js';
import { getVerticalGap, groupIntoLines, type PhraseLine } from './lines.js';
import { continuesSentence, type Phrase, type TableContext } from './phrases.js';

/** A paragraph has at least this many lines, each but the last this many text heights wide. */
const MIN_PARAGRAPH_LINES = 3;
const MIN_PROSE_WIDTH = 9;
/** A longer paragraph is taken for body text even if a short phrase is level with its first line. */
const MAX_CELL_LINES = 7;
/** A gutter ends at white space of this many text heights across the page. */
const SECTION_GAP = 1.6;
/** Limits that keep the work linear: nested splits, and neighbors visited along a row. */
const MAX_DEPTH = 8;
const MAX_ROW_STEPS = 4;

type Side = 'left' | 'right';

/** Runs of stacked lines that wrap as prose does. Each item's `source` is its index in `phrases`. */
function findParagraphs(items: readonly Item[], phrases: readonly Phrase[]): Item[][] {
  const wraps = (line: Item): boolean => {
    const { down } = line;
    const size = height(line);
    return (
      down?.up === line &&
      width(line) > MIN_PROSE_WIDTH * size &&
      !phrases[line.source as number].isValue &&
      getVerticalGap(line, down) < 1.3 &&
      Math.abs(down.x0 - line.x0) < 3 * size &&
      down.x1 - line.x1 < 0.35 * width(line)
    );
  };
  const paragraphs: Item[][] = [];
  for (const first of items) {
    if (first.up?.down === first && wraps(first.up)) continue;
    const lines = [first];
    for (let line = first; line.down && wraps(line); line = line.down) lines.push(line.down);
    if (lines.length >= MIN_PARAGRAPH_LINES) paragraphs.push(lines);
  }
  return paragraphs;
}

/** For each line of body text that has a neighbor, the x positions of the gutters between them. */
function findGutters(phrases: readonly Phrase[], context: TableContext): Map<Phrase, number[]> {
  const items = sortByCenter(
    phrases.map((phrase, index) => new Item(phrase, index)),
    'y',
  );
  analyzePage(items);
  const getPhrase = (item: Item): Phrase => phrases[item.source as number];
  const paragraphs = findParagraphs(items, phrases);
  const prose = new Set(paragraphs.flat());
  const hasOnRow = (line: Item, accept: (item: Item) => boolean): boolean =>
    (['left', 'right'] as Side[]).some((side) => {
      let item = line[side];
      for (let step = 0; item && step < MAX_ROW_STEPS; step++, item = item[side]) {
        if (!prose.has(item) && accept(item)) return true;
      }
      return false;
    });

  const gutters = new Map<Phrase, number[]>();
  for (const lines of paragraphs) {
    const valueRowCount = lines.filter((line) => hasOnRow(line, (item) => getPhrase(item).isValue)).length;
    const continuationCount = lines.filter((line) => continuesSentence(getPhrase(line))).length;
    const isLevel = (line: Item): boolean => hasOnRow(line, (item) => Math.abs(item.y1 - line.y1) < height(line) / 8);
    const maxWidth = width(getBounds(lines));
    const fullLineCount = lines.filter(
      (line) => width(line) > 0.85 * maxWidth && getPhrase(line).words.length > 4,
    ).length;
    const isFilled = fullLineCount >= Math.max(4, 0.7 * lines.length);
    // Row labels are each level with their values, and prose is so only by coincidence.
    const areLabels = lines.filter(isLevel).length >= 0.7 * lines.length;
    // Wrapped row labels have a capitalized line for every one or two lines that face values.
    const areWrappedLabels =
      valueRowCount > 2 &&
      lines.length - continuationCount >= 0.5 * valueRowCount &&
      continuationCount < 0.6 * lines.length;
    const isRunningText = context.getText
      ? !areWrappedLabels && continuationCount >= (areLabels ? Math.max(4, 0.5 * lines.length) : 0.3 * lines.length)
      : !areLabels || isFilled;
    // A wrapped cell is beside one row's short cells. Body text is beside other prose, or beside many rows.
    const isBodyText =
      isRunningText &&
      (valueRowCount > 2 ||
        (isFilled && lines.length > MAX_CELL_LINES) ||
        (valueRowCount === 0 && !hasOnRow(lines[0], () => true)));
    for (const side of isBodyText ? (['left', 'right'] as Side[]) : []) {
      const facing = lines.filter((line) => line[side]);
      if (facing.length < 2) continue;
      const own = getBounds(facing);
      const other = getBounds(facing.map((line) => line[side] as Item));
      const gap = side === 'left' ? own.x0 - other.x1 : other.x0 - own.x1;
      const offset = Math.min(gap / 2, 2 * height(lines[0]));
      const x = side === 'left' ? own.x0 - offset : own.x1 + offset;
      for (const line of gap > 0 ? facing : [])
        gutters.set(getPhrase(line), [...(gutters.get(getPhrase(line)) ?? []), x]);
    }
  }
  return gutters;
}

function splitAtGutters(lines: PhraseLine[], gutters: Map<Phrase, number[]>, depth: number): PhraseLine[][] {
  const counts = new Map<number, number>();
  for (const { phrases } of lines) {
    for (const phrase of phrases) for (const x of gutters.get(phrase) ?? []) counts.set(x, (counts.get(x) ?? 0) + 1);
  }
  let x = 0;
  for (const [position, count] of counts) if (count > (counts.get(x) ?? 0)) x = position;
  if (counts.size === 0 || depth === MAX_DEPTH) return [lines];

  // Sections are runs of lines that leave `x` clear, and single lines that cross it.
  const isClear = (line: PhraseLine): boolean => line.phrases.every((phrase) => phrase.x1 <= x || phrase.x0 >= x);
  const sections: PhraseLine[][] = [];
  lines.forEach((line, i) => {
    const previous = lines[i - 1];
    if (previous && isClear(previous) && isClear(line) && getVerticalGap(previous, line) < SECTION_GAP) {
      sections[sections.length - 1].push(line);
    } else sections.push([line]);
  });
  const panels: PhraseLine[][] = [[]];
  for (const section of sections) {
    const phrases = section.flatMap((line) => line.phrases);
    const bodyLineCounts = [0, 0];
    for (const phrase of phrases) {
      const positions = gutters.get(phrase) ?? [];
      const others = positions.filter((position) => Math.abs(position - x) > 2 * height(phrase));
      if (others.length < positions.length) bodyLineCounts[Number(phrase.x0 >= x)]++;
      gutters.set(phrase, others);
    }
    const sides = [phrases.filter((phrase) => phrase.x0 < x), phrases.filter((phrase) => phrase.x0 >= x)].map(
      groupIntoLines,
    );
    const minCount = Math.max(MIN_PARAGRAPH_LINES, 0.25 * Math.min(sides[0].length, sides[1].length));
    // A row of long wrapped cells starts with a short label that is level with the first lines of the others.
    const [label, ...cells] = section[0].phrases;
    const isRowOfCells =
      cells.length > 1 &&
      width(label) < MIN_PROSE_WIDTH * height(label) &&
      phrases.filter((phrase) => phrase.isValue).length < MIN_PARAGRAPH_LINES;
    // Beside a figure there is no prose, but the sides of a page's gutter have few lines in common.
    const overlapCount = section.filter((line, i) => i > 0 && getVerticalGap(section[i - 1], line) < -0.2).length;
    const sharedLineCount = sides[0].length + sides[1].length - section.length + overlapCount / 2;
    const areSidesUnrelated =
      (counts.get(x) ?? 0) > MAX_CELL_LINES &&
      section.length > 4 &&
      sides.every((side) => side.length > 0) &&
      sharedLineCount < 0.2 * section.length;
    if ((Math.max(...bodyLineCounts) >= minCount && !isRowOfCells) || areSidesUnrelated) panels.push(...sides, []);
    else for (const line of section) panels[panels.length - 1].push(line);
  }
  return panels.flatMap((panel) => splitAtGutters(panel, gutters, depth + 1));
}

/** Partitions the non-empty list `phrases` into panels, each a list of lines from top to bottom. */
export function splitIntoPanels(phrases: readonly Phrase[], context: TableContext): PhraseLine[][] {
  return splitAtGutters(groupIntoLines(phrases), findGutters(phrases, context), 0);
}
