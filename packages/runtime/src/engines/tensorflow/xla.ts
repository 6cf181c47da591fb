// Emits a fused operation as a function that XLA compiles into a single pass over memory.
import { getRuleName, lower, type Node, type Value } from '../../trace/graph.js';
import { type Computation, createTypeAttribute, type GraphBuilder, type Port, type TfType } from './builder.js';
import { addConcat, addDimension, addPad, TF_RULES } from './rules.js';
import { hasDynamicRows, ROW_STEP } from './xla-policy.js';

/** A variable that is input number `input` of a node, and is updated to its output number `output`. */
export interface InPlaceUpdate {
  variable: Port;
  input: number;
  output: number;
}

function padRows(builder: GraphBuilder, x: Port, rows: Port): Port {
  return builder.memoize(`${x.name} padded`, () => {
    const paddingRows = builder.addNode('FloorMod', [builder.addNode('Neg', [rows]), builder.addIntegers(ROW_STEP)]);
    return addPad(
      builder,
      x,
      builder.addIntegers([0, 0]),
      addConcat(builder, [paddingRows, builder.addIntegers([0])], 0),
    );
  });
}

/**
 * Emits `node` as a compiled call, which computes in float32 and casts results with dynamic rows to `type`. It updates
 * the `inPlace` variables itself, which takes half the time of allocating new tensors.
 */
export function emitCompiledCall(
  builder: GraphBuilder,
  inputs: Port[],
  node: Node,
  type: TfType,
  inPlace: InPlaceUpdate[],
): Computation {
  const rows =
    node.inputs.some(hasDynamicRows) && addDimension(builder, inputs[node.inputs.findIndex(hasDynamicRows)], 0);
  const operands = inputs.map((input, i) =>
    rows && hasDynamicRows(node.inputs[i]) ? padRows(builder, input, rows) : input,
  );
  for (const { variable, input } of inPlace) operands[input] = variable;
  const written = new Map(inPlace.map(({ variable, output }) => [output, variable]));
  const returned = node.outputs.filter(({ index }) => !written.has(index));

  const { results, effects } = builder.addCompiledCall(operands, (inner, parameters) => {
    const values = parameters.map((port) =>
      port.type === 'resource' ? inner.readVariable(port) : inner.cast(port, 'float32'),
    );
    const known = new Map(node.inputs.map((value, i) => [value, values[i]]));
    const ports = lower(
      node.attributes.results as Value[],
      (part) => TF_RULES[getRuleName(part)]?.bind(null, inner),
      known,
    );
    return {
      results: returned.map((value) => inner.cast(ports[value.index], hasDynamicRows(value) ? type : 'float32')),
      effects: inPlace.map(({ input, output }) => inner.assignVariable(parameters[input], ports[output])),
    };
  });

  const outputs = node.outputs.map((value) => {
    const variable = written.get(value.index);
    if (variable) return builder.readVariable(variable, effects);
    const result = results[returned.indexOf(value)];
    if (!rows || !hasDynamicRows(value)) return result;
    const size = addConcat(builder, [rows, builder.addIntegers([-1])], 0);
    return builder.addNode('Slice', [result, builder.addIntegers([0, 0]), size], {
      Index: createTypeAttribute('int32'),
    });
  });
  return { results: outputs, effects };
}
