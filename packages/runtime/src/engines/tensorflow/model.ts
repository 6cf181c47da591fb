import { mapValues } from 'es-toolkit/object';
import { type Graph, getRuleName, lower, type Node, type RuleLookup, type Value } from '../../trace/graph.js';
import { createTypeAttribute, GraphBuilder, type Port, type TfType } from './builder.js';
import { getComputeType, isFloat } from './precision.js';
import { TF_RULES, type TfRule } from './rules.js';
import { emitCompiledCall, type InPlaceUpdate } from './xla.js';

/** The port names to feed and to fetch for one program. Fetching `done` applies its updates. */
export interface Signature {
  inputs: Record<string, string>;
  outputs: Record<string, string>;
  done: string;
}

export interface SavedModel {
  bytes: Uint8Array;
  programs: Record<string, Signature>;
  /** Port names for each state entry: fetching `write` assigns the tensor fed to `value`, and `read` returns it. */
  variables: Record<string, { value: string; write: string; read: string }>;
}

export interface ModelOptions {
  bf16: boolean;
  /** Whether XLA compiles this node. */
  compiles: (node: Node) => boolean;
}

/** The binding can fetch only tensors, so this returns a dummy tensor with control dependencies on `effects`. */
function addBarrier(builder: GraphBuilder, effects: string[]): string {
  return `${builder.addRawNode('Identity', [builder.addIntegers(0).name, ...effects.map((node) => `^${node}`)], { T: createTypeAttribute('int32') })}:0`;
}

function addProgram(
  builder: GraphBuilder,
  graph: Graph,
  variables: Record<string, Port>,
  options: ModelOptions,
): Signature {
  const inputs: Signature['inputs'] = {};
  const rules: Record<string, TfRule> = {
    ...TF_RULES,
    State: (_builder, _inputs, { attributes: { name = '' } }) => builder.readVariable(variables[name]),
    Input: (_builder, _inputs, { attributes: { name = '' } }) => {
      const { dtype, shape } = graph.inputs[name];
      const port = builder.addPlaceholder(
        dtype,
        shape.map((size) => (typeof size === 'string' ? -1 : size)),
      );
      inputs[name] = port.name;
      return port;
    },
  };

  /** For each variable, the nodes that write it. */
  const writers = new Map<Port, string[]>();
  const compile = (ports: Port[], node: Node, type: TfType): Port[] => {
    const inPlace = node.inputs.flatMap((value, input): InPlaceUpdate[] => {
      const { name = '' } = value.node.attributes;
      const update = value.node.op === 'State' ? graph.updates[name] : undefined;
      return update?.node === node ? [{ variable: variables[name], input, output: update.index }] : [];
    });
    const { results, effects } = emitCompiledCall(builder, ports, node, type, inPlace);
    for (const { variable } of inPlace) writers.set(variable, effects);
    return results;
  };

  const findRule: RuleLookup<Port> = (node) => {
    const isCompiled = options.compiles(node);
    const rule = rules[getRuleName(node)];
    if (!isCompiled && !rule) return undefined;
    return (ports) => {
      const type = options.bf16 ? getComputeType(node, ports) : 'float32';
      if (isCompiled) return compile(ports, node, type);
      return rule(
        builder,
        ports.map((port) => (isFloat(port) ? builder.cast(port, type) : port)),
        node,
      );
    };
  };

  const ports = new Map<Value, Port>();
  lower([...Object.values(graph.outputs), ...Object.values(graph.updates)], findRule, ports);
  const effects = Object.entries(graph.updates).flatMap(
    ([name, value]) =>
      writers.get(variables[name]) ?? builder.assignVariable(variables[name], ports.get(value) as Port),
  );
  const outputs = mapValues(graph.outputs, (value) => builder.cast(ports.get(value) as Port, value.dtype).name);
  return { inputs, outputs, done: addBarrier(builder, [...new Set(effects)]) };
}

/** Lowers all programs into one TensorFlow graph, with their shared state in resource variables. */
export function toSavedModel(
  graphs: Record<string, Graph>,
  shapes: Record<string, number[]>,
  options: ModelOptions,
): SavedModel {
  const builder = new GraphBuilder();
  const handles = mapValues(shapes, (shape, name) => builder.addVariable(name, shape));
  const programs = mapValues(graphs, (graph) => addProgram(builder, graph, handles, options));
  const variables = mapValues(handles, (variable, name) => {
    const value = builder.addPlaceholder('float32', shapes[name]);
    // A fed tensor may alias a JavaScript buffer, which the variable must not retain.
    const write = addBarrier(builder, [builder.assignVariable(variable, builder.addNode('DeepCopy', [value]))]);
    return { value: value.name, write, read: builder.readVariable(variable).name };
  });
  return { bytes: builder.serialize(), programs, variables };
}
