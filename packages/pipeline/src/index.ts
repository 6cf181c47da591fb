export * from './answers.js';
export { getImageSpec, getLinkHead } from './architecture.js';
export { toCsv } from './batch/formats.js';
export * from './batch/job.js';
export * from './calibration.js';
export * from './chains/gold.js';
export { buildGraph, type Graph, graphValues } from './chains/graph.js';
export { GROUP_GRAPH, groupOf, WORD_GRAPH } from './chains/kinds.js';
export { GROUP_SPECS, groupHead, membershipValues, WORD_SPECS, wordHead } from './chains/network.js';
export {
  checkFormatVersion,
  createBaseConfig,
  FORMAT_VERSION,
  getWindowSettings,
  type InputSettings,
  type ModelConfig,
  type Protocol,
} from './config.js';
export * from './export/export.js';
export * from './export/parity.js';
export * from './extractor.js';
export * from './feeds.js';
export { getKeyValuePairs } from './fields.js';
export * from './geometry/masking.js';
export * from './inputs.js';
export { linkCandidates, MAX_LINKED } from './links.js';
export { getBundledModelDirectory } from './model/bundled.js';
export * from './model/describe.js';
export * from './model/load.js';
export { migrateRun } from './model/migration.js';
export { completeWeights, getParameterSpecs, requireTensor } from './model/parameters.js';
export { readJson } from './model/source.js';
export * from './network.js';
export * from './predict.js';
export * from './visualization/gallery.js';
export * from './visualization/plots.js';
export * from './visualization/probe.js';
