import vocabulary from './date-vocabulary.json' with { type: 'json' };

export type Calendar = 'gregory' | 'persian' | 'islamic-umalqura';

export interface Month {
  /** From 1 to 12. */
  month: number;
  calendar: Calendar;
  /** The name belongs to one of the primary languages, in which it is unlikely to be an ordinary word. */
  isPrimary: boolean;
  /** The name's locale writes a period after the day. */
  hasDayPeriod: boolean;
}

/** Ordinal suffixes and particles that people write and CLDR's date patterns lack. */
const EXTRA_CONNECTORS = 'st nd rd th er re o a e te ste de den del di of the day го е года року roku nam ngay gada';
/** Abbreviations and spellings in common use that CLDR lacks. */
const EXTRA_NAMES = { mrz: 3, maerz: 3, feber: 2, jaenner: 1, setiembre: 9, nopember: 11, pebruari: 2 };
const MIN_PREFIX_LENGTH = 3;

let monthIndex: Map<string, Month[]> | undefined;
let connectors: Set<string> | undefined;

/** Maps a folded name to its months in the first tier that has the name. */
function buildMonthIndex(): Map<string, Month[]> {
  const index = new Map<string, Month[]>();
  const primaryNames = vocabulary.primary.flatMap((names, i) =>
    names.split(' ').map((name) => [name.replace('.', ''), i + 1] as const),
  );
  const addPrimary = (name: string, month: number): void => {
    index.getOrInsert(name, []).push({ month, calendar: 'gregory', isPrimary: true, hasDayPeriod: false });
  };
  for (const [name, month] of primaryNames) {
    for (let length = MIN_PREFIX_LENGTH; length <= name.length; length++) addPrimary(name.slice(0, length), month);
  }
  for (const [name, month] of Object.entries(EXTRA_NAMES)) addPrimary(name, month);
  for (const tier of ['secondary', 'tertiary', 'persian', 'islamic-umalqura'] as const) {
    const calendar = tier === 'secondary' || tier === 'tertiary' ? 'gregory' : tier;
    const tierIndex = new Map<string, Month[]>();
    for (const [i, names] of vocabulary[tier].entries()) {
      for (const name of names.split(' ')) {
        const month = { month: i + 1, calendar, isPrimary: false, hasDayPeriod: name.endsWith('.') } as const;
        tierIndex.getOrInsert(name.replace('.', ''), []).push(month);
      }
    }
    for (const [name, months] of tierIndex) index.getOrInsert(name, months);
  }
  return index;
}

/** The months that the folded `words` name together. `listopad` has two: Polish November and Croatian October. */
export function lookUpMonths(words: readonly string[]): Month[] {
  monthIndex ??= buildMonthIndex();
  return monthIndex.get(words.join('')) ?? [];
}

/** Whether the folded `word` can stand between the parts of a date, like `de`, `of`, `th` or `г`. */
export function isConnector(word: string): boolean {
  connectors ??= new Set(['', ...`${vocabulary.connectors} ${EXTRA_CONNECTORS}`.split(' ')]);
  return connectors.has(word);
}
