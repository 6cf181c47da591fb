export * from './anls.js';
export * from './fields.js';
export * from './format.js';
export * from './order.js';
export * from './proportions.js';
export * from './scores.js';
export * from './tags.js';
