// The two graphs: of words, for finding entities, and of word groups, for labeling and linking them.
import { type Box, mergeBoxes } from '@relayout/document';
import {
  ADJACENCY_FEATURE_COUNT,
  BOX_PAIR_FEATURE_COUNT,
  type FeatureWriter,
  getCenter,
  getGap,
  getHeight,
  getWidth,
  signedLog1p,
  WORD_FEATURE_COUNT,
  WORD_SHAPE_FEATURE_COUNT,
  type WordGeometry,
  writeAdjacencyFeatures,
  writeWordShapeFeatures,
} from '@relayout/processor';
import type { GraphDefinition } from './graph.js';

const ORDER_FEATURE_COUNT = 7;

/** Writes the relation of two words in the layout tree and in the reading order. */
function writeOrderFeatures(writer: FeatureWriter, a: WordGeometry, b: WordGeometry): void {
  writer.write(a.line === b.line);
  writer.write(a.line.cell === b.line.cell);
  writer.write(a.line.block === b.line.block);
  writer.write(b.rank === a.rank - 1);
  writer.write(b.rank === a.rank + 1);
  writer.write(signedLog1p(b.rank - a.rank) / 2);
  writer.write(signedLog1p(b.line.index - a.line.index));
}

const getAxisDistance = (a: Box, b: Box, axis: number): number => Math.max(0, getGap(a, b, axis));

export const WORD_GRAPH: GraphDefinition<WordGeometry> = {
  name: 'words',
  neighborCount: 10,
  nodeFeatureCount: WORD_FEATURE_COUNT,
  edgeFeatureCount: BOX_PAIR_FEATURE_COUNT + ORDER_FEATURE_COUNT + 2,
  getDistance(a, b) {
    const dy = getCenter(b.box, 1) - getCenter(a.box, 1);
    // Wrapped text continues from the end of one line at the start of the next, however long the lines are.
    const isLineWrap = dy < 0 ? a.isLineStart && b.isLineEnd : a.isLineEnd && b.isLineStart;
    const dx = isLineWrap ? getAxisDistance(a.line.box, b.line.box, 0) - 4 : getAxisDistance(a.box, b.box, 0);
    // Predecessors are usually above a word, so distances below it count double.
    return 0.3 * dx + (dy < 0 ? -dy : 2 * dy);
  },
  writeNodeFeatures(writer, { features }) {
    for (const feature of features) writer.write(feature);
  },
  writeEdgeFeatures(writer, a, b) {
    writer.writeBoxPair(a.line.box, b.line.box);
    writeOrderFeatures(writer, a, b);
    // Whether the first word of a line would have fitted at the end of the other line.
    writer.write(signedLog1p(a.line.box[2] - b.box[2] - getWidth(a.box)) / 2);
    writer.write(signedLog1p(b.line.box[0] - a.box[0]) / 2);
  },
};

export interface GroupNode {
  words: WordGeometry[];
  box: Box;
}

/** @param groups Each group's indices into `geometry`. */
export function createGroupNodes(groups: readonly number[][], geometry: readonly WordGeometry[]): GroupNode[] {
  return groups.map((indices) => {
    const words = indices.map((word) => geometry[word]);
    return { words, box: mergeBoxes(words.map(({ box }) => box)) };
  });
}

export const GROUP_GRAPH: GraphDefinition<GroupNode> = {
  name: 'groups',
  neighborCount: 32,
  nodeFeatureCount: WORD_SHAPE_FEATURE_COUNT + ADJACENCY_FEATURE_COUNT + 4,
  edgeFeatureCount: ORDER_FEATURE_COUNT + 2,
  getDistance({ box: a }, { box: b }) {
    const dx = 0.4 * getAxisDistance(a, b, 0);
    const dy = getAxisDistance(a, b, 1);
    // Table headers are far from their cells but aligned with them. Parents are usually above or to the left.
    const distance = Math.min(dx, dy) + 0.25 * Math.max(dx, dy);
    return b[1] > a[3] ? 2 + 4 * distance : b[0] > a[2] ? 2 * distance : distance;
  },
  writeNodeFeatures(writer, { words, box }, adjacent, boxes) {
    writeWordShapeFeatures(writer, words.map(({ text }) => text).join(' '));
    writeAdjacencyFeatures(writer, box, adjacent, boxes);
    writer.write(Math.log(words.length));
    writer.write(Math.log(new Set(words.map(({ line }) => line)).size));
    writer.write(signedLog1p(getWidth(box)) - 2);
    writer.write(Math.log(getHeight(box)));
  },
  writeEdgeFeatures(writer, { words: [a] }, { words }) {
    const b = words[words.length - 1];
    writeOrderFeatures(writer, a, b);
    writer.write(signedLog1p(a.box[0] - b.box[2]) / 2);
    writer.write(signedLog1p(getCenter(a.box, 1) - getCenter(b.box, 1)));
  },
};
