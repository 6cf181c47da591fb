/** Seeded random numbers (Tommy Ettinger's Mulberry32), so that a fit can be repeated. */
export class Random {
  constructor(private state: number) {}

  uniform(low: number, high: number): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return low + (((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * (high - low);
  }

  /** A whole number from `low` to `high`, both included. */
  integer(low: number, high: number): number {
    return Math.floor(this.uniform(low, high + 1));
  }

  bernoulli(probability: number): boolean {
    return this.uniform(0, 1) < probability;
  }

  choice<T>(choices: readonly T[]): T {
    return choices[this.integer(0, choices.length - 1)];
  }
}
