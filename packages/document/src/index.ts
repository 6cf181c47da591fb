export { InputError } from '@relayout/utils';
export * from './box.js';
export * from './document.js';
export * from './schema.js';
export * from './transform.js';
