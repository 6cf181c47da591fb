/** The finalizer of Chris Wellons's lowbias32 hash: every input bit affects every output bit. */
function mix(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
  return x ^ (x >>> 16);
}

/**
 * Seeded random numbers (Chris Doty-Humphrey's sfc32), the same on every platform. Any change to the list of seeds
 * gives an unrelated stream, so `new Random(seed, epoch, step)` can be created wherever it is needed.
 */
export class Random {
  private readonly state = Int32Array.of(0x243f6a88, 0x13198a2e, 0x299f31d0, 1);

  constructor(...seeds: number[]) {
    const bits = new DataView(new ArrayBuffer(8));
    for (const seed of seeds) {
      bits.setFloat64(0, seed);
      this.state[0] = mix(this.state[0] ^ bits.getInt32(0));
      this.state[1] = mix(this.state[1] ^ bits.getInt32(4));
      for (let i = 0; i < 6; i++) this.next();
    }
  }

  /** Uniform in [0, 1). */
  next(): number {
    const state = this.state;
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return (result >>> 0) / 2 ** 32;
  }

  /** A uniform integer from 0 to `n − 1`. */
  int(n: number): number {
    return Math.floor(this.next() * n);
  }

  /** Standard normal, by the Box–Muller transform. */
  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.next())) * Math.cos(2 * Math.PI * this.next());
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(items.length)];
  }

  /** A copy of `items` in random order. */
  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.int(i + 1);
      [result[i], result[j]] = [result[j], result[i]];
    }
    return result;
  }
}
