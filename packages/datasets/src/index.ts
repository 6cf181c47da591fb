export { generateForms } from '@relayout/synthetic';
export * from './describe.js';
export * from './load.js';
export { SPLITS, type Split } from './splits.js';
export * from './stream.js';
export { transferLabels } from './transfer.js';
