export { bucketTable } from './buckets.js';
export { ROAP_DEFAULTS, type RoapConfig, type RoapSettings } from './config.js';
export { referenceLength } from './resample.js';
export * from './roap.js';
export * from './variables.js';
