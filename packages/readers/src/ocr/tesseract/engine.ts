import type { OcrEngine } from '../engine.js';

export const TESSERACT_ENGINE: OcrEngine = {
  name: 'tesseract',
  // Increment when a change under `tesseract/` changes results.
  version: '2',
  recognize: async (image, lang) => (await import('./recognize.js')).recognizePage(image, lang),
};
