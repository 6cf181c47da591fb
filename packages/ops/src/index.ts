// TensorFlow.js does not register gradients in tfjs-core's entry point; their modules load only through a bundler.
import '@tensorflow/tfjs-core/dist/register_all_gradients.js';

export * from './attention.js';
export * from './binary-cross-entropy.js';
export * from './context.js';
export * from './cross-entropy.js';
export * from './dropout.js';
export { type FusedAttributes, type FusingBackend, fused, withoutGradient } from './fused.js';
export * from './gelu.js';
export * from './initializer.js';
export * from './layer-norm.js';
export * from './layers.js';
export * from './linear.js';
export * from './segment-sum.js';
