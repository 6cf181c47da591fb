export type { EntityCandidate } from './choose.js';
export * from './fill.js';
export * from './from-entities.js';
export * from './label.js';
export * from './learn.js';
export { TextLocator, type TextMatch } from './locate.js';
export * from './schema.js';
export { foundKeys, givenKeys, readValue, sameText, sameValue, textOf } from './values.js';
