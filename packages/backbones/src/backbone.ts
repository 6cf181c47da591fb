import type { Backbone, EncoderConfig, entityHead, NameTable } from '@relayout/relayout-model';
import type { z } from 'zod';

/** Configuration that is specific to one backbone. It is saved with the model, as `variant`. */
export type Variant = Record<string, number | number[] | boolean>;

/** A tokenized window: each token's word index and segment index (or −1), and four box coordinates for each token. */
export type WindowLayout = Record<'words' | 'segments' | 'boxes', Int32Array>;

/** How to read a backbone's configuration from a checkpoint of Hugging Face transformers. */
export interface TransformersMapping {
  /** The values of `model_type` that it loads. RoBERTa's family numbers positions from `pad_token_id + 1`. */
  modelTypes: Record<string, { positionsAfterPadding: boolean }>;
  /** Converts `config.json` to the variant, and rejects settings that the backbone does not implement. */
  configSchema?: z.ZodType<Variant>;
  /** The same for `tokenizer_config.json`. */
  tokenizerSchema?: z.ZodType<Variant>;
  /** The same for the image processor's configuration. */
  imageProcessorSchema?: z.ZodType<Variant>;
}

/** A backbone in the registry. `Config` is the encoder's configuration merged with the variant. */
export interface BackboneEntry<Config = EncoderConfig> {
  /** The name under which it is selected and saved. */
  name: string;
  encode: Backbone<Config, never>;
  /** Every coordinate of the SEP token's box, unless the variant has a `sepTokenBox`. */
  separatorBox: number;
  /** The default variant for an encoder. A checkpoint's values override it. */
  variant?(encoder: EncoderConfig): Variant;
  transformers?: TransformersMapping;
  /** Checkpoint names of the parameters that BERT does not have. */
  weightNames?: NameTable;
  /** Matches the checkpoint tensors that cannot affect the output. */
  getIgnoredWeights?(config: Config): RegExp;
  /**
   * For a multimodal backbone, whose windows have `pixels`: `[side, side, 3]`, RGB from 0 to 255. `positions` is the
   * number of image positions that follow the text in attention.
   */
  image?(config: Config): { side: number; positions: number };
  /** Extra inputs that describe the text segments. Without them, a segment's box replaces the boxes of its words. */
  segmentInputs?: {
    specs(config: Config): Record<string, { dtype: 'float32' | 'int32'; shape: (number | string)[] }>;
    values(config: Config, window: WindowLayout): Record<string, { shape: number[]; data: Float32Array | Int32Array }>;
  };
  /** The size of an output hidden state, as a multiple of `hiddenSize`. Default 1. */
  hiddenSizeMultiplier?: number;
  /** Replaces the default token classification head. */
  entityHead?: typeof entityHead;
  /** Whether every token of a word has a tag in training, rather than only the first. */
  labelAllTokens?: boolean;
}
