import { create, toBinary } from '@bufbuild/protobuf';
import * as onnx from '../../generated/onnx_pb.js';
import { getTensorBytes, type TensorSpec } from '../../session.js';

const { AttributeProto_AttributeType: AttributeType, TensorProto_DataType: DataType } = onnx;

const ONNX_TYPES = { float32: DataType.FLOAT, int32: DataType.INT32, int64: DataType.INT64, bool: DataType.BOOL };
const IR_VERSION = 11n;
const OPERATOR_SETS = [
  { domain: '', version: 23n },
  { domain: 'com.microsoft', version: 1n },
];
const NODE_OUTPUT_PREFIX = 'value:';
/** Constants of at least one memory page go to the external data file, if there is one, aligned to pages. */
const PAGE_BYTES = 4096;

type OnnxType = keyof typeof ONNX_TYPES;
/** A plain number is an integer attribute. */
type Attribute = number | string | number[] | { float: number };
type ConstantData = Float32Array | Int32Array | Int8Array | Uint8Array | BigInt64Array;

function getDataType(data: ConstantData): onnx.TensorProto_DataType {
  if (data instanceof Float32Array) return DataType.FLOAT;
  if (data instanceof Int32Array) return DataType.INT32;
  if (data instanceof Int8Array) return DataType.INT8;
  return data instanceof Uint8Array ? DataType.UINT8 : DataType.INT64;
}

function createAttribute(name: string, value: Attribute): onnx.AttributeProto {
  const schema = onnx.AttributeProtoSchema;
  if (typeof value === 'number') return create(schema, { name, type: AttributeType.INT, i: BigInt(value) });
  if (typeof value === 'string') return create(schema, { name, type: AttributeType.STRING, s: Buffer.from(value) });
  if (Array.isArray(value)) return create(schema, { name, type: AttributeType.INTS, ints: value.map(BigInt) });
  return create(schema, { name, type: AttributeType.FLOAT, f: value.float });
}

function createValueInfo(name: string, dtype: OnnxType, shape?: TensorSpec['shape']): onnx.ValueInfoProto {
  const dim = shape?.map((size) =>
    create(onnx.TensorShapeProto_DimensionSchema, {
      value: typeof size === 'number' ? { case: 'dimValue', value: BigInt(size) } : { case: 'dimParam', value: size },
    }),
  );
  const tensorType = { elemType: ONNX_TYPES[dtype], shape: dim && { dim } };
  return create(onnx.ValueInfoProtoSchema, { name, type: { tensorType } });
}

/** Builds an ONNX model. Values are referred to by name. */
export class OnnxBuilder {
  private readonly nodes: onnx.NodeProto[] = [];
  /** Maps the name of a node output to its name as a graph output. */
  private readonly outputNames = new Map<string, string>();
  private readonly constants: { name: string; data: ConstantData; shape: number[] }[] = [];
  private readonly inputs: onnx.ValueInfoProto[] = [];
  private readonly outputs: onnx.ValueInfoProto[] = [];
  private valueCount = 0;
  private externalDataBytes = 0;
  /** The chunks of the external data file, filled by `serialize`. */
  readonly data: Uint8Array[] = [];

  /** With `dataFile`, large constants go to an external data file of that name, which onnxruntime memory-maps. */
  constructor(private readonly dataFile?: string) {}

  /** Adds a node with `outputCount` outputs. An `op` outside the default domain is written `domain:Name`. */
  addMultiOutputNode(
    op: string,
    input: string[],
    attributes: Record<string, Attribute>,
    outputCount: number,
  ): string[] {
    const output = Array.from({ length: outputCount }, () => `${NODE_OUTPUT_PREFIX}${this.valueCount++}`);
    const attribute = Object.entries(attributes).map(([name, value]) => createAttribute(name, value));
    const [opType, domain] = op.split(':').reverse();
    this.nodes.push(create(onnx.NodeProtoSchema, { name: output[0], opType, domain, input, output, attribute }));
    return output;
  }

  addNode(op: string, inputs: string[], attributes: Record<string, Attribute> = {}): string {
    return this.addMultiOutputNode(op, inputs, attributes, 1)[0];
  }

  addConstant(data: ConstantData, shape: number[] = [data.length]): string {
    const name = `constant:${this.valueCount++}`;
    this.constants.push({ name, data, shape });
    return name;
  }

  addInt64s(values: number[]): string {
    return this.addConstant(BigInt64Array.from(values, BigInt));
  }

  cast(input: string, dtype: OnnxType): string {
    return this.addNode('Cast', [input], { to: ONNX_TYPES[dtype] });
  }

  addInput(name: string, { dtype, shape }: Pick<TensorSpec, 'dtype'> & Partial<TensorSpec>): string {
    this.inputs.push(createValueInfo(name, dtype, shape));
    return name;
  }

  addOutput(name: string, value: string, dtype: OnnxType, shape?: TensorSpec['shape']): void {
    // Identity copies its tensor, so it is added only for a value that cannot be renamed.
    const canRename = value.startsWith(NODE_OUTPUT_PREFIX) && !this.outputNames.has(value);
    this.outputNames.set(canRename ? value : this.addNode('Identity', [value]), name);
    this.outputs.push(createValueInfo(name, dtype, shape));
  }

  private createInitializer(name: string, data: ConstantData, shape: number[]): onnx.TensorProto {
    const tensor = { name, dims: shape.map(BigInt), dataType: getDataType(data) };
    const bytes = getTensorBytes(data);
    if (!this.dataFile || bytes.length < PAGE_BYTES)
      return create(onnx.TensorProtoSchema, { ...tensor, rawData: bytes });
    const entries = { location: this.dataFile, offset: `${this.externalDataBytes}`, length: `${bytes.length}` };
    const padding = new Uint8Array((PAGE_BYTES - (bytes.length % PAGE_BYTES)) % PAGE_BYTES);
    this.data.push(bytes, padding);
    this.externalDataBytes += bytes.length + padding.length;
    return create(onnx.TensorProtoSchema, {
      ...tensor,
      externalData: Object.entries(entries).map(([key, value]) => ({ key, value })),
      dataLocation: onnx.TensorProto_DataLocation.EXTERNAL,
    });
  }

  /** Returns the bytes of the `.onnx` file. Call it once. */
  serialize(): Uint8Array {
    const rename = (value: string): string => this.outputNames.get(value) ?? value;
    for (const node of this.nodes) {
      node.input = node.input.map(rename);
      node.output = node.output.map(rename);
    }
    // Drop unused constants, such as the float32 copy of a quantized weight.
    const usedValues = new Set(this.nodes.flatMap(({ input }) => input));
    const initializer = this.constants
      .filter(({ name }) => usedValues.has(name))
      .map(({ name, data, shape }) => this.createInitializer(name, data, shape));
    const model = create(onnx.ModelProtoSchema, {
      irVersion: IR_VERSION,
      producerName: 'relayout',
      opsetImport: OPERATOR_SETS,
      graph: { name: 'relayout', node: this.nodes, initializer, input: this.inputs, output: this.outputs },
    });
    return toBinary(onnx.ModelProtoSchema, model);
  }
}
