// Normalizes rotation, skew and script direction, so that lines are horizontal and read left to right, top to bottom.
import { GridBox, Item, type Rect } from './item.js';
import { getBoundingBox, type Options } from './shapes.js';
import { deskew, estimateSkew } from './skew.js';
import { sortByCenter } from './sort.js';
import { median } from './statistics.js';

/** The page's longer side, in grid steps. All later work is on the grid, so scale and offset cannot affect it. */
const GRID = 2 ** 27;
/**
 * Rounding offset. An irrational value keeps round-number inputs away from ties that floating-point error would decide.
 */
const ROUNDING = Math.SQRT2 - 1;
const QUARTER_TURN = Math.PI / 2;
/** Height over width of a typical line of vertical script. A newspaper's column seldom reaches it. */
const VERTICAL_LINE_SHAPE = 10;

/** For each direction, how to lay a box out as if its script ran left to right. */
const AS_LEFT_TO_RIGHT: Record<NonNullable<Options['direction']>, (box: GridBox) => void> = {
  ltr: () => {},
  rtl: (box) => box.setBounds(-box.x1, box.y0, -box.x0, box.y1),
  'vertical-rl': (box) => box.setBounds(box.y0, -box.x1, box.y1, -box.x0),
  'vertical-lr': (box) => box.setBounds(box.y0, box.x0, box.y1, box.x1),
};

/** Maps the caller's coordinates to the grid, with y growing downwards. */
class Grid {
  private readonly left: number;
  private readonly top: number;
  private readonly side: number;
  private readonly down: number;

  constructor(shapes: readonly (readonly number[])[], yUp = false) {
    const [x0, y0, x1, y1] = getBoundingBox(shapes);
    this.left = x0;
    this.top = yUp ? y1 : y0;
    this.side = Math.max(x1 - x0, y1 - y0) || 1;
    this.down = yUp ? -1 : 1;
  }

  /** Limits `shape` to a little over one page side from the origin, so that its grid coordinates cannot overflow. */
  clamp(shape: readonly number[]): number[] {
    return shape.map((value, i) => {
      const origin = i % 2 ? this.top : this.left;
      return Math.min(Math.max(value, origin - 1.1 * this.side), origin + 1.1 * this.side);
    });
  }

  x(value: number): number {
    return Math.floor(((value - this.left) / this.side) * GRID + ROUNDING);
  }

  y(value: number): number {
    return Math.floor(((value - this.top) / this.side) * this.down * GRID + ROUNDING);
  }
}

/** Length-weighted median clockwise angle of the quadrilaterals, in radians; 0 if there are none. */
function estimateQuadAngle(shapes: readonly (readonly number[])[], grid: Grid): number {
  if (!shapes.some((shape) => shape.length === 8)) return 0;
  const quarters: { angle: number; length: number }[][] = [[], [], [], []];
  for (const shape of shapes) {
    if (shape.length !== 8) continue;
    const [ax, ay, bx, by, cx, cy, dx, dy] = shape.map((value, i) => (i % 2 ? grid.y(value) : grid.x(value)));
    // Sum of the horizontal sides and of the vertical sides rotated by 90°, so that the longer pair has more weight.
    const x = bx - ax + cx - dx + (dy - ay + cy - by);
    const y = by - ay + cy - dy - (dx - ax + cx - bx);
    const turns = Math.atan2(y, x) / QUARTER_TURN;
    const angle = (turns < -0.5 ? turns + 4 : turns) * QUARTER_TURN;
    quarters[Math.round(angle / QUARTER_TURN) & 3].push({ angle, length: Math.round(Math.hypot(x, y)) });
  }
  const lengths = quarters.map((quads) => quads.reduce((sum, quad) => sum + quad.length, 0));
  const longest = Math.max(...lengths);
  let passed = 0;
  for (const { angle, length } of quarters[lengths.indexOf(longest)].sort((a, b) => a.angle - b.angle)) {
    passed += length;
    if (2 * passed >= longest) return angle;
  }
  return 0;
}

/** Bounding boxes of `shapes` on the grid, after rotating by `-angle`. */
function unrotateShapes(shapes: readonly (readonly number[])[], grid: Grid, angle: number): GridBox[] {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return shapes.map((shape, index) => {
    let x0 = Infinity;
    let y0 = Infinity;
    let x1 = -Infinity;
    let y1 = -Infinity;
    for (let i = 0; i < shape.length; i += 2) {
      const x = grid.x(shape[i]);
      const y = grid.y(shape[i + 1]);
      x0 = Math.min(x0, x * cos + y * sin);
      y0 = Math.min(y0, y * cos - x * sin);
      x1 = Math.max(x1, x * cos + y * sin);
      y1 = Math.max(y1, y * cos - x * sin);
    }
    const box = new GridBox(index);
    box.setBounds(Math.round(x0), Math.round(y0), Math.round(x1), Math.round(y1));
    return box;
  });
}

function looksVertical(boxes: readonly GridBox[]): boolean {
  let tall = 0;
  for (const box of boxes) if (box.height > 2 * box.width) tall++;
  return tall >= 0.8 * boxes.length && median(boxes.map((box) => box.height / box.width)) >= VERTICAL_LINE_SHAPE;
}

/** Creates one normalized item per shape, sorted by y, and maps `ruleShapes` to the same coordinates. */
export function normalizePage(
  shapes: readonly (readonly number[])[],
  options: Options = {},
  ruleShapes: readonly (readonly number[])[] = [],
): { items: Item[]; rules: Rect[] } {
  const { direction, rotation } = options;
  if (direction !== undefined && !Object.hasOwn(AS_LEFT_TO_RIGHT, direction)) {
    throw new RangeError(`direction is ${direction}; expected one of ${Object.keys(AS_LEFT_TO_RIGHT).join(', ')}`);
  }
  if (rotation !== undefined && rotation % 90 !== 0) {
    throw new RangeError(`rotation is ${rotation}; expected 0, 90, 180 or 270`);
  }
  if (shapes.length === 0) return { items: [], rules: [] };

  const grid = new Grid(shapes, options.yUp);
  const measured = estimateQuadAngle(shapes, grid);
  const measuredTurns = Math.round(measured / QUARTER_TURN);
  // Only quadrilaterals can be rotated by an arbitrary angle: two corners do not determine the other two.
  const tilt = shapes.every((shape) => shape.length === 8) ? measured - measuredTurns * QUARTER_TURN : 0;
  const angle = (rotation === undefined ? measuredTurns : rotation / 90) * QUARTER_TURN + tilt;
  const rotated = unrotateShapes(shapes, grid, angle);
  const rules = unrotateShapes(
    ruleShapes.map((shape) => grid.clamp(shape)),
    grid,
    angle,
  );
  const script = direction ?? (looksVertical(rotated) ? 'vertical-rl' : 'ltr');
  rotated.forEach(AS_LEFT_TO_RIGHT[script]);
  rules.forEach(AS_LEFT_TO_RIGHT[script]);
  let boxes = sortByCenter(rotated, 'y');
  const skew = tilt === 0 ? estimateSkew(boxes) : 0;
  if (skew !== 0) {
    deskew(boxes, skew);
    deskew(rules, skew);
    boxes = sortByCenter(boxes, 'y');
  }
  // Allocating the items in sorted order improves memory locality on large pages.
  return { items: boxes.map((box) => new Item(box, box.index)), rules };
}
