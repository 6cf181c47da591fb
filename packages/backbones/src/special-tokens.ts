import { z } from 'zod';
import type { BackboneEntry, Variant } from './backbone.js';

const boxSchema = z.array(z.int().min(0).max(1000)).length(4);

/** Reads the boxes of CLS and SEP from `tokenizer_config.json`. */
export const specialTokenBoxSchema = z
  .object({
    tokenizer_class: z.string().nullish(),
    cls_token_box: boxSchema.nullish(),
    sep_token_box: boxSchema.nullish(),
  })
  .transform(({ tokenizer_class, cls_token_box: clsTokenBox, sep_token_box }): Variant => {
    // These tokenizers have a different default from LayoutLMv3's, which is all zeros.
    const classDefault = /^Layout(XLM|LMv2)Tokenizer/.test(tokenizer_class ?? '') && [1000, 1000, 1000, 1000];
    const sepTokenBox = sep_token_box ?? classDefault;
    return { ...(clsTokenBox && { clsTokenBox }), ...(sepTokenBox && { sepTokenBox }) };
  });

/** Writes the boxes of the first (CLS) and last (SEP) token into `boxes`, which has four coordinates for each token. */
export function setSpecialTokenBoxes(boxes: Int32Array, backbone: BackboneEntry, variant: Variant = {}): void {
  const { clsTokenBox, sepTokenBox } = variant;
  if (Array.isArray(clsTokenBox)) boxes.set(clsTokenBox);
  if (Array.isArray(sepTokenBox)) boxes.set(sepTokenBox, boxes.length - 4);
  else boxes.fill(backbone.separatorBox, -4);
}
