import type { Block, Token } from './layout/block.js';
import type { Sampler } from './sampler.js';

/** What an OCR engine reads in place of a character. */
// biome-ignore format: a compact table.
const CONFUSIONS: Record<string, string> = {
  0: 'O|o|8|D', 1: 'l|I|7|i', 2: 'Z|7', 3: '8|5', 4: 'A', 5: 'S|6', 6: 'G|8|b', 7: '1|T', 8: 'B|3|6|0', 9: 'g|0',
  O: '0|Q|D', I: 'l|1|T', S: '5|$', B: '8|E', G: 'C|6', Z: '2', D: 'O|0', E: 'F', M: 'H|N', N: 'H|M', T: '7|I', U: 'V|LI', W: 'H|VV', R: 'K|P', A: '4',
  l: 'I|1|i', i: 'l|í|1', o: '0|a|c', e: 'c|a|é', a: 'o|e', m: 'rn|n', n: 'r|h', c: 'e', t: 'f|l', u: 'v|n', r: 'n', g: 'q|9', h: 'b', s: '5', f: 't',
  '.': ',|| ', ',': '.|', ':': ';|.|', '-': '~|—|', '/': 'I|7', '€': 'E|€|C|e', '£': 'E|f', $: 'S|§', '%': '%|X|96', '#': 'H|4', '@': '®|Q|0', '₹': '2|Z|', '°': 'o|*', º: 'o|°', ß: 'B', ł: 't|l',
};

const JUNK_WORDS = "—|.|-|_|'|~|=|i|e|©|®|ee|oe|Ill|IIIIIII|wm|ae|*|>|:|\\|Se|4|a";

interface NoiseRates {
  /** For each character. */
  substitution: number;
  /** For each word. */
  split: number;
  merge: number;
  drop: number;
  losesAccents: boolean;
}

function corruptText(random: Sampler, text: string, rates: NoiseRates): string {
  const source = rates.losesAccents
    ? text
        .normalize('NFD')
        .replace(/(?<=[a-z])\p{M}/giu, '')
        .normalize('NFC')
    : text;
  let result = '';
  for (const character of source) {
    // Engines read digits more reliably than letters.
    const rate = rates.substitution * (character >= '0' && character <= '9' ? 0.35 : 1);
    result +=
      CONFUSIONS[character] && random.drawBoolean(rate) ? random.pickVariant(CONFUSIONS[character]).trim() : character;
  }
  if (random.drawBoolean(rates.substitution / 2)) {
    const speck = random.pickUniform(".|'|‘|_|-|,|~|*");
    return random.drawBoolean(0.5) ? speck + result : result + speck;
  }
  return result || text;
}

function splitToken(random: Sampler, token: Token): Token[] {
  const { text, x, width } = token;
  const separatorEnd = text.search(/(?<=[.,:/-])./);
  const index = separatorEnd > 0 && random.drawBoolean(0.8) ? separatorEnd : random.drawInteger(1, text.length - 1);
  const offset = (width * index) / text.length;
  const gap = (width / text.length) * 0.2;
  return [
    { ...token, text: text.slice(0, index), width: offset - gap },
    { ...token, text: text.slice(index), x: x + offset + gap, width: width - offset - gap },
  ];
}

function canMerge(left: Token, right: Token): boolean {
  const gap = right.x - left.x - left.width;
  const hasOneEntity = !left.annotation || !right.annotation || left.annotation === right.annotation;
  return hasOneEntity && Math.abs(left.y - right.y) < 1 && gap > 0 && gap < left.height * 0.7;
}

/** Shrinks the box of `token` from the font's height to the extent of its glyphs. */
function fitToInk(token: Token): Token {
  const { text, y, height } = token;
  const isFlat = /^[-—–_.,=~]+$/.test(text);
  const top = isFlat ? 0.55 : /^[acegmnopqrsuvwxyz.,:-]+$/.test(text) ? 0.28 : 0.08;
  const bottom = isFlat ? 0.7 : /[gjpqy(),/@|]/.test(text) ? 1 : 0.8;
  return { ...token, y: y + height * top, height: height * (bottom - top) };
}

function drawJunkTokens(random: Sampler, page: Block): Token[] {
  const tokens: Token[] = [];
  for (let count = random.pickSkewed([0, 0, 1, 2, 3, 6]); count > 0; count--) {
    const text = random.pickUniform(JUNK_WORDS);
    const height = random.drawLogUniform(3, 18);
    const width = height * 0.45 * text.length;
    // Logos are at the top, so most junk is.
    const [x, y] = [random.next() * (page.width - width), random.next() ** 2 * (page.height - height)];
    const overlaps = (other: Token): boolean =>
      x < other.x + other.width && other.x < x + width && y < other.y + other.height && other.y < y + height;
    if (!page.tokens.some(overlaps)) tokens.push({ text, x, y, width, height });
  }
  return tokens;
}

/** Simulates a scan and its OCR. `severity` is 0 for a clean scan, 1 for a poor one and 3 for a faded one. Words keep their order and their annotations. */
export function addOcrNoise(random: Sampler, page: Block, severity: number, maxSkewDegrees: number): Block {
  const rates: NoiseRates = {
    substitution: 0.04 * severity,
    split: 0.04 * severity,
    merge: random.drawBoolean(0.15) ? 0.25 * Math.min(1, severity) + 0.05 : 0.05 * severity,
    drop: 0.02 * Math.min(1.5, severity),
    losesAccents: random.drawBoolean(0.35),
  };
  const dropsRules = random.drawBoolean(0.75);
  const tokens: Token[] = [];
  for (const original of page.tokens) {
    if (dropsRules && /^[-=*_]{8,}$/.test(original.text)) continue;
    if (random.drawBoolean(rates.drop * (original.text.length === 1 ? 4 : original.annotation ? 0.3 : 1))) continue;
    const token = { ...original, text: corruptText(random, original.text, rates) };
    const previous = tokens.at(-1);
    if (previous && canMerge(previous, token) && random.drawBoolean(rates.merge)) {
      tokens[tokens.length - 1] = {
        ...previous,
        text: previous.text + token.text,
        width: token.x + token.width - previous.x,
        annotation: previous.annotation ?? token.annotation,
      };
    } else {
      tokens.push(...(token.text.length > 3 && random.drawBoolean(rates.split) ? splitToken(random, token) : [token]));
    }
  }
  tokens.push(...drawJunkTokens(random, page));

  const hasInkBoxes = random.drawBoolean(0.55);
  const slope = random.drawBoolean(0.65)
    ? Math.tan((random.drawUniform(-1, 1) * random.next() * maxSkewDegrees * Math.PI) / 180)
    : 0;
  // The paper of a photographed receipt curls, so the slope changes from top to bottom.
  const curl = maxSkewDegrees > 2 && random.drawBoolean(0.3) ? random.drawUniform(-0.03, 0.03) : 0;
  const jitter = random.drawUniform(0.01, 0.07);
  const distort = (source: Token): Token => {
    const token = hasInkBoxes ? fitToInk(source) : source;
    const drawOffset = (): number => random.drawUniform(-jitter, jitter) * token.height;
    const rise = Math.abs(slope) * token.width;
    return {
      ...token,
      x: token.x - slope * (token.y - page.height / 2) + drawOffset(),
      y:
        token.y +
        (slope + curl * (token.y / page.height - 0.5)) * (token.x + token.width / 2 - page.width / 2) -
        rise / 2 +
        drawOffset(),
      width: Math.max(token.width * 0.7, token.width + drawOffset()),
      height: token.height + rise + drawOffset(),
    };
  };
  const distorted = tokens.map(distort);
  // The page grows where skew moves a word past an edge.
  const left = Math.min(0, ...distorted.map(({ x }) => x));
  const top = Math.min(0, ...distorted.map(({ y }) => y));
  return {
    width: Math.max(page.width, ...distorted.map(({ x, width }) => x + width)) - left,
    height: Math.max(page.height, ...distorted.map(({ y, height }) => y + height)) - top,
    tokens: distorted.map((token) => ({ ...token, x: token.x - left, y: token.y - top })),
  };
}
