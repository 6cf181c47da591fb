import { type Document, type Entity, type Link, makeEntity, OTHER, type Page } from '@relayout/document';
import { Random } from '@relayout/utils';
import { FOOTERS, QUESTIONS, SECTIONS, TITLES } from './content.js';

/** The advance width of every character, in em. */
const ADVANCE_EM = 0.52;

/**
 * Synthetic forms with headers, questions and answers, linked as in FUNSD. They vary in page size, font size, columns,
 * wording and answer position. A form depends only on `seed` and its index.
 */
export function generateForms(count: number, seed: number): Document[] {
  return Array.from({ length: count }, (_, i) => ({
    source: `generated-${seed}-${i}`,
    ...new FormWriter(new Random(seed, i)).writeForm(),
  }));
}

class FormWriter {
  private readonly page: Page;
  private readonly entities: Entity[] = [];
  private readonly links: Link[] = [];
  private readonly fontSize: number;
  private readonly margin: number;
  private readonly isUpperCase: boolean;
  private readonly colon: string;

  constructor(private readonly random: Random) {
    this.page = {
      ...random.pick([
        { width: 850, height: 1100 },
        { width: 827, height: 1169 },
      ]),
      words: [],
    };
    this.fontSize = 11 + random.int(3);
    this.margin = 40 + random.int(30);
    this.isUpperCase = random.next() < 0.3;
    this.colon = random.next() < 0.8 ? ':' : '';
  }

  writeForm(): Document {
    const { random, page, margin, fontSize } = this;
    const title = random.pick(TITLES).toUpperCase();
    const centeredX = (page.width - title.length * 1.6 * fontSize * ADVANCE_EM) / 2;
    let y = margin + random.int(50);
    this.writeEntity('header', [title], random.pick([margin, centeredX]), y, 1.6 * fontSize);
    y += 5 * fontSize;

    const questions = random.shuffled(QUESTIONS);
    for (const section of random.shuffled(SECTIONS).slice(0, 2 + random.int(2))) {
      const header =
        random.next() < 0.6 ? this.writeEntity('header', [section], margin, y, 1.25 * fontSize) : undefined;
      if (header) y += 2.8 * fontSize;
      y = this.writeSection(questions, y, header) + random.int(3) * fontSize;
    }
    const bottom = page.height - margin;
    this.writeEntity(OTHER, [random.pick(FOOTERS)], margin, bottom, 0.85 * fontSize);
    if (random.next() < 0.5)
      this.writeEntity(OTHER, [`${1e7 + random.int(9e7)}`], page.width - margin - 80, bottom, fontSize);
    return { pages: [page], entities: this.entities, links: this.links };
  }

  /** Writes rows of the next `questions` from `top` down, and returns the y coordinate after the last row. */
  private writeSection(questions: typeof QUESTIONS, top: number, header?: Entity): number {
    const { random, page, margin, fontSize } = this;
    const columnCount = 1 + random.int(2);
    const answerPosition = random.pick(['beside', 'aligned', 'below']);
    let y = top;
    for (let rows = 2 + random.int(3); rows > 0 && y < page.height - margin - 22 * fontSize; rows--) {
      const rowTop = y;
      for (const [column, { name, generateValue }] of questions.splice(0, columnCount).entries()) {
        const x = margin + (column * (page.width - 2 * margin)) / columnCount;
        const question = this.writeEntity(
          'question',
          [(this.isUpperCase ? name.toUpperCase() : name) + this.colon],
          x,
          rowTop,
          fontSize,
        );
        if (header) this.links.push({ from: header.id, to: question.id });
        let last = question;
        if (random.next() < 0.9) {
          const left = { beside: question.box[2] + fontSize, aligned: x + 10 * fontSize }[answerPosition] ?? x;
          last = this.writeEntity(
            'answer',
            generateValue(random),
            left,
            rowTop + (answerPosition === 'below' ? 1.4 * fontSize : 0),
            fontSize,
          );
          this.links.push({ from: question.id, to: last.id });
        }
        y = Math.max(y, last.box[3] + 1.5 * fontSize);
      }
    }
    return y;
  }

  /** Adds `lines` as one entity with its top left corner at (`left`, `top`), with OCR-like jitter. */
  private writeEntity(label: string, lines: readonly string[], left: number, top: number, size: number): Entity {
    const addJitter = (value: number): number => Math.round(value + this.random.next() - 0.5);
    const words = lines.flatMap((line, row) =>
      [...line.matchAll(/\S+/g)].map(({ 0: text, index }) => {
        const [x, y] = [left + index * size * ADVANCE_EM, top + 1.3 * size * row];
        return (
          this.page.words.push({
            text,
            box: [addJitter(x), addJitter(y), addJitter(x + text.length * size * ADVANCE_EM), addJitter(y + size)],
          }) - 1
        );
      }),
    );
    const entity = makeEntity(this.page, { id: this.entities.length, label, page: 0, words });
    this.entities.push(entity);
    return entity;
  }
}
