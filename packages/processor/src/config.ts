// The part of a model's configuration that determines its encoder and its inputs.
import { BACKBONES } from '@relayout/backbones';
import type { EncoderConfig } from '@relayout/relayout-model';
import type { RoapConfig, RoapSettings } from '@relayout/roap-attention';
import { z } from 'zod';

const MAX_WINDOW_OVERLAP = 128;

const positiveInteger = z.int().positive();
const dropoutRate = z.number().min(0).lt(1);

export const encoderSchema = z
  .object({
    vocabularySize: positiveInteger,
    hiddenSize: positiveInteger,
    numLayers: positiveInteger,
    numHeads: positiveInteger,
    intermediateSize: positiveInteger,
    maxPositionEmbeddings: positiveInteger,
    positionOffset: z.int().nonnegative(),
    numTokenTypes: positiveInteger,
    layerNormEpsilon: z.number().positive(),
    dropout: dropoutRate,
    attentionDropout: dropoutRate,
  })
  .refine(
    ({ hiddenSize, numHeads }) => hiddenSize % numHeads === 0,
    'hiddenSize must be a multiple of numHeads',
  ) satisfies z.ZodType<EncoderConfig>;

export const inputSchema = z.object({
  /** Which words, order and boxes the model receives. See the table of protocols in docs/training.md. */
  protocol: z.enum(['scan', 'geometry', 'file-order', 'gold-segments']),
  /** `layoutmask` gives each token its segment's box and its position within that segment. */
  layout: z.enum(['words', 'layoutmask']),
  /** The reading order of the tokens and of ROAP's ranks. Absent: axg-tree's learned order. */
  readingOrder: z.literal('algorithm1').optional(),
  /** Maximum window length, including CLS and SEP. */
  maxTokens: z.int().min(3),
  /** Number of tokens that consecutive windows share. */
  overlap: z.int().nonnegative(),
  /** Adds an input that marks the tokens whose position is masked. Used by pre-training. */
  positionMask: z.boolean().optional(),
});

const roapSchema = z.object({
  orderLayers: z.int().nonnegative(),
  priorLayers: z.int().nonnegative(),
  lengthBuckets: z.array(positiveInteger).min(1),
}) satisfies z.ZodType<RoapSettings>;

export const processorConfigSchema = z
  .object({
    backbone: z.string().refine((name) => Object.hasOwn(BACKBONES, name), {
      error: ({ input }) =>
        `must be one of ${Object.keys(BACKBONES).join(', ')}, or be added with registerBackbone(), got "${input}"`,
    }),
    encoder: encoderSchema,
    /** Backbone-specific hyperparameters. */
    variant: z.record(z.string(), z.union([z.number(), z.array(z.number()), z.boolean()])).optional(),
    roap: roapSchema.optional(),
    /** Adds per-word geometry features and a pairwise attention bias to the encoder. */
    geometry: z.boolean().optional(),
    input: inputSchema,
  })
  .refine(({ encoder, input }) => input.maxTokens <= encoder.maxPositionEmbeddings - encoder.positionOffset, {
    path: ['input', 'maxTokens'],
    error: 'must not exceed encoder.maxPositionEmbeddings minus encoder.positionOffset',
  });

export type InputSettings = z.output<typeof inputSchema>;
export type Protocol = InputSettings['protocol'];
export type ProcessorConfig = z.output<typeof processorConfigSchema>;

/** Returns `maxTokens` with the default overlap: a quarter of the window, up to 128 tokens. */
export function getWindowSettings(maxTokens: number): Pick<InputSettings, 'maxTokens' | 'overlap'> {
  return { maxTokens, overlap: Math.min(MAX_WINDOW_OVERLAP, Math.floor(maxTokens / 4)) };
}

/** Merges the encoder's configuration with the backbone's variant. */
export function getBackboneConfig({ backbone, encoder, variant }: ProcessorConfig): EncoderConfig {
  return { ...BACKBONES[backbone].variant?.(encoder), ...variant, ...encoder };
}

/** Returns the image size and the number of image positions, or undefined for a backbone without an image input. */
export function getImageSpec(config: ProcessorConfig): { side: number; positions: number } | undefined {
  return BACKBONES[config.backbone].image?.(getBackboneConfig(config));
}

export function getRoapConfig({ roap, encoder }: ProcessorConfig): RoapConfig | undefined {
  return roap && { ...roap, layers: encoder.numLayers, heads: encoder.numHeads };
}

/** Returns the size of the hidden state that the backbone outputs for each token. */
export function getHiddenStateSize({ backbone, encoder }: ProcessorConfig): number {
  return encoder.hiddenSize * (BACKBONES[backbone].hiddenSizeMultiplier ?? 1);
}
