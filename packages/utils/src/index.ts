export * from './errors.js';
export * from './json.js';
export * from './random.js';
export * from './range.js';
export * from './table.js';
