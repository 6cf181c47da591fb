// Compares a session's outputs with those of the reference: the onnx engine on the CPU, in fp32.
import type { Document, Word } from '@relayout/document';
import {
  countElements,
  type HostTensors,
  mapValues,
  openSession,
  ParitySession,
  type Placement,
  type Session,
  type TensorSpecs,
} from '@relayout/runtime';
import { buildInferencePrograms, predict, prepareDocument } from '@relayout/tasks';
import { Random } from '@relayout/utils';
import type { Model } from '../model/load.js';

export const REFERENCE: Placement = { engine: 'onnx', device: 'cpu', precision: 'fp32' };

/** The maximum relative error for each precision. An incorrect graph has an error of about 1. */
export const TOLERANCES: Record<Placement['precision'], number> = { fp32: 1e-3, bf16: 0.1, int8: 0.4 };

/** The test pages: one word, a short page, and a page that needs several windows. */
const PAGE_WORD_COUNTS = [1, 37, 450];
const TEXT = 'Name: Ada Lovelace Date: 12/10/98 Total: 1,250.00 Address: 12 Main Street'.split(' ');
const WORDS_PER_LINE = 8;

function createTestDocument(): Document {
  const createWord = (_: unknown, i: number): Word => {
    const [text, x, y] = [
      TEXT[i % TEXT.length],
      40 + 115 * (i % WORDS_PER_LINE),
      30 + 16 * Math.floor(i / WORDS_PER_LINE),
    ];
    return { text, box: [x, y, x + 10 * text.length, y + 12] };
  };
  return {
    questions: [{ text: 'What is the date?', answers: [] }],
    pages: PAGE_WORD_COUNTS.map((length) => ({ width: 1000, height: 1000, words: Array.from({ length }, createWord) })),
  };
}

/** Creates random float inputs, and zeros for the integer inputs. */
function createRandomInputs(specs: TensorSpecs): HostTensors {
  const random = new Random(1);
  return mapValues(specs, ({ dtype, shape: symbolicShape }) => {
    const shape = symbolicShape.map((size) => (typeof size === 'string' ? 5 : size));
    const length = countElements(shape);
    return {
      shape,
      data: dtype === 'int32' ? new Int32Array(length) : Float32Array.from({ length }, () => random.normal()),
    };
  });
}

/** Returns the maximum relative error of `candidate` for each of the model's programs, and closes `candidate`. */
export async function measureParity(
  { config, tokenizer, weights }: Model,
  candidate: Session,
): Promise<Record<string, number>> {
  const programs = buildInferencePrograms(config);
  const comparison = new ParitySession(await openSession(programs, weights, REFERENCE), candidate);
  try {
    const document = createTestDocument();
    await predict(comparison, config, document, prepareDocument(document, tokenizer, config));
    // A head may not have run on those pages, for example if there were no entities to link.
    for (const [name, { inputs }] of Object.entries(programs)) {
      if (!(name in comparison.errors)) await comparison.run(name, createRandomInputs(inputs));
    }
    return comparison.errors;
  } finally {
    await comparison.close();
  }
}
