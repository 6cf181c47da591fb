/** Quickselect: partitions `values` in place around the element of rank `rank`. */
function quickselect(values: number[], rank: number): void {
  for (let low = 0, high = values.length - 1; low < high;) {
    // Any pivot gives the same result; a random one is fast on every input.
    const pivot = values[low + Math.floor(Math.random() * (high - low + 1))];
    let i = low;
    let j = high;
    while (i <= j) {
      while (values[i] < pivot) i++;
      while (values[j] > pivot) j--;
      if (i > j) break;
      const value = values[i];
      values[i++] = values[j];
      values[j--] = value;
    }
    if (j < rank) low = i;
    if (rank < i) high = j;
  }
}

/** The linearly interpolated `q` quantile of the non-empty list `values`, which is reordered. */
export function quantile(values: number[], q: number): number {
  const position = q * (values.length - 1);
  const rank = Math.floor(position);
  quickselect(values, rank);
  if (rank === position) return values[rank];
  let next = Infinity;
  for (let i = rank + 1; i < values.length; i++) next = Math.min(next, values[i]);
  return values[rank] + (next - values[rank]) * (position - rank);
}

export const median = (values: number[]): number => quantile(values, 0.5);

/** Stratified sample of at most `limit` elements. Golden-ratio offsets avoid aliasing with a grid. */
export function sample<T>(list: readonly T[], limit: number): readonly T[] {
  if (list.length <= limit) return list;
  const picked: T[] = [];
  for (let i = 0; i < limit; i++) {
    const turn = i * 0.618033988749895;
    const from = Math.floor((i * list.length) / limit);
    const to = Math.floor(((i + 1) * list.length) / limit);
    picked.push(list[from + Math.floor((turn - Math.floor(turn)) * (to - from))]);
  }
  return picked;
}
