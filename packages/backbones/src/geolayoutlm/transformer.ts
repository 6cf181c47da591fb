// The sublayers of PyTorch's post-norm Transformer layers, under PyTorch's names.
import {
  applyDense,
  applyDropout,
  applyLayerNorm,
  type Context,
  declareVector,
  declareWeight,
  linear,
} from '@relayout/ops';
import { applyAttention, type EncoderConfig, mergeHeads, splitHeads } from '@relayout/relayout-model';
import * as tf from '@tensorflow/tfjs-core';

const LAYER_NORM_EPSILON = 1e-5;

/** The sublayers of the layer named `layer`. Each maps `[rows, hiddenSize]` to the same shape. */
export class Sublayers {
  constructor(
    private readonly context: Context,
    private readonly config: EncoderConfig,
    private readonly layer: string,
  ) {}

  selfAttention(x: tf.Tensor2D, bias?: tf.Tensor): tf.Tensor2D {
    return this.addAndNormalize('norm1', x, this.attention('self_attn', x, x, bias));
  }

  crossAttention(x: tf.Tensor2D, memory: tf.Tensor2D, bias?: tf.Tensor): tf.Tensor2D {
    return this.addAndNormalize('norm2', x, this.attention('multihead_attn', x, memory, bias));
  }

  feedForward(x: tf.Tensor2D, normName: 'norm2' | 'norm3'): tf.Tensor2D {
    const { context, config, layer } = this;
    const hidden = tf.relu(applyDense(context, `${layer}.linear1`, x, config.intermediateSize));
    return this.addAndNormalize(normName, x, applyDense(context, `${layer}.linear2`, hidden, config.hiddenSize));
  }

  private attention(moduleName: string, x: tf.Tensor2D, memory: tf.Tensor2D, bias?: tf.Tensor): tf.Tensor2D {
    const { context, config } = this;
    const { hiddenSize, numHeads } = config;
    const name = `${this.layer}.${moduleName}`;
    const weights = tf.split(declareWeight(context, `${name}.in_proj_weight`, [3 * hiddenSize, hiddenSize]), 3);
    const biases = tf.split(declareVector(context, `${name}.in_proj_bias`, 3 * hiddenSize), 3);
    const qkv = [x, memory, memory].map((rows, i) => splitHeads(linear(rows, weights[i], biases[i]), numHeads));
    return applyDense(context, `${name}.out_proj`, mergeHeads(applyAttention(context, config, qkv, bias)), hiddenSize);
  }

  private addAndNormalize(normName: string, x: tf.Tensor2D, update: tf.Tensor2D): tf.Tensor2D {
    const sum = tf.add<tf.Tensor2D>(x, applyDropout(this.context, update, this.config.dropout));
    return applyLayerNorm(this.context, `${this.layer}.${normName}`, sum, LAYER_NORM_EPSILON);
  }
}
