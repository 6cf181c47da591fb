import { create, toBinary } from '@bufbuild/protobuf';
import { mapValues } from 'es-toolkit/object';
import * as proto from '../../generated/tensorflow_pb.js';
import { getDtype, getTensorBytes, type HostTensor } from '../../session.js';

export const TF_TYPES = {
  float32: proto.DataType.DT_FLOAT,
  int32: proto.DataType.DT_INT32,
  bool: proto.DataType.DT_BOOL,
  bfloat16: proto.DataType.DT_BFLOAT16,
  resource: proto.DataType.DT_RESOURCE,
};
export type TfType = keyof typeof TF_TYPES;

/** The GraphDef version of TensorFlow 2.9, the oldest that the binding is published with. */
const GRAPH_VERSION = 1087;

/** A node output and its actual data type, which under mixed precision may differ from the traced one. */
export interface Port {
  name: string;
  type: TfType;
}

export interface Computation {
  results: Port[];
  /** Names of the nodes that must run because they write to variables. */
  effects: string[];
}

/** Numbers are integers. */
export type TfAttributes = Record<string, number | number[] | boolean | string | proto.AttrValue>;

const createAttribute = (value: proto.AttrValue['value']): proto.AttrValue => create(proto.AttrValueSchema, { value });

const createShape = (shape: readonly number[]): proto.TensorShapeProto =>
  create(proto.TensorShapeProtoSchema, { dim: shape.map((size) => ({ size: BigInt(size) })) });

export const createTypeAttribute = (type: TfType): proto.AttrValue =>
  createAttribute({ case: 'type', value: TF_TYPES[type] });

const createShapeAttribute = (shape: readonly number[]): proto.AttrValue =>
  createAttribute({ case: 'shape', value: createShape(shape) });

const createListAttribute = (list: { i?: bigint[]; type?: proto.DataType[] }): proto.AttrValue =>
  createAttribute({ case: 'list', value: create(proto.AttrValue_ListValueSchema, list) });

function toAttrValue(value: TfAttributes[string]): proto.AttrValue {
  if (typeof value === 'string') return createAttribute({ case: 's', value: Buffer.from(value) });
  if (typeof value === 'number') return createAttribute({ case: 'i', value: BigInt(value) });
  if (typeof value === 'boolean') return createAttribute({ case: 'b', value });
  return Array.isArray(value) ? createListAttribute({ i: value.map(BigInt) }) : value;
}

/** A function body addresses a node output by the name in its OpDef. These ops name it other than `output`. */
const OUTPUT_NAMES: Record<string, string> = Object.fromEntries([
  ...'AddV2 Maximum Minimum Mul RealDiv Sub'.split(' ').map((op) => [op, 'z']),
  ['ReadVariableOp', 'value'],
  ...'Cast Erf Exp Log Neg Rsqrt Sqrt Square'.split(' ').map((op) => [op, 'y']),
]);

const FLOAT32_DTYPE = { dtype: createTypeAttribute('float32') };
const MUST_COMPILE = { _XlaMustCompile: toAttrValue(true) };

/** Builds a TensorFlow graph or, with `isFunctionBody`, the body of a function. */
export class GraphBuilder {
  private readonly nodes: proto.NodeDef[] = [];
  /** Keyed by the serialized definition without its name. */
  private readonly functions = new Map<string, { name: string; definition: proto.FunctionDef }>();
  private readonly memoizedPorts = new Map<string, Port>();

  constructor(private readonly isFunctionBody = false) {}

  /** Adds a node and returns its name. An input written `^name` is a control dependency. */
  addRawNode(op: string, input: string[], attributes: TfAttributes = {}): string {
    const name = `${op}_${this.nodes.length}`.replace(/^_/, '');
    this.nodes.push(create(proto.NodeDefSchema, { name, op, input, attr: mapValues(attributes, toAttrValue) }));
    return name;
  }

  /** Adds a node whose attribute `T` is the type of its first input. The result has type `type`. */
  addNode(op: string, inputs: Port[], attributes: TfAttributes = {}, type = inputs[0].type): Port {
    const inputNames = inputs.map((input) => input.name);
    const name = this.addRawNode(op, inputNames, { T: createTypeAttribute(inputs[0].type), ...attributes });
    return this.getOutputPort(op, name, type);
  }

  getOutputPort(op: string, name: string, type: TfType): Port {
    return { name: this.isFunctionBody ? `${name}:${OUTPUT_NAMES[op] ?? 'output'}:0` : `${name}:0`, type };
  }

  /** Calls `createPort` at most once for each `key`. */
  memoize(key: string, createPort: () => Port): Port {
    return this.memoizedPorts.getOrInsertComputed(key, createPort);
  }

  addConstant(tensor: HostTensor): Port {
    const type = getDtype(tensor);
    const content = create(proto.TensorProtoSchema, {
      dtype: TF_TYPES[type],
      tensorShape: createShape(tensor.shape),
      tensorContent: getTensorBytes(tensor.data),
    });
    const attributes = { dtype: createTypeAttribute(type), value: createAttribute({ case: 'tensor', value: content }) };
    return this.getOutputPort('Const', this.addRawNode('Const', [], attributes), type);
  }

  addIntegers(values: number | number[]): Port {
    const tensor = { shape: Array.isArray(values) ? [values.length] : [], data: Int32Array.from([values].flat()) };
    return this.memoize(JSON.stringify(values), () => this.addConstant(tensor));
  }

  addPlaceholder(type: TfType, shape: readonly number[]): Port {
    const attributes = { dtype: createTypeAttribute(type), shape: createShapeAttribute(shape) };
    return this.getOutputPort('Placeholder', this.addRawNode('Placeholder', [], attributes), type);
  }

  addVariable(name: string, shape: readonly number[]): Port {
    const attributes = { ...FLOAT32_DTYPE, shape: createShapeAttribute(shape), shared_name: name };
    return this.getOutputPort('VarHandleOp', this.addRawNode('VarHandleOp', [], attributes), 'resource');
  }

  /** Reads `variable` after the nodes named in `dependencies` have run. */
  readVariable(variable: Port, dependencies: string[] = []): Port {
    const inputs = [variable.name, ...dependencies.map((node) => `^${node}`)];
    return this.getOutputPort('ReadVariableOp', this.addRawNode('ReadVariableOp', inputs, FLOAT32_DTYPE), 'float32');
  }

  /** Returns the name of the assignment node. */
  assignVariable(variable: Port, value: Port): string {
    return this.addRawNode('AssignVariableOp', [variable.name, this.cast(value, 'float32').name], FLOAT32_DTYPE);
  }

  cast(input: Port, type: TfType): Port {
    if (input.type === type) return input;
    const attributes = { SrcT: createTypeAttribute(input.type), DstT: createTypeAttribute(type) };
    return this.memoize(`${input.name} as ${type}`, () =>
      this.getOutputPort('Cast', this.addRawNode('Cast', [input.name], attributes), type),
    );
  }

  /** Adds a call to the XLA-compiled function that `buildBody` builds. Equal bodies share one function. */
  addCompiledCall(inputs: Port[], buildBody: (builder: GraphBuilder, parameters: Port[]) => Computation): Computation {
    const body = new GraphBuilder(true);
    const parameters = inputs.map(({ type }, i) => ({ name: `x${i}`, type }));
    const { results, effects } = buildBody(body, parameters);
    const createDefinition = (name: string): proto.FunctionDef =>
      create(proto.FunctionDefSchema, {
        signature: {
          name,
          inputArg: parameters.map(({ name, type }) => ({ name, type: TF_TYPES[type] })),
          outputArg: results.map(({ type }, i) => ({ name: `y${i}`, type: TF_TYPES[type] })),
          isStateful: true,
          controlOutput: effects,
        },
        nodeDef: body.nodes,
        ret: Object.fromEntries(results.map((result, i) => [`y${i}`, result.name])),
        attr: MUST_COMPILE,
        controlRet: Object.fromEntries(effects.map((effect) => [effect, effect])),
      });

    const key = Buffer.from(toBinary(proto.FunctionDefSchema, createDefinition(''))).toString('latin1');
    const { name } = this.functions.getOrInsertComputed(key, () => {
      const name = `fused_${this.functions.size}`;
      return { name, definition: createDefinition(name) };
    });
    const inputNames = inputs.map((input) => input.name);
    const call = this.addRawNode('StatefulPartitionedCall', inputNames, {
      Tin: createListAttribute({ type: inputs.map(({ type }) => TF_TYPES[type]) }),
      Tout: createListAttribute({ type: results.map(({ type }) => TF_TYPES[type]) }),
      f: createAttribute({ case: 'func', value: create(proto.NameAttrListSchema, { name }) }),
      ...MUST_COMPILE,
    });
    return { results: results.map(({ type }, i) => ({ name: `${call}:${i}`, type })), effects: [call] };
  }

  /** Returns the bytes of a `saved_model.pb` that holds this graph under the tag `serve`. */
  serialize(): Uint8Array {
    const library = { function: [...this.functions.values()].map(({ definition }) => definition) };
    const graphDef = { node: this.nodes, library, versions: { producer: GRAPH_VERSION } };
    const model = create(proto.SavedModelSchema, {
      savedModelSchemaVersion: 1n,
      metaGraphs: [{ metaInfoDef: { tags: ['serve'] }, graphDef }],
    });
    return toBinary(proto.SavedModelSchema, model);
  }
}
