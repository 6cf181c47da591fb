import { createPlaceholders, type Invoice } from '../content/invoice.js';
import type { Placeholders } from '../content/templates.js';
import {
  type Alignment,
  alignBlock,
  type Block,
  CENTER,
  createSpacer,
  END,
  joinBlocks,
  START,
  spreadBlocks,
} from '../layout/block.js';
import { drawFont, type Font, measureText } from '../layout/fonts.js';
import { type Inline, layoutText, splitWords } from '../layout/text.js';

/** The line formats of one till printer. */
export class Printer {
  readonly font: Font;
  readonly characterWidth: number;
  readonly width: number;
  readonly colon: string;
  readonly placeholders: Placeholders;
  readonly isUpperCase: boolean;
  private readonly ruleCharacter: string;

  constructor(readonly invoice: Invoice) {
    const { random } = invoice;
    this.font = drawFont(random, 9, 0.7);
    this.font.leading = random.drawUniform(1.05, 1.45);
    this.characterWidth = measureText('0', this.font);
    this.width = this.characterWidth * random.pick([32, 32, 36, 38, 40, 40, 42, 42, 44, 48, 48]);
    this.colon = random.pickVariant(':|:|| :');
    this.placeholders = createPlaceholders(invoice);
    this.isUpperCase = random.drawBoolean(0.42);
    this.ruleCharacter = random.pickVariant('||-|-|=|*|_');
  }

  layoutText(content: Inline, maxWidth = Infinity, alignment = START, font = this.font): Block {
    const words = splitWords(content).map((word) =>
      this.isUpperCase && !/@|www|http/.test(word.text) ? { ...word, text: word.text.toUpperCase() } : word,
    );
    return layoutText(words, font, maxWidth, alignment);
  }

  layoutLine(content: Inline, alignment: Alignment = START, font = this.font): Block {
    return alignBlock(this.layoutText(content, this.width, alignment, font), this.width, alignment);
  }

  /** A line whose first part is at the left margin and whose last part is at the right margin. */
  layoutSpread(parts: readonly Inline[], font = this.font): Block {
    const blocks = parts.filter(Boolean).map((part) => this.layoutText(part, Infinity, START, font));
    return spreadBlocks(blocks, this.width, this.characterWidth);
  }

  /** A line with `key` aligned before a right-aligned `value`, indented by the fraction `indent` of the width. */
  layoutPair(key: Inline, value: Inline, indent: number, keyAlignment: Alignment, font = this.font): Block {
    const valueBlock = this.layoutText(value, Infinity, START, font);
    const valueWidth = Math.max(valueBlock.width, this.characterWidth * 9);
    const keyWidth = Math.max(this.width * 0.3, this.width * (1 - indent) - valueWidth - this.characterWidth);
    const keyBlock = alignBlock(this.layoutText(key, keyWidth, keyAlignment, font), keyWidth, keyAlignment);
    return alignBlock(
      joinBlocks([keyBlock, alignBlock(valueBlock, valueWidth, END)], this.characterWidth, END),
      this.width,
      END,
    );
  }

  /** A row of dashes, or a gap. */
  layoutRule(): Block {
    const { random } = this.invoice;
    if (!this.ruleCharacter || random.drawBoolean(0.3))
      return createSpacer(this.font.size * random.pick([0.3, 0.6, 1.2]));
    return this.layoutLine(this.ruleCharacter.repeat(this.width / measureText(this.ruleCharacter, this.font)), CENTER);
  }

  /** Double height, double width or both. */
  drawLargeFont(): Font {
    const [heightScale, widthScale] = this.invoice.random.pick([
      [1.8, 1],
      [1.3, 1.3],
      [1.8, 1.8],
      [1, 1.6],
      [1.2, 1.15],
    ]);
    return {
      ...this.font,
      size: this.font.size * heightScale,
      stretch: (this.font.stretch * widthScale) / heightScale,
    };
  }
}
