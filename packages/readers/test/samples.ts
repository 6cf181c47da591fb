// One page of 200 × 100, as each engine would write it: "Total due" on a line, and "9.50" on the next.
import { COMPLETE_WRITERS, createOcrPages, LINE_WRITERS, textract, WORD_WRITERS } from './writers.js';

export const WORDS = [
  { text: 'Total', box: [10, 20, 60, 30], confidence: 0.9 },
  { text: 'due', box: [70, 20, 100, 30], confidence: 0.9 },
  { text: '9.50', box: [10, 50, 50, 60], confidence: 0.9 },
];
const SHEETS = createOcrPages([[WORDS.slice(0, 2), WORDS.slice(2)]], 200, 100);
const written = (writers) => Object.fromEntries(Object.entries(writers).map(([name, write]) => [name, write(SHEETS)]));

export const COMPLETE = written(COMPLETE_WRITERS);
export const LINES_ONLY = written(LINE_WRITERS);
export const WORDS_ONLY = written(WORD_WRITERS);
export const textractBlocks = (move?) => textract(SHEETS, move);
