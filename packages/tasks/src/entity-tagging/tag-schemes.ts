// An imported classifier may list its tags in any order, and in any scheme: BIO, BIOES, BILOU or plain labels.
import { OTHER } from '@relayout/document';
import * as tf from '@tensorflow/tfjs-core';

const PREFIXED_TAG = /^([BIESLU])-(.+)$/;

interface ParsedTag {
  /** Undefined for the outside tag. */
  label?: string;
  /** The tag's contribution to the label's `B-` and `I-` probabilities. */
  weights: [begin: number, inside: number];
}

const isOutside = (label: string): boolean => label === 'O' || label.toLowerCase() === OTHER;

/**
 * Decides from all `tags` which prefixes are scheme markers. A prefix is a marker if its label has a `B-` or `I-` tag,
 * so `E-MAIL` is a plain label unless `B-MAIL` or `I-MAIL` exists.
 */
function parseTags(tags: readonly string[]): ParsedTag[] {
  const matches = tags.map((tag) => PREFIXED_TAG.exec(tag)?.slice(1) ?? []);
  const spanLabels = new Set(matches.flatMap(([prefix, label]) => (prefix === 'B' || prefix === 'I' ? label : [])));
  const hasPlainLabel = tags.some((tag, index) => matches[index].length === 0 && !isOutside(tag));
  // In a fully prefixed set, a label that only occurs on single words has only an `S-` or `U-` tag.
  const hasSingletonTags = !hasPlainLabel && spanLabels.size > 0;
  // Among plain labels, `I-94` is a plain label too, unless `94` has a second tag.
  const tagsByLabel = Map.groupBy(matches, ([, label]) => label);

  return tags.map((tag, index): ParsedTag => {
    const [prefix, suffix] = matches[index];
    const isMarker =
      prefix !== undefined &&
      (spanLabels.has(suffix)
        ? !hasPlainLabel || prefix === 'B' || tagsByLabel.get(suffix)?.length !== 1
        : isOutside(suffix) || (hasSingletonTags && 'SU'.includes(prefix)));
    const label = isMarker ? suffix : tag;
    if (isOutside(label)) return { weights: [0, 0] };
    // A plain label may begin or continue an entity, and ties go to continuing.
    if (!isMarker) return { label, weights: [0.99, 1] };
    return { label, weights: 'BSU'.includes(prefix) ? [1, 0] : [0, 1] };
  });
}

/** Returns the distinct entity labels of `tags`, in order of first occurrence. */
export function getLabelsFromTags(tags: readonly string[]): string[] {
  return [...new Set(parseTags(tags).flatMap(({ label }) => label ?? []))];
}

/**
 * Converts logits over `tags` to logits over the BIO tags of `labels`.
 *
 * @param labels The result of `getLabelsFromTags(tags)`, possibly in another case.
 */
export function convertLogitsToBio(
  logits: tf.Tensor2D,
  tags: readonly string[],
  labels: readonly string[],
): tf.Tensor2D {
  const tagLabels = getLabelsFromTags(tags);
  const projection = parseTags(tags).map(({ label, weights }) => [
    Number(label === undefined),
    ...labels.flatMap((_, index) => (tagLabels[index] === label ? weights : [0, 0])),
  ]);
  return tf.log(tf.add<tf.Tensor2D>(tf.matMul(tf.softmax(logits), tf.tensor2d(projection)), 1e-30));
}
