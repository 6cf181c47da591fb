import * as tf from '@tensorflow/tfjs-core';

export type FusedAttributes = Readonly<Record<string, number>>;

/** A backend that can treat a group of operations as one fused node. */
export interface FusingBackend {
  fuse<T extends tf.Tensor[]>(name: string, inputs: tf.Tensor[], body: () => T, attributes: FusedAttributes): T;
}

/**
 * Runs `body`, which may read no tensor but `inputs`. A tracing backend records it as one named node, for which an
 * engine may substitute a fused kernel. Every other backend runs `body`.
 */
export function fused<T extends tf.Tensor[]>(
  name: string,
  inputs: tf.Tensor[],
  body: () => [...T],
  attributes: FusedAttributes = {},
): T {
  const backend = tf.backend() as Partial<FusingBackend>;
  return backend.fuse ? backend.fuse(name, inputs, body, attributes) : tf.tidy(body);
}

/** Defines a custom gradient. `forward` returns the result, followed by the tensors saved for `backward`. */
export function differentiable(
  inputs: tf.Tensor[],
  forward: () => tf.Tensor[],
  backward: (dy: tf.Tensor, saved: tf.Tensor[]) => tf.Tensor[],
): tf.Tensor {
  return tf.customGrad((...args) => {
    const [value, ...saved] = forward();
    (args.at(-1) as tf.GradSaveFunc)(saved);
    return { value, gradFunc: backward };
  })(...inputs);
}

/** Stop-gradient: returns the result of `body` as a constant. */
export function withoutGradient(body: () => tf.Tensor): tf.Tensor {
  return differentiable(
    [],
    () => [body()],
    () => [],
  );
}

/** Flattens `x` to `[rows, features]`, calls `apply`, and restores the leading axes. */
export function applyToRows<T extends tf.Tensor>(x: T, apply: (rows: tf.Tensor) => tf.Tensor): T {
  if (x.rank === 2) return apply(x) as T;
  const rows = apply(tf.reshape(x, [-1, x.shape[x.rank - 1]]));
  return tf.reshape(rows, [...x.shape.slice(0, -1), rows.shape[1] as number]) as T;
}
