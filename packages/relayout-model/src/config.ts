export interface EncoderConfig {
  vocabularySize: number;
  hiddenSize: number;
  numLayers: number;
  numHeads: number;
  intermediateSize: number;
  /** Rows of the 1D position embedding table. The first `positionOffset` are unused (2 in RoBERTa). */
  maxPositionEmbeddings: number;
  positionOffset: number;
  numTokenTypes: number;
  layerNormEpsilon: number;
  dropout: number;
  attentionDropout: number;
}

/** `base` and `large` match the paper and RoBERTa, and `small` matches MiniLM-L6. `tiny` is for tests and examples. */
export const ENCODER_SIZES = {
  tiny: { hiddenSize: 96, numLayers: 2, numHeads: 4, intermediateSize: 256 },
  small: { hiddenSize: 384, numLayers: 6, numHeads: 12, intermediateSize: 1536 },
  base: { hiddenSize: 768, numLayers: 12, numHeads: 12, intermediateSize: 3072 },
  large: { hiddenSize: 1024, numLayers: 24, numHeads: 16, intermediateSize: 4096 },
} as const;

export type EncoderSize = keyof typeof ENCODER_SIZES;

export function encoderConfig(size: EncoderSize, vocabularySize: number): EncoderConfig {
  return {
    vocabularySize,
    ...ENCODER_SIZES[size],
    maxPositionEmbeddings: 514,
    positionOffset: 2,
    numTokenTypes: 1,
    layerNormEpsilon: 1e-5,
    dropout: 0.1,
    attentionDropout: 0.1,
  };
}
