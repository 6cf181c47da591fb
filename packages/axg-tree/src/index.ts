export { type Algorithm1Options, algorithm1 } from './algorithm1.js';
export type { Block, Cell, Layout, Line, TableBlock, TextBlock } from './layout.js';
export { layoutTree, readingOrder, textLines } from './order.js';
export type { AccessorOptions, Box, Options, Quad, Shape } from './shapes.js';
export { indicesInRange, type PageText, renderText, type Span, type TextOptions } from './text.js';
