import { softsign, WEIGHT_SCALE, type Weights } from '../src/gap-tree/network.js';
import type { Random } from './random.js';

const WEIGHT_DECAY = 0.04;

export const normalizeFeatures = (features: readonly number[]): number[] => features.map(softsign);

/** A trainable `Network`, optimized with AdamW. Inputs have already passed through `softsign`. */
export class TrainableNetwork {
  private readonly size: number;
  /** Inputs are centered for the fit, which speeds it up. The means move into the biases at the end. */
  private readonly means: Float64Array;
  private readonly centered: Float64Array;
  private readonly hidden: Float64Array;
  /** Laid out as in `Network`, with the output's bias last. */
  private readonly weights: Float64Array;
  private readonly gradient: Float64Array;
  private readonly momentum: Float64Array;
  private readonly variance: Float64Array;

  constructor(inputs: readonly (readonly number[])[], units: number, random: Random) {
    this.size = inputs[0].length;
    this.means = new Float64Array(this.size);
    for (const input of inputs) for (let i = 0; i < this.size; i++) this.means[i] += input[i] / inputs.length;
    this.centered = new Float64Array(this.size);
    this.hidden = new Float64Array(units);
    this.weights = Float64Array.from({ length: units * (this.size + 2) + 1 }, () => random.uniform(-0.3, 0.3));
    this.gradient = new Float64Array(this.weights.length);
    this.momentum = new Float64Array(this.weights.length);
    this.variance = new Float64Array(this.weights.length);
  }

  score(input: readonly number[]): number {
    const { size, centered, hidden, weights, means } = this;
    for (let i = 0; i < size; i++) centered[i] = input[i] - means[i];
    let output = weights[weights.length - 1];
    for (let unit = 0, offset = 0; unit < hidden.length; unit++, offset += size + 2) {
      let sum = weights[offset + size];
      for (let i = 0; i < size; i++) sum += weights[offset + i] * centered[i];
      hidden[unit] = Math.max(0, sum);
      output += hidden[unit] * weights[offset + size + 1];
    }
    return output;
  }

  /** Accumulates the gradient, given the derivative of the loss with respect to this input's score. */
  backward(input: readonly number[], outputGradient: number): void {
    const { size, centered, hidden, weights, gradient } = this;
    this.score(input);
    gradient[gradient.length - 1] += outputGradient;
    for (let unit = 0, offset = 0; unit < hidden.length; unit++, offset += size + 2) {
      if (hidden[unit] === 0) continue;
      const back = outputGradient * weights[offset + size + 1];
      for (let i = 0; i < size; i++) gradient[offset + i] += back * centered[i];
      gradient[offset + size] += back;
      gradient[offset + size + 1] += outputGradient * hidden[unit];
    }
  }

  step(learningRate: number): void {
    const { weights, gradient, momentum, variance } = this;
    for (let i = 0; i < weights.length; i++) {
      momentum[i] += 0.1 * (gradient[i] - momentum[i]);
      variance[i] += 0.01 * (gradient[i] * gradient[i] - variance[i]);
      weights[i] -= learningRate * (momentum[i] / (Math.sqrt(variance[i]) + 1e-4) + WEIGHT_DECAY * weights[i]);
    }
    gradient.fill(0);
  }

  quantize(): Weights {
    const { size, weights } = this;
    const stored = (weight: number): number => Math.round(weight * WEIGHT_SCALE);
    const units = Array.from(this.hidden, (_, unit) => {
      const row = Array.from(weights.subarray(unit * (size + 2), (unit + 1) * (size + 2)), stored);
      row[size] = Math.round(this.means.reduce((bias, mean, i) => bias - mean * row[i], row[size]));
      return row;
    });
    return [units, stored(weights[weights.length - 1])];
  }
}
