const UNITS =
  'Zero One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen Fifteen Sixteen Seventeen Eighteen Nineteen'.split(
    ' ',
  );
const TENS = 'Twenty Thirty Forty Fifty Sixty Seventy Eighty Ninety'.split(' ');
const SCALES = [
  [1e6, 'Million'],
  [1e3, 'Thousand'],
  [100, 'Hundred'],
] as const;

/** A nonnegative integer in English words. */
export function spellNumber(value: number): string {
  if (value < 20) return UNITS[value];
  const scale = SCALES.find(([size]) => value >= size);
  const head = scale ? `${spellNumber(Math.floor(value / scale[0]))} ${scale[1]}` : TENS[Math.floor(value / 10) - 2];
  const remainder = value % (scale?.[0] ?? 10);
  return remainder ? `${head} ${spellNumber(remainder)}` : head;
}
