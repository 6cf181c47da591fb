export * from './local-order-prediction.js';
export * from './mlm.js';
export * from './pretraining-heads.js';
export * from './text-segment-clustering.js';
export { type HeadConfig, packTokenTargets, type TokenTargets, type TokenTargetTensors } from './token-prediction.js';
