/** Weights are quantized to integer multiples of 1 / WEIGHT_SCALE. */
export const WEIGHT_SCALE = 16;

/** Softsign: bounds a feature to (-1, 1), so that outliers cannot dominate. */
export const softsign = (value: number): number => value / (1 + Math.abs(value));

/** The arguments of `new Network`. */
export type Weights = [units: number[][], bias: number];

/** weights.ts stores each weight as the character with this code plus the weight, which is 1 kB smaller gzipped. */
export const WEIGHT_CODE_OFFSET = 80;

export const decodeUnits = (units: string[]): number[][] =>
  units.map((unit) => Array.from(unit, (character) => character.charCodeAt(0) - WEIGHT_CODE_OFFSET));

/** Maximum number of hidden units. They are evaluated in pairs. */
const MAX_UNITS = 20;
const PAIRS = MAX_UNITS / 2;
/**
 * Weights are integers, inputs have 15 fractional bits and a unit's sum stays within ±1,024, so it needs 26 of a
 * double's 53 bits. Two units are packed in one double, the first scaled by `UPPER`, which halves the multiplications.
 */
const INPUT_STEP = 2 ** -15;
const UPPER = 2 ** 26;

/** Rounds to a multiple of `step`, a power of two, by adding and subtracting a constant that drops the lower bits. */
const roundTo = (value: number, step: number): number => value + 1.5 * 2 ** 52 * step - 1.5 * 2 ** 52 * step;

/** Branchless ReLU. */
const relu = (value: number): number => (value + Math.abs(value)) / 2;

/** A multilayer perceptron with one hidden ReLU layer and one output logit. */
export class Network {
  /** For each input in turn, its weight in each pair of units. */
  private readonly weights: number[][];
  private readonly biases: number[];
  private readonly outputs: number[];

  /** Each unit is its input weights, its bias and its output weight. */
  constructor(
    units: readonly (readonly number[])[],
    private readonly bias: number,
  ) {
    const size = units[0].length - 2;
    const column = (i: number): number[] => Array.from({ length: MAX_UNITS }, (_, unit) => units[unit]?.[i] ?? 0);
    const packPairs = (all: number[]): number[] => all.slice(PAIRS).map((lower, pair) => all[pair] * UPPER + lower);
    this.weights = Array.from({ length: size }, (_, i) => packPairs(column(i)));
    this.biases = packPairs(column(size));
    this.outputs = column(size + 1);
  }

  score(features: readonly number[]): number {
    const { weights, biases, outputs } = this;
    // Unrolled, so that the accumulators stay in registers and are independent.
    let sum0 = biases[0];
    let sum1 = biases[1];
    let sum2 = biases[2];
    let sum3 = biases[3];
    let sum4 = biases[4];
    let sum5 = biases[5];
    let sum6 = biases[6];
    let sum7 = biases[7];
    let sum8 = biases[8];
    let sum9 = biases[9];
    for (let i = 0; i < features.length; i++) {
      const pairs = weights[i];
      const input = roundTo(softsign(features[i]), INPUT_STEP);
      sum0 += pairs[0] * input;
      sum1 += pairs[1] * input;
      sum2 += pairs[2] * input;
      sum3 += pairs[3] * input;
      sum4 += pairs[4] * input;
      sum5 += pairs[5] * input;
      sum6 += pairs[6] * input;
      sum7 += pairs[7] * input;
      sum8 += pairs[8] * input;
      sum9 += pairs[9] * input;
    }
    const sums = [sum0, sum1, sum2, sum3, sum4, sum5, sum6, sum7, sum8, sum9];
    let output = 0;
    for (let pair = 0; pair < PAIRS; pair++) {
      const upper = roundTo(sums[pair] / UPPER, INPUT_STEP);
      output += relu(upper) * outputs[pair] + relu(sums[pair] - upper * UPPER) * outputs[PAIRS + pair];
    }
    return (output / WEIGHT_SCALE + this.bias) / WEIGHT_SCALE;
  }
}

/** The five binary classifiers. Each returns a logit. */
export interface Model {
  /** Is the box on the right the next word of this line? */
  join: Network;
  /** Is the successor of this line its right neighbor? Its lower neighbor? */
  right: Network;
  down: Network;
  /** Is everything before this gap, on the x or the y axis, read before everything after it? */
  x: Network;
  y: Network;
}

export const loadModel = ({ join, right, down, x, y }: Record<keyof Model, Weights>): Model => ({
  join: new Network(...join),
  right: new Network(...right),
  down: new Network(...down),
  x: new Network(...x),
  y: new Network(...y),
});
