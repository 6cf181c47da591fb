// Pairs a key at the bottom of a page with its value at the top of the next. The model sees one page at a time, so it
// runs once more on a synthetic page that joins the lines on both sides of the page break.
import {
  type Box,
  type Document,
  type Entity,
  isKeyLabel,
  type Link,
  makeEntity,
  mergeBoxes,
  type Page,
  type Word,
} from '@relayout/document';
import { getTextLines, rotatePageUpright } from '@relayout/layout';
import { getCenter, getHeight } from '@relayout/processor';
import { getKeyValueLinks } from './key-values.js';

/** The fraction of a page's height, at its bottom or its top, that adjoins a page break. */
const BREAK_ZONE_RATIO = 0.25;
/** A running header or footer repeats on the next page within this fraction of the page's height. */
const RUNNING_LINE_TOLERANCE = 0.02;
/** The spacing between the two joined parts, as a fraction of the key's height. */
const SPACING_RATIO = 0.5;

type Predict = (document: Document) => Promise<Document>;

interface Line {
  words: number[];
  box: Box;
  /** The text with each number replaced by `#`, so that page numbers compare equal. */
  pattern: string;
  /** The vertical center, as a fraction of the page's height. */
  y: number;
}

/** An upright page and some of its lines. */
interface PagePart {
  page: Page;
  lines: Line[];
}

function getLines(page: Page): Line[] {
  return getTextLines(page).map((words) => {
    const box = mergeBoxes(words.map((word) => page.words[word].box));
    const text = words.map((word) => page.words[word].text).join(' ');
    return { words, box, pattern: text.replace(/\p{N}+/gu, '#'), y: getCenter(box, 1) / page.height };
  });
}

/** Returns the lines at the bottom of `before` and at the top of `after`, without running headers and footers. */
function getBreakParts(before: Page, after: Page): [PagePart, PagePart] {
  const [linesBefore, linesAfter] = [before, after].map(getLines);
  const omitRunning = (lines: Line[], otherPage: Line[]): Line[] => {
    const byPattern = Map.groupBy(otherPage, ({ pattern }) => pattern);
    return lines.filter(
      ({ pattern, y }) => !byPattern.get(pattern)?.some((other) => Math.abs(other.y - y) < RUNNING_LINE_TOLERANCE),
    );
  };
  return [
    { page: before, lines: omitRunning(linesBefore, linesAfter).filter(({ y }) => y > 1 - BREAK_ZONE_RATIO) },
    { page: after, lines: omitRunning(linesAfter, linesBefore).filter(({ y }) => y < BREAK_ZONE_RATIO) },
  ];
}

/** Returns the lines that are level with `line`, including it. */
const getRow = (lines: Line[], { box }: Line): Line[] =>
  lines.filter((line) => line.box[1] < getCenter(box, 1) && getCenter(box, 1) < line.box[3]);

/** Returns a page on which `firstRow` of `after` lies below `lastRow` of `before`, or beside it. */
function joinParts(
  before: PagePart,
  after: PagePart,
  lastRow: Line[],
  firstRow: Line[],
  position: 'below' | 'beside',
): Page {
  const { width, height } = before.page;
  const scale = width / after.page.width;
  const [lastBox, firstBox] = [lastRow, firstRow].map((row) => mergeBoxes(row.map(({ box }) => box)));
  const spacing = SPACING_RATIO * getHeight(lastBox);
  const top = position === 'below' ? lastBox[3] + spacing : lastBox[1];
  const dx = position === 'below' ? 0 : Math.max(0, lastBox[2] + spacing - scale * firstBox[0]);
  const moveWords = ({ page, lines }: PagePart, factor: number, offset: [x: number, y: number]): Word[] =>
    lines.flatMap(({ words }) =>
      words.map((index) => {
        const { text, box } = page.words[index];
        return { text, box: box.map((value, i) => factor * value + offset[i % 2]) as Box };
      }),
    );
  // The page break moves to the middle of the page.
  const words = [
    ...moveWords(before, 1, [0, height / 2 - top]),
    ...moveWords(after, scale, [dx, height / 2 - scale * firstBox[1]]),
  ];
  return { width, height, words };
}

interface CrossPagePair {
  key: Entity;
  value: Pick<Entity, 'label' | 'page' | 'words' | 'score'>;
  score?: number;
}

/**
 * @param openKeys The keys without a value on the page before the break.
 * @param isPaired Whether a word of a page already belongs to a key-value pair.
 */
async function findPairs(
  pages: Page[],
  openKeys: Entity[],
  isPaired: (page: number, word: number) => boolean,
  predict: Predict,
): Promise<CrossPagePair[]> {
  const pageIndex = openKeys[0].page;
  const [before, after] = getBreakParts(rotatePageUpright(pages[pageIndex]), rotatePageUpright(pages[pageIndex + 1]));
  const keyByWord = new Map(openKeys.flatMap((key) => key.words.map((word) => [word, key] as const)));
  const keyLine = before.lines
    .filter(({ words }) => words.some((word) => keyByWord.has(word)))
    .sort((a, b) => b.y - a.y)[0];
  const firstLine = after.lines.toSorted((a, b) => a.y - b.y)[0];
  if (!keyLine || !firstLine) return [];

  // No pair may lie between the key and the break. Other text below the key is a footer.
  const lastRow = getRow(before.lines, keyLine);
  const firstRow = getRow(after.lines, firstLine);
  const footer = new Set(before.lines.filter((line) => line.y > keyLine.y && !lastRow.includes(line)));
  if (footer.values().some(({ words }) => words.some((word) => isPaired(pageIndex, word)))) return [];
  const firstWords = new Set(firstRow.flatMap(({ words }) => words));
  if (firstWords.values().every((word) => isPaired(pageIndex + 1, word))) return [];
  before.lines = before.lines.filter((line) => !footer.has(line));

  const [wordsBefore, wordsAfter] = [before, after].map(({ lines }) => lines.flatMap(({ words }) => words));
  const lastWords = new Set(lastRow.flatMap(({ words }) => words));
  /** Maps an entity of the joined page to the second page, if it is unpaired and begins in its first row. */
  const toValue = ({ label, words: joinedWords, score }: Entity): CrossPagePair['value'] | undefined => {
    const words = joinedWords.map((word) => wordsAfter[word - wordsBefore.length]);
    const isFree = words.every((word) => word !== undefined && !isPaired(pageIndex + 1, word));
    const isValue = isFree && !isKeyLabel(label) && words.some((word) => firstWords.has(word));
    return isValue ? { label, page: pageIndex + 1, words, score } : undefined;
  };
  const getPairs = ({ entities = [], links = [] }: Document): CrossPagePair[] =>
    getKeyValueLinks(entities, links).flatMap((link) => {
      const keyWord = link.key.words.map((word) => wordsBefore[word]).find((word) => lastWords.has(word));
      const key = keyByWord.get(keyWord ?? -1);
      const value = toValue(link.value);
      return key && value ? { key, value, score: link.score } : [];
    });

  const stacked = await predict({ pages: [joinParts(before, after, lastRow, firstRow, 'below')] });
  const pairs = getPairs(stacked);
  const values = (stacked.entities ?? []).flatMap((entity) => toValue(entity) ?? []);
  if (pairs.length > 0 || values.length === 0) return pairs;
  // Models link almost any text beside a key, so that position counts only for text labeled a value in both.
  const sideBySide = await predict({ pages: [joinParts(before, after, lastRow, firstRow, 'beside')] });
  return getPairs(sideBySide).filter(({ value }) =>
    values.some(({ label, words }) => label === value.label && words[0] === value.words[0]),
  );
}

/** Returns the document's entities and links, with the key-value pairs that span a page break added. */
export async function linkAcrossPages(
  { pages, entities = [], links = [] }: Document,
  predict: Predict,
): Promise<{ entities: Entity[]; links: Link[] }> {
  const paired = new Set(getKeyValueLinks(entities, links).flatMap(({ key, value }) => [key, value]));
  const pairedWords = new Set([...paired].flatMap(({ page, words }) => words.map((word) => `${page} ${word}`)));
  const isPaired = (page: number, word: number): boolean => pairedWords.has(`${page} ${word}`);
  const openKeys = entities.filter((entity) => isKeyLabel(entity.label) && !paired.has(entity));
  const pairs: CrossPagePair[] = [];
  for (const [page, keys] of Map.groupBy(openKeys, (key) => key.page))
    if (page + 1 < pages.length) pairs.push(...(await findPairs(pages, keys, isPaired, predict)));
  if (pairs.length === 0) return { entities, links };

  // Each value replaces the entities that were predicted for its words without the key's context.
  let nextId = entities.reduce((max, { id }) => Math.max(max, id), 0) + 1;
  const values = new Map<string, Entity>();
  const newLinks = pairs.map(({ key, value, score }) => {
    const entity = values.getOrInsertComputed(`${value.page} ${value.words}`, () =>
      makeEntity(pages[value.page], { ...value, id: nextId++ }),
    );
    return { from: key.id, to: entity.id, score };
  });
  const valueWords = new Set(pairs.flatMap(({ value }) => value.words.map((word) => `${value.page} ${word}`)));
  const kept = entities.filter(({ page, words }) => !words.some((word) => valueWords.has(`${page} ${word}`)));
  const result = [...values.values(), ...kept].sort((a, b) => a.page - b.page);
  const pageById = new Map(result.map(({ id, page }) => [id, page]));
  return {
    entities: result,
    links: [...newLinks, ...links]
      .filter(({ from, to }) => pageById.has(from) && pageById.has(to))
      .sort((a, b) => Number(pageById.get(a.to)) - Number(pageById.get(b.to))),
  };
}
