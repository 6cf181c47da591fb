/** Two opposite corners of an upright rectangle, in any unit. */
export type Box = readonly [x0: number, y0: number, x1: number, y1: number];

/** Four corners, clockwise from the text's own top left: as `[x, y]` pairs, or as eight numbers. */
export type Quad = readonly (readonly number[])[] | readonly number[];

export type Shape = Box | Quad;

export interface Options {
  /**
   * How the script runs. `vertical-rl` is Chinese and Japanese, in columns from right to left; `vertical-lr` is
   * Mongolian. The default is `ltr`, or `vertical-rl` when nearly every box is a tall, thin line.
   */
  direction?: 'ltr' | 'rtl' | 'vertical-rl' | 'vertical-lr';
  /** Whether y grows upwards, as it does in PDF coordinates. */
  yUp?: boolean;
  /** Degrees by which the page appears turned clockwise. By default quadrilaterals tell, and boxes mean 0. */
  rotation?: 0 | 90 | 180 | 270;
  /** The page's ruling lines, as thin boxes or quadrilaterals. They improve table detection. */
  rules?: readonly Shape[];
  /** The text of the box at `index`. It improves table detection. */
  text?: (index: number) => string;
  /**
   * Default: true. If false, the order is the gap tree's own, and tables are only its runs of aligned rows, without
   * headers or spans. That is faster, and is the input that ReLayout's models are trained on.
   */
  detectTables?: boolean;
}

export interface AccessorOptions<T> extends Options {
  /** The box or quadrilateral of one of the caller's own objects. */
  box: (item: T, index: number) => Shape;
}

/** What every function takes: shapes, or any objects together with a `box` accessor. */
export type Input<T> =
  [shapes: readonly Shape[], options?: Options] | [items: readonly T[], options: AccessorOptions<T>];

/** Larger coordinates would overflow when they are subtracted or scaled. */
const MAX_COORDINATE = 1e300;

/** The shape as `x, y, x, y, …`: two opposite corners of a box, or the four of a quadrilateral. */
export function readCorners(shape: Shape, index: number, name = 'box'): readonly number[] {
  const flat = (Array.isArray(shape) && Array.isArray(shape[0]) ? shape.flat() : shape) as readonly number[];
  if (flat?.length !== 4 && flat?.length !== 8) {
    throw new TypeError(
      `${name} ${index} is neither [x0, y0, x1, y1] nor four corners; other objects need the box option`,
    );
  }
  for (let i = 0; i < flat.length; i++) {
    if (!Number.isFinite(flat[i]) || Math.abs(flat[i]) > MAX_COORDINATE) {
      throw new RangeError(
        `${name} ${index} has a coordinate that is not a finite number within ±1e300: [${flat.join(', ')}]`,
      );
    }
  }
  return flat;
}

/** Validates every input shape and returns its corners. */
export function readShapes<T>(...[items, options]: Input<T>): (readonly number[])[] {
  if (!Array.isArray(items)) throw new TypeError(`expected an array of boxes, got ${typeof items}`);
  const accessor = (options as Partial<AccessorOptions<T>> | undefined)?.box;
  const shapes = new Array<readonly number[]>(items.length);
  for (let i = 0; i < items.length; i++) shapes[i] = readCorners(accessor ? accessor(items[i], i) : items[i], i);
  return shapes;
}

/** Axis-aligned bounding box of `shapes`. */
export function getBoundingBox(shapes: readonly (readonly number[])[]): Box {
  let x0 = Infinity;
  let y0 = Infinity;
  let x1 = -Infinity;
  let y1 = -Infinity;
  for (const shape of shapes) {
    for (let i = 0; i < shape.length; i += 2) {
      x0 = Math.min(x0, shape[i]);
      y0 = Math.min(y0, shape[i + 1]);
      x1 = Math.max(x1, shape[i]);
      y1 = Math.max(y1, shape[i + 1]);
    }
  }
  return [x0, y0, x1, y1];
}
