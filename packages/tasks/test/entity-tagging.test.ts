import { bioTags, fromTags } from '@relayout/eval';
import { Random } from '@relayout/utils';
import { expect, it } from 'vitest';
import { decodeTags } from '../src/entity-tagging/decoding.js';
import { getLabelsFromTags } from '../src/index.js';

it('decodes the most probable valid tags, as exhaustive search does', () => {
  const tags = bioTags(['x', 'y']);
  const paths = Array.from({ length: 5 ** 4 }, (_, n) => [...n.toString(5).padStart(4, '0')].map(Number)).filter(
    (path) => path.every((tag, i) => tags[tag][0] !== 'I' || tags[path[i - 1]]?.slice(2) === tags[tag].slice(2)),
  );
  const random = new Random(1);
  for (let trial = 0; trial < 50; trial++) {
    const logits = new Float32Array(20).map(() => random.normal());
    const scorePath = (path) => path.reduce((sum, tag, word) => sum + logits[5 * word + tag], 0);
    const best = paths.reduce((a, b) => (scorePath(b) > scorePath(a) ? b : a));
    expect(decodeTags(logits, ['x', 'y'])).toMatchObject(fromTags(best.map((tag) => tags[tag])));
  }
});

it.each([
  ['O NAME E-MAIL', 'NAME E-MAIL'],
  ['O E-MAIL', 'E-MAIL'],
  ['other NAME U-VALUE I-94 S-CORP', 'NAME U-VALUE I-94 S-CORP'],
  ['O B-NAME I-NAME E-MAIL', 'NAME E-MAIL'],
  ['O B-E-MAIL I-E-MAIL', 'E-MAIL'],
  ['O B-MAIL I-MAIL E-MAIL S-MAIL S-DATE', 'MAIL DATE'],
  ['O B-NAME L-NAME U-DATE', 'NAME DATE'],
  ['O I-PER I-LOC', 'PER LOC'],
  ['B-other I-other B-NAME I-NAME SIGNATURE', 'NAME SIGNATURE'],
])('reads the tags %s as the labels %s', (tags, labels) => {
  expect(getLabelsFromTags(tags.split(' '))).toEqual(labels.split(' '));
});
