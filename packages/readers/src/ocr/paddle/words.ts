import { getHeight, getHorizontalGap, getVerticalOverlap, getWidth, mergeBoxes, type Word } from '@relayout/document';
import { formatCheckbox } from '../../raw-ocr-page.js';
import { flagBrokenNumbers } from './broken-numbers.js';
import type { RecognizedCharacter } from './recognition.js';

/** Scripts without spaces, in which each character is a word. */
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const EMPTY_CHECKBOX = /[□☐◻▫⬜❏❐❑❒]/u;
const CHECKED_CHECKBOX = /[☑☒✅⊠]/u;
/** The recognizer misses spaces far more often than it inserts them, so this is below 0.5. */
const MIN_SPACE_PROBABILITY = 0.1;
/** A wider gap between characters, in line heights, is a space whatever the recognizer outputs. */
const MAX_LETTER_GAP = 0.7;

/** Returns true if there is a space before the character. */
const isSpace = ({ spaceProbability, gap }: RecognizedCharacter): boolean =>
  spaceProbability > MIN_SPACE_PROBABILITY || gap > MAX_LETTER_GAP;

/** Groups the characters of a page's lines into words, and merges in the `checkboxes` that were found by shape. */
export function assembleWords(lines: readonly RecognizedCharacter[][], checkboxes: readonly Word[]): Word[][] {
  const characters = lines.flat();
  const isCjkPage = characters.filter(({ text }) => UNSPACED_SCRIPT.test(text)).length > 0.1 * characters.length;
  // Several Chinese characters have the shape of a checkbox.
  const trustedCheckboxes = checkboxes.filter(
    (checkbox) =>
      !isCjkPage ||
      !characters.some((character) => UNSPACED_SCRIPT.test(character.text) && isCoveredBy(character, checkbox)),
  );
  return flagBrokenNumbers(lines, isSpace)
    .map((line) => {
      const uncovered = line.filter(
        (character) => !trustedCheckboxes.some((checkbox) => isCoveredBy(character, checkbox)),
      );
      return splitWords(uncovered.map((character) => normalizeCharacter(character, isCjkPage)));
    })
    .map((words) => words.filter((word) => !isNoise(word, words.length === 1)))
    .concat(trustedCheckboxes.map((checkbox) => [checkbox]));
}

function isCoveredBy({ box }: RecognizedCharacter, { box: other }: Word): boolean {
  return (
    -getHorizontalGap(box, other) > 0.5 * Math.min(getWidth(box), getWidth(other)) &&
    getVerticalOverlap(box, other) > 0.5 * Math.min(getHeight(box), getHeight(other))
  );
}

/** The recognizer outputs full-width punctuation in Latin text too, and several symbols for a checkbox. */
function normalizeCharacter(character: RecognizedCharacter, isCjkPage: boolean): RecognizedCharacter {
  const { text } = character;
  if (CHECKED_CHECKBOX.test(text)) return { ...character, text: formatCheckbox(true) };
  if (EMPTY_CHECKBOX.test(text) || (!isCjkPage && text === '口')) return { ...character, text: formatCheckbox(false) };
  return !isCjkPage && /[\uff01-\uff5e]/.test(text) ? { ...character, text: text.normalize('NFKC') } : character;
}

function splitWords(characters: readonly RecognizedCharacter[]): Word[] {
  const groups: RecognizedCharacter[][] = [];
  const isWord = ({ text }: RecognizedCharacter): boolean => UNSPACED_SCRIPT.test(text) || /[☐☑]/u.test(text);
  // An underscore is a form's blank line, unless it joins two parts of an identifier.
  const isBlankLine = (i: number): boolean =>
    characters[i].text === '_' && ![i - 1, i + 1].every((j) => /[\p{L}\p{N}]/u.test(characters[j]?.text ?? ''));
  for (const [i, character] of characters.entries()) {
    const previous = characters[i - 1];
    const startsWord = !previous || isWord(previous) || isWord(character) || isBlankLine(i - 1) || isSpace(character);
    if (isBlankLine(i)) continue;
    if (startsWord) groups.push([character]);
    else groups[groups.length - 1].push(character);
  }
  return groups.map((group) => ({
    text: group.map(({ text }) => text).join(''),
    box: mergeBoxes(group.map(({ box }) => box)),
    confidence: Math.round(1000 * Math.min(...group.map(({ confidence }) => confidence))) / 1000,
  }));
}

/** Specks and fragments of graphics become one or two characters of low confidence. */
function isNoise({ text, confidence = 0 }: Word, isIsolated: boolean): boolean {
  if (/^[.·…|,'`]+$/.test(text)) return true;
  return text.length <= 2 && confidence < (isIsolated ? 0.6 : 0.2);
}
