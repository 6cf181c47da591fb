import type { Layout, Line } from './layout.js';

/** Where one input's text lies: `text.slice(start, end)`. */
export interface Span {
  index: number;
  start: number;
  end: number;
}

export interface PageText {
  text: string;
  /** One for each input, in reading order. */
  spans: Span[];
}

export interface TextOptions {
  /** Separator between the boxes of a line. Default: a space. Use an empty string for Chinese and Japanese. */
  separator?: string;
}

/** The layout as plain text: a blank line between blocks, a line break between lines and rows, tabs between cells. */
export function renderText(layout: Layout, getText: (index: number) => string, options: TextOptions = {}): PageText {
  const { separator = ' ' } = options;
  const spans: Span[] = [];
  let text = '';
  const write = (lines: readonly Line[], lineBreak: string): void => {
    lines.forEach((line, lineNumber) => {
      line.items.forEach((index, position) => {
        if (position > 0) text += separator;
        else if (lineNumber > 0) text += lineBreak;
        const start = text.length;
        text += getText(index);
        spans.push({ index, start, end: text.length });
      });
    });
  };
  layout.blocks.forEach((block, blockNumber) => {
    if (blockNumber > 0) text += '\n\n';
    if (block.type === 'text') {
      write(block.lines, '\n');
      return;
    }
    block.rows.forEach((cells, rowNumber) => {
      if (rowNumber > 0) text += '\n';
      cells.forEach((cell, position) => {
        const columnsPassed = cell.column - (position > 0 ? cells[position - 1].column : 0);
        text += position > 0 && columnsPassed < 1 ? separator : '\t'.repeat(columnsPassed);
        write(cell.lines, separator);
      });
    });
  });
  return { text, spans };
}

/** The indices of the inputs whose text overlaps `page.text.slice(start, end)`, in reading order. */
export function indicesInRange(page: PageText, start: number, end: number): number[] {
  return page.spans.filter((span) => Math.max(span.start, start) < Math.min(span.end, end)).map((span) => span.index);
}
