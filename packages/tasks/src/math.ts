export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export function logSoftmax(logits: Float32Array): Float32Array {
  const maxLogit = Math.max(...logits);
  const logSumExp = maxLogit + Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit - maxLogit), 0));
  return logits.map((logit) => logit - logSumExp);
}

/** Returns a view of row `index` of a row-major matrix with `rowSize` columns. */
export function getRow<T extends Float32Array | Int32Array>(data: T, index: number, rowSize: number): T {
  return data.subarray(index * rowSize, (index + 1) * rowSize) as T;
}

/** Copies the rows at `indices` of a row-major matrix with `rowSize` columns into a new matrix. */
export function gatherRows(data: Float32Array | Int32Array, indices: readonly number[], rowSize: number): Float32Array {
  const rows = new Float32Array(indices.length * rowSize);
  for (const [row, index] of indices.entries()) rows.set(getRow(data, index, rowSize), row * rowSize);
  return rows;
}
