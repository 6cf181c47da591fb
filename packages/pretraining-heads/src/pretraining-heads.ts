import { type Context, createInitialValues } from '@relayout/ops';
import * as tf from '@tensorflow/tfjs-core';
import {
  computeLocalOrderLoss,
  localOrderLogits,
  maskPositionEmbeddings,
  sampleLocalOrderTargets,
} from './local-order-prediction.js';
import { computeMlmLoss, type MlmConfig, maskedTokenLogits, maskWords, TOKEN_EMBEDDINGS_NAME } from './mlm.js';
import {
  clusterPredictor,
  computeSegmentClusteringLoss,
  getTextSegments,
  packSegmentTargets,
  type TextSegment,
} from './text-segment-clustering.js';
import { packTokenTargets, type TokenTargets } from './token-prediction.js';

/** The paper's hyperparameters (ReLayout, section 5.1). */
export const PRETRAINING_DEFAULTS = {
  /** P_MLM: the probability that a word is masked. */
  maskedWords: 0.2,
  /** P_1-LOP: the probability that a segment's positions are masked. */
  maskedSegments: 0.3,
  /** α, the weight of 1-LOP. At 0, no position is masked. */
  orderWeight: 0.5,
  /** γ, the weight of 2-TSC. */
  clusterWeight: 0.5,
  /** θ_dis: the maximum distance between the centers of two clustered segments, on the 0–1000 grid. */
  clusterDistance: 120,
  /** θ_sim: their minimum cosine similarity. */
  clusterSimilarity: 0.9,
};

export type PretrainingSettings = typeof PRETRAINING_DEFAULTS;

/** One tokenized sequence. Special tokens have −1 in `wordIndices` and `segmentIndices`. */
export interface TokenSequence {
  ids: ArrayLike<number>;
  wordIndices: ArrayLike<number>;
  segmentIndices: ArrayLike<number>;
  /** x0, y0, x1, y1 for each token in turn, on the 0–1000 grid. */
  boxes: ArrayLike<number>;
}

export interface MaskedSequence {
  /** The encoder's input. */
  ids: Int32Array;
  mlmTargets: TokenTargets;
  /** The encoder must not see the 1D positions of these tokens. */
  orderTargets: TokenTargets;
  segments: TextSegment[];
}

/** Samples the masks and builds the targets of all three objectives. `random` samples uniformly from [0, 1). */
export function maskSequence(
  sequence: TokenSequence,
  { maskTokenId, maskedWords, maskedSegments, orderWeight }: PretrainingSettings & { maskTokenId: number },
  random: () => number,
): MaskedSequence {
  const { ids, targets } = maskWords(sequence, { maskTokenId, probability: maskedWords, random });
  const probability = orderWeight > 0 ? maskedSegments : 0;
  return {
    ids,
    mlmTargets: targets,
    orderTargets: sampleLocalOrderTargets(sequence.segmentIndices, { probability, random }),
    segments: getTextSegments(sequence.segmentIndices, sequence.boxes),
  };
}

export interface PretrainingHeadsOptions extends Partial<PretrainingSettings> {
  /** The encoder's `[vocabularySize, hiddenSize]` token embedding table, to which the MLM decoder is tied. */
  tokenEmbeddings: tf.Tensor;
  maskTokenId: number;
  layerNormEpsilon?: number;
  /** Samples uniformly from [0, 1), for initialization and masking. Default `Math.random`. */
  random?: () => number;
}

function convertToTensors<Key extends string>(arrays: Record<Key, Int32Array | Float32Array>): Record<Key, tf.Tensor> {
  const entries = Object.entries<Int32Array | Float32Array>(arrays).map(([key, data]) => [key, tf.tensor(data)]);
  return Object.fromEntries(entries);
}

/** The three heads with their own variables, for an encoder that TensorFlow.js runs eagerly. */
export class PretrainingHeads {
  /** The trainable variables of the heads. `tokenEmbeddings` is not among them. */
  readonly variables: Record<string, tf.Variable> = {};
  private readonly config: MlmConfig & PretrainingSettings & { maskTokenId: number };
  private readonly context: Context;
  private readonly random: () => number;

  constructor({ tokenEmbeddings, random = Math.random, ...options }: PretrainingHeadsOptions) {
    if (tokenEmbeddings.rank !== 2) {
      throw new RangeError(
        `tokenEmbeddings must have shape [vocabularySize, hiddenSize], got [${tokenEmbeddings.shape}]`,
      );
    }
    const [vocabularySize, hiddenSize] = tokenEmbeddings.shape;
    this.config = { ...PRETRAINING_DEFAULTS, layerNormEpsilon: 1e-5, ...options, vocabularySize, hiddenSize };
    this.random = random;
    // Box–Muller transform.
    const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    this.context = {
      parameter: (name, shape, initializer) => {
        if (name === TOKEN_EMBEDDINGS_NAME) return tokenEmbeddings;
        this.variables[name] ??= tf.variable(
          tf.tensor(createInitialValues(shape, initializer, { next: random, normal }), shape),
        );
        return this.variables[name];
      },
      dropoutMask: () => undefined,
    };
    // One forward pass creates the variables, which an optimizer needs before the first step.
    tf.tidy(() => {
      const zeros = tf.zeros<tf.Rank.R2>([1, hiddenSize]);
      for (const head of [maskedTokenLogits, localOrderLogits, clusterPredictor])
        head(this.context, this.config, zeros);
      maskPositionEmbeddings(this.context, zeros, tf.zeros([1, 1]));
    });
  }

  maskSequence(sequence: TokenSequence): MaskedSequence {
    return maskSequence(sequence, this.config, this.random);
  }

  /** Replaces the rows of `positionEmbeddings`, `[tokens, hiddenSize]`, that 1-LOP masks with a learned vector. */
  maskPositions(positionEmbeddings: tf.Tensor2D, { orderTargets }: MaskedSequence): tf.Tensor2D {
    const mask = new Float32Array(positionEmbeddings.shape[0]);
    for (const token of orderTargets.tokenIndices) mask[token] = 1;
    return maskPositionEmbeddings(this.context, positionEmbeddings, tf.tensor2d(mask, [mask.length, 1]));
  }

  /**
   * Equation 8, `loss = mlm + α · lop + γ · tsc`, from the encoder's `[tokens, hiddenSize]` output for one sequence.
   * `clustering: false` sets `tsc` to 0; the paper enables 2-TSC in the last epoch only.
   */
  computeLosses(
    hiddenStates: tf.Tensor2D,
    { mlmTargets, orderTargets, segments }: MaskedSequence,
    { clustering = true } = {},
  ): Record<'loss' | 'mlm' | 'lop' | 'lopAccuracy' | 'tsc', tf.Scalar> {
    const { context, config } = this;
    const mlm = computeMlmLoss(context, config, hiddenStates, convertToTensors(packTokenTargets(mlmTargets)));
    const lop = computeLocalOrderLoss(context, config, hiddenStates, convertToTensors(packTokenTargets(orderTargets)));

    const packed = packSegmentTargets([clustering ? segments : []], { maxDistance: config.clusterDistance });
    const segmentTargets = convertToTensors(packed);
    segmentTargets.neighborMask = tf.reshape(segmentTargets.neighborMask, [packed.sequenceIndices.length, -1]);
    const { loss: tsc } = computeSegmentClusteringLoss(context, config, hiddenStates, segmentTargets, {
      minSimilarity: config.clusterSimilarity,
    });

    const loss = tf.addN([mlm, tf.mul<tf.Scalar>(lop.loss, config.orderWeight), tf.mul(tsc, config.clusterWeight)]);
    return { loss: loss as tf.Scalar, mlm, lop: lop.loss, lopAccuracy: lop.accuracy, tsc };
  }

  dispose(): void {
    tf.dispose(this.variables);
  }
}
