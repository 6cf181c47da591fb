export { mapValues } from 'es-toolkit/object';
export { readPytorch } from './checkpoints/pytorch/read.js';
export * from './checkpoints/safetensors.js';
export { openGraphs, saveGraphs } from './engines/onnx/files.js';
export { computeInt8Scales } from './engines/onnx/int8.js';
export { ParitySession } from './engines/parity.js';
export * from './engines/registry.js';
export { setupTensorflow } from './engines/tensorflow/setup.js';
export { ROW_STEP } from './engines/tensorflow/xla-policy.js';
export {
  getTensorSpec,
  type HostTensor,
  type HostTensors,
  hostTensor,
  type Placement,
  type Program,
  type Session,
  type TensorSpec,
  type TensorSpecs,
  type Tensors,
} from './session.js';
export { countElements } from './trace/graph.js';
export { dryRun } from './trace/trace.js';
