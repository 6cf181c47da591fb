export type { BackboneEntry, TransformersMapping, Variant, WindowLayout } from './backbone.js';
export * from './registry.js';
export { setSpecialTokenBoxes } from './special-tokens.js';
