import { Random } from '@relayout/utils';

/** Alternatives separated by `|`, the most frequent first. */
export type Variants = string;

const variantCache = new Map<Variants, string[]>();

export function splitVariants(variants: Variants): string[] {
  return variantCache.getOrInsertComputed(variants, () => variants.split('|'));
}

const PATTERN_ALPHABETS: Record<string, string> = {
  '#': '0123456789',
  '%': '123456789',
  '?': 'ABCDEFGHJKLMNPRSTUVWXYZ',
  '*': '0123456789ABCDEF',
};

/** A seeded generator with the distributions that document generation uses. */
export class Sampler extends Random {
  drawBoolean(probability: number): boolean {
    return this.next() < probability;
  }

  drawUniform(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  drawLogUniform(min: number, max: number): number {
    return min * (max / min) ** this.next();
  }

  /** An integer from `min` to `max` inclusive. */
  drawInteger(min: number, max: number): number {
    return min + this.int(max - min + 1);
  }

  /** A key of `weights`, with probability proportional to its value. */
  pickWeighted<Key extends string>(weights: Partial<Record<Key, number>>): Key {
    const entries = Object.entries(weights) as [Key, number][];
    let remainder = this.next() * entries.reduce((sum, [, weight]) => sum + weight, 0);
    for (const [key, weight] of entries) {
      remainder -= weight;
      if (remainder < 0) return key;
    }
    return entries[0][0];
  }

  /** An element of `items`. Probability decreases with the index. */
  pickSkewed<T>(items: readonly T[]): T {
    return items[Math.floor(this.next() ** 1.8 * items.length)];
  }

  /** One of `variants`. Probability decreases with the index. */
  pickVariant(variants: Variants): string {
    return this.pickSkewed(splitVariants(variants));
  }

  /** One of `variants`, with equal probabilities. */
  pickUniform(variants: Variants): string {
    return this.pick(splitVariants(variants));
  }

  /** Replaces `#` with a digit, `%` with a nonzero digit, `?` with a capital and `*` with a hexadecimal digit. */
  fillPattern(pattern: string): string {
    return pattern.replace(/[#%?*]/g, (symbol) => {
      const alphabet = PATTERN_ALPHABETS[symbol];
      return alphabet[this.int(alphabet.length)];
    });
  }
}
