import type { Sampler } from '../sampler.js';
import {
  type Alignment,
  type Block,
  CENTER,
  END,
  joinBlocks,
  layoutGrid,
  START,
  shrinkBlock,
  stackBlocks,
} from './block.js';
import { type Font, scaleFont } from './fonts.js';
import { concatenateInline, type Inline, joinInline, layoutLines, layoutText } from './text.js';

export type KeyValue = readonly [key: string, value: Inline];

/**
 * `inline`: the value follows its key. `columns`: keys and values form two columns. `stacked`: each value is below its
 * key. `horizontal`: a table with the keys as its header. `running`: all pairs in one paragraph.
 */
export type KeyValueStyle = 'inline' | 'columns' | 'stacked' | 'horizontal' | 'running';

export interface KeyValueOptions {
  style: KeyValueStyle;
  font: Font;
  colon: string;
  maxWidth: number;
  alignment: Alignment;
}

export function appendColon(key: string, colon: string): string {
  return !key || /[#°º:]$/.test(key) ? key : key + colon;
}

/** A key and its value on one line. If `isAttached`, no space follows a final `#` or `:`. */
export function joinKeyValue([key, value]: KeyValue, colon: string, isAttached = false): Inline {
  const text = appendColon(key, colon);
  return isAttached && /[#:°]$/.test(text) ? concatenateInline(text, value) : [text, value];
}

function layoutHorizontal(
  random: Sampler,
  pairs: readonly KeyValue[],
  { font, colon, maxWidth, alignment }: KeyValueOptions,
): Block {
  const maxColumns = Math.max(2, Math.floor(maxWidth / (font.size * 8)));
  const columnCount = Math.ceil(pairs.length / Math.ceil(pairs.length / maxColumns));
  const cellAlignment = random.pickSkewed([START, CENTER, alignment]);
  const keyFont = scaleFont(font, random.drawUniform(0.8, 1));
  const cellColon = random.drawBoolean(0.3) ? colon : '';
  const keyGap = font.size * random.drawUniform(0, 0.8);
  const cellWidth = (maxWidth / columnCount) * 1.1;
  const cells = pairs.map(([key, value]) =>
    stackBlocks(
      [
        layoutText(appendColon(key, cellColon), keyFont, cellWidth, cellAlignment),
        layoutText(value, font, cellWidth * 1.3, cellAlignment),
      ],
      keyGap,
      cellAlignment,
    ),
  );
  const rows = Array.from({ length: Math.ceil(cells.length / columnCount) }, (_, row) =>
    Array.from({ length: columnCount }, (_, column) => cells[row * columnCount + column] ?? stackBlocks([])),
  );
  const width = maxWidth * Math.min(random.drawUniform(0.8, 1), columnCount * random.drawUniform(0.2, 0.45));
  return layoutGrid(rows, {
    alignments: rows[0].map(() => cellAlignment),
    columnGap: font.size * 1.5,
    rowGap: font.size,
    width,
  });
}

function layoutColumns(random: Sampler, pairs: readonly KeyValue[], options: KeyValueOptions, rowGap: number): Block {
  const { font, colon, maxWidth, alignment } = options;
  const alignments = random.pickSkewed(
    alignment === END
      ? [
          [START, END],
          [START, START],
          [END, END],
          [END, START],
        ]
      : [
          [START, START],
          [START, START],
          [START, END],
        ],
  );
  const alignsColons = colon !== '' && random.drawBoolean(0.15);
  const rows = pairs.map(([key, value]) => {
    const valueBlock = layoutText(value, font, maxWidth * 0.62, alignments[1]);
    return [
      layoutText(alignsColons ? key : appendColon(key, colon), font, maxWidth * 0.6, alignments[0]),
      alignsColons ? joinBlocks([layoutText(':', font), valueBlock], font.size * 0.5) : valueBlock,
    ];
  });
  const width = random.drawBoolean(0.4) ? Math.min(maxWidth, font.size * random.drawLogUniform(16, 38)) : 0;
  return layoutGrid(rows, {
    alignments: alignsColons ? [START, START] : alignments,
    columnGap: font.size * random.drawUniform(0.5, 2.5),
    rowGap,
    width,
  });
}

export function layoutKeyValues(random: Sampler, pairs: readonly KeyValue[], options: KeyValueOptions): Block {
  const { style, font, colon, maxWidth, alignment } = options;
  if (pairs.length === 0) return stackBlocks([]);
  const rowGap = random.drawBoolean(0.6) ? 0 : font.size * random.drawUniform(0.1, 0.7);
  const attachesValues = random.drawBoolean(0.07);
  const joinPair = (pair: KeyValue): Inline =>
    joinKeyValue(
      pair,
      colon || (random.drawBoolean(0.1) ? ':' : ''),
      attachesValues || (pair[0].endsWith('#') && random.drawBoolean(0.4)),
    );
  const layouts: Record<KeyValueStyle, () => Block> = {
    inline: () =>
      stackBlocks(
        pairs.map((pair) => layoutText(joinPair(pair), font, maxWidth, alignment)),
        rowGap,
        alignment,
      ),
    running: () =>
      layoutText(
        joinInline(pairs.map(joinPair), random.pickVariant('·|,|-|•|/').replace('/', '|')),
        font,
        maxWidth,
        alignment,
      ),
    stacked: () =>
      stackBlocks(
        pairs.map(([key, value]) => layoutLines([appendColon(key, colon), value], font, maxWidth, alignment)),
        font.size * 0.5 + rowGap,
        alignment,
      ),
    columns: () => layoutColumns(random, pairs, options, rowGap),
    horizontal: () => layoutHorizontal(random, pairs, options),
  };
  return shrinkBlock(layouts[style](), maxWidth);
}
