export { type AttentionMap, attentionHtml } from './attention.js';
export { curvesHtml, type RunLog } from './curves.js';
export { documentsHtml, pageSvg, type ReportDocument, type SvgOptions } from './documents.js';
export { type Comparison, computeEntityF1, errorsHtml } from './errors.js';
export type { PageImages } from './sections.js';
export { project, type TokenOptions, type TokenStates, tokensHtml } from './tokens.js';
export { type CheckedDocument, countErrors, type FieldCheck, valuesHtml } from './values.js';
