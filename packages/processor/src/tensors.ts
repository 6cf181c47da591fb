// Plain-data tensor types. They are structurally those of @relayout/runtime, which has native dependencies.

/** Input tensors by name, in row-major order. */
export type InputTensors = Record<string, { shape: number[]; data: Float32Array | Int32Array }>;

/** Input signatures by name. A string in `shape` is a symbolic dimension. */
export type InputSpecs = Record<string, { dtype: 'float32' | 'int32'; shape: readonly (number | string)[] }>;
