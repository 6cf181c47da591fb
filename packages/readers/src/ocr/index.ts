// The entry point `@relayout/readers/ocr`. Importing it loads no model, decoder or parser.
export type { OcrEngine, OcrResult } from './engine.js';
export { setupPaddleOcr } from './paddle/engine.js';
export type { GrayImage } from './preprocessing/gray-image.js';
export { listOcrEngines, type OcrOptions, registerOcrEngine, resolveOcrEngine } from './registry.js';
