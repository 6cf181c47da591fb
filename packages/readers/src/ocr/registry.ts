import { InputError } from '@relayout/utils';
import type { OcrEngine } from './engine.js';
import { createPaddleEngine } from './paddle/engine.js';
import { TESSERACT_ENGINE } from './tesseract/engine.js';

/** Returns the engine, or an error if it cannot be used for `lang`. */
type EngineFactory = (lang: string) => OcrEngine | InputError;

/** In order of preference. */
const engineFactories = new Map<string, EngineFactory>([
  ['paddleocr', createPaddleEngine],
  ['tesseract', () => TESSERACT_ENGINE],
]);

export const DEFAULT_OCR_LANGUAGE = 'eng';

export interface OcrOptions {
  /**
   * The OCR engine, as a name or an implementation. Default: the environment variable RELAYOUT_OCR, or else `paddleocr`
   * if it is set up and supports `lang`, or else `tesseract`.
   */
  ocr?: string | OcrEngine;
  /** The language of scans, as a Tesseract language code, or several joined by `+`. Default `eng`. */
  lang?: string;
}

export const listOcrEngines = (): string[] => [...engineFactories.keys()];

/** Makes `engine.name` a valid value of the `ocr` option, for callers that can pass only plain data. */
export function registerOcrEngine(engine: OcrEngine): void {
  engineFactories.set(engine.name, () => engine);
}

/** Returns the engine that reads scans under `options`. It loads no model. */
export function resolveOcrEngine({ ocr, lang = DEFAULT_OCR_LANGUAGE }: OcrOptions = {}): OcrEngine {
  if (typeof ocr === 'object') return ocr;
  const invalidCode = lang.split('+').find((code) => !/^[a-z]{3}(_[a-z]+)*$/.test(code));
  if (invalidCode !== undefined)
    throw new InputError(`"${invalidCode}" is not a Tesseract language code, such as eng, deu, fra or chi_sim`);
  const requestedName = ocr ?? process.env.RELAYOUT_OCR;
  const candidates = [...engineFactories].flatMap(([name, create]) =>
    !requestedName || name === requestedName ? create(lang) : [],
  );
  const engine = candidates.find((candidate): candidate is OcrEngine => !(candidate instanceof InputError));
  if (engine) return engine;
  const option = ocr ? '`ocr`' : 'RELAYOUT_OCR';
  throw candidates[0] ?? new InputError(`${option} must be ${listOcrEngines().join(' or ')}, got "${requestedName}"`);
}
