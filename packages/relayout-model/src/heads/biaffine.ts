import {
  applyDenseRelu,
  applyDropout,
  binaryCrossEntropy,
  type Context,
  declareVector,
  declareWeight,
  linear,
  lookupEmbeddings,
  sliceColumns,
} from '@relayout/ops';
import * as tf from '@tensorflow/tfjs-core';
import type { EncoderConfig } from '../config.js';

/** The entities to link. */
export interface LinkCandidates {
  /** `[entities, hiddenSize]`: the hidden state of each entity's first token. */
  states: tf.Tensor2D;
  /** `[entities]`, int32, in [0, classes). */
  labels: tf.Tensor1D;
  classes: number;
}

/** A relation extraction head, which scores every directed pair of entities. Matrices are `[child, parent]`. */
export interface LinkHead {
  /** Returns the logits of each stage. Every stage has a loss; the last makes the prediction. */
  score(context: Context, config: EncoderConfig, entities: LinkCandidates): tf.Tensor2D[];
  /** The loss of one stage. `targets` is 1 for a link, and `entityWeight` is 1 / (number of entities). */
  loss(logits: tf.Tensor2D, targets: tf.Tensor2D, entityWeight: tf.Tensor): tf.Scalar;
  /** A parent is discarded if its probability is more than `margin` below that of the child's best parent. */
  margin: number;
}

/** The biaffine head of LayoutXLM and LiLT: a bilinear and a linear term for the classes "no link" and "link". */
export const biaffine: LinkHead = {
  score(context, config, { states, labels, classes }) {
    const size = Math.floor(config.hiddenSize / 2);
    const labelEmbeddings = lookupEmbeddings(context, 'head.links.label', [classes, states.shape[1]], labels);
    const entities = tf.concat([states, labelEmbeddings], 1);
    // He initialization: with BERT's smaller weights, a small model cannot fit the links of even four pages.
    const applyLayer = (name: string, x: tf.Tensor2D, units: number): tf.Tensor2D =>
      applyDropout(context, applyDenseRelu(context, `head.links.${name}`, x, units), config.dropout);
    const [parents, children] = ['parent', 'child'].map((role) =>
      applyLayer(`${role}.output`, applyLayer(`${role}.input`, entities, config.hiddenSize), size),
    );

    // A softmax over two classes is the sigmoid of their difference.
    const subtractClasses = (classWeights: tf.Tensor, shape: [number, number]): tf.Tensor2D =>
      tf.reshape(tf.sub(tf.slice(classWeights, 1, 1), tf.slice(classWeights, 0, 1)), shape);
    const bilinear = subtractClasses(declareWeight(context, 'head.links.bilinear', [2, size, size]), [size, size]);
    const weight = subtractClasses(declareWeight(context, 'head.links.linear.weight', [2, 2 * size]), [1, 2 * size]);
    const bias = tf.reshape(subtractClasses(declareVector(context, 'head.links.linear.bias', 2), [1, 1]), [1]);
    const pairLogits = linear(tf.add(linear(children, bilinear), sliceColumns(weight, 0, size)), parents);
    return [tf.add(pairLogits, linear(children, sliceColumns(weight, size, size), bias))];
  },
  // Summed over each child's candidates: a mean over all pairs would be negligible next to the entity loss.
  loss: binaryCrossEntropy,
  margin: 1,
};
