export * from './tokenizer.js';
export * from './windows.js';
export * from './wordpiece.js';
