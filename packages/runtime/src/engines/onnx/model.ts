import type { HostTensors, Placement, TensorSpec, TensorSpecs } from '../../session.js';
import { type Graph, getRuleName, isDynamic, lower, type Node, type Value } from '../../trace/graph.js';
import { OnnxBuilder } from './builder.js';
import { emitInt8MatMul } from './int8.js';
import { getResultOutputName, getStateInputName, getStateOutputName } from './names.js';
import { emitFusedAttention, ONNX_RULES, type OnnxRule, supportsFusedAttention, WEBGPU_RULES } from './rules.js';

/** Narrower layers gain little speed from int8, and are often classifier heads, where accuracy matters most. */
const INT8_MIN_WIDTH = 128;

/** The inputs and outputs of an ONNX model, by their names in the graph. Unused inputs are omitted. */
export interface OnnxSignature {
  inputs: TensorSpecs;
  outputs: TensorSpecs;
}

export interface OnnxModel {
  bytes: Uint8Array;
  /** The chunks of the external data file. */
  data: Uint8Array[];
  signature: OnnxSignature;
}

/**
 * Lowers `graph` to an ONNX model. State is passed as inputs on every run, without copying. Entries of `frozen` that
 * linear layers and layer norms use become initializers instead, so that onnxruntime can prepack them. With `dataFile`,
 * all state becomes initializers and the model is self-contained.
 */
export function toOnnx(
  graph: Graph,
  frozen: HostTensors,
  { device, precision }: Omit<Placement, 'engine'>,
  dataFile?: string,
): OnnxModel {
  const builder = new OnnxBuilder(dataFile);
  const signature: OnnxSignature = { inputs: {}, outputs: {} };
  /** The names of the input dimensions, by symbolic size. */
  const dimensions = new Map<number, string | number>();
  const getFrozenTensor = ({ node }: Value): HostTensors[string] | undefined =>
    node.op === 'State' ? frozen[node.attributes.name as string] : undefined;
  const embedFrozenInputs = (inputs: string[], node: Node, from: number): string[] =>
    inputs.map((input, i) => {
      const tensor = !dataFile && i >= from && getFrozenTensor(node.inputs[i]);
      return tensor ? builder.addConstant(tensor.data, tensor.shape) : input;
    });

  const rules: Record<string, OnnxRule> = {
    ...ONNX_RULES,
    ...(device === 'gpu' && WEBGPU_RULES),
    Input: (builder, _, { attributes: { name = '' }, outputs: [{ shape }] }) => {
      signature.inputs[name] = graph.inputs[name];
      for (const [axis, size] of shape.entries()) dimensions.set(size, graph.inputs[name].shape[axis]);
      return builder.addInput(name, graph.inputs[name]);
    },
    State: (builder, _, { attributes: { name = '' }, outputs: [{ shape }] }) =>
      dataFile
        ? builder.addConstant(frozen[name].data, shape)
        : builder.addInput(getStateInputName(name), { dtype: 'float32', shape }),
    Attention: emitFusedAttention,
    LayerNorm: (builder, inputs, node) => ONNX_RULES.LayerNorm(builder, embedFrozenInputs(inputs, node, 1), node),
    Linear: (builder, inputs, node) => {
      const weight = getFrozenTensor(node.inputs[1]);
      if (precision !== 'int8' || !weight?.shape.every((size) => size >= INT8_MIN_WIDTH))
        return ONNX_RULES.Linear(builder, embedFrozenInputs(inputs, node, 1), node);
      const [x, , bias] = embedFrozenInputs(inputs, node, 2);
      const product = emitInt8MatMul(builder, x, weight, getRuleName(node.inputs[0].node) === 'Gelu');
      return bias ? builder.addNode('Add', [product, bias]) : product;
    },
  };

  // The backward pass needs the attention weights, which the fused kernel does not output. WebGPU has no such kernel.
  const shouldInline = (node: Node): boolean =>
    getRuleName(node) === 'Attention' &&
    (device === 'gpu' || Object.keys(graph.updates).length > 0 || !supportsFusedAttention(node));

  const results = [
    ...Object.entries(graph.outputs).map(([name, value]) => ({ name: getResultOutputName(name), value })),
    ...Object.entries(graph.updates).map(([name, value]) => ({ name: getStateOutputName(name), value })),
  ];
  const handles = lower<string>(
    results.map(({ value }) => value),
    (node) => (shouldInline(node) ? undefined : rules[getRuleName(node)]?.bind(null, builder)),
  );
  for (const [i, { name, value }] of results.entries()) {
    const shape = value.shape.map((size, axis) =>
      isDynamic(size) ? (dimensions.get(size) ?? `${name}:${axis}`) : size,
    );
    signature.outputs[name] = { dtype: value.dtype as TensorSpec['dtype'], shape };
    builder.addOutput(name, handles[i], value.dtype, dataFile ? shape : undefined);
  }
  return { bytes: builder.serialize(), data: builder.data, signature };
}
