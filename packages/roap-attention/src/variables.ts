import * as tf from '@tensorflow/tfjs-core';
import { ROAP_DEFAULTS, type RoapConfig, type RoapSettings } from './config.js';
import { type RoapBias, roapBias, roapInputs, roapParameters } from './roap.js';

/** ROAP with its own variables, for a model that TensorFlow.js runs eagerly. */
export class Roap {
  private readonly config: RoapConfig;
  /** The trainable variables. They need a higher learning rate than a pre-trained encoder. */
  readonly variables: Record<string, tf.Variable> = {};

  constructor(options: Pick<RoapConfig, 'layers' | 'heads'> & Partial<RoapSettings>, seed = 1) {
    this.config = { ...ROAP_DEFAULTS, ...options };
    for (const [i, [name, { shape, range }]] of Object.entries(roapParameters(this.config)).entries()) {
      this.variables[name] = tf.tidy(() =>
        tf.variable(tf.randomUniform(shape, ...range, 'float32', 1000 * seed + i + 1)),
      );
    }
  }

  /** The bias for one sequence: see `roapInputs` and `roapBias`. Call it inside `tf.tidy` or the loss function. */
  bias(ranks: ArrayLike<number>, { extra, reference }: { extra?: number; reference?: number } = {}): RoapBias {
    const inputs = Object.entries(roapInputs(this.config, ranks, reference)).map(([name, { data, shape }]) => [
      name,
      tf.tensor(data, shape),
    ]);
    return roapBias(this.config, this.variables, Object.fromEntries(inputs), { extra });
  }

  dispose(): void {
    tf.dispose(this.variables);
  }
}
