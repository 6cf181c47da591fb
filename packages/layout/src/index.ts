export { isRightToLeft, rotatePageUpright } from './direction.js';
export { getLayoutLines, getReadingOrder, getTextLines, type LayoutLine } from './model-input.js';
export { orderDocument, renderDocumentText } from './order.js';
export { type Chunk, type ChunkOptions, chunkDocument, type Region } from './render/chunks.js';
export { renderCombinedCsv, renderTablesAsCsv } from './render/csv.js';
export { renderMarkdown } from './render/markdown.js';
