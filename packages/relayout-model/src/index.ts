export * from './checkpoint-names.js';
export * from './config.js';
export * from './context.js';
export * from './embeddings.js';
export * from './encoder.js';
export * from './heads.js';
export * from './layers.js';
export * from './relayout.js';
