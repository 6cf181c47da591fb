import { computeQuantile } from './components.js';
import { copyImage, type GrayImage, WHITE } from './gray-image.js';

/** Returns a copy of `image` with dark ink on a white background, without shadows or tint. */
export function normalizeIllumination(image: GrayImage): GrayImage {
  const normalized = copyImage(image);
  divideByBackground(normalized);
  stretchContrast(normalized);
  return normalized;
}

/** Returns true if the median pixel is dark: light text on a dark page, or a small receipt on a dark surface. */
export const isMostlyDark = (image: GrayImage): boolean => estimateMedianBrightness(image) < 110;

export function estimateMedianBrightness({ data }: GrayImage): number {
  const sampleCount = 999;
  const samples = Array.from(
    { length: sampleCount },
    (_, i) => data[Math.floor(((i + 0.5) * data.length) / sampleCount)],
  );
  return computeQuantile(samples, 0.5);
}

/** Applies a morphological closing with a 3 × 3 kernel, which removes dark details and preserves edges. */
export function closeImage({ data, width, height }: GrayImage): GrayImage {
  const applyFilter = (input: Uint8Array, select: (a: number, b: number) => number): Uint8Array =>
    input.map((value, index) => {
      const [x, y] = [index % width, Math.floor(index / width)];
      for (let j = Math.max(0, y - 1); j <= Math.min(height - 1, y + 1); j++) {
        for (let i = Math.max(0, x - 1); i <= Math.min(width - 1, x + 1); i++)
          value = select(value, input[j * width + i]);
      }
      return value;
    });
  return { data: applyFilter(applyFilter(data, Math.max), Math.min), width, height };
}

/** Flat-field correction, in place. The background is estimated as the maximum in each cell of a coarse grid. */
function divideByBackground({ data, width, height }: GrayImage): void {
  const cellSize = Math.max(16, Math.round(Math.sqrt(width * height) / 48));
  const [columnCount, rowCount] = [Math.ceil(width / cellSize), Math.ceil(height / cellSize)];
  const maxima = new Uint8Array(columnCount * rowCount);
  for (let y = 0; y + 1 < height; y += 2) {
    const rowOffset = Math.floor(y / cellSize) * columnCount;
    for (let x = 0; x + 1 < width; x += 2) {
      const i = y * width + x;
      const mean = (data[i] + data[i + 1] + data[i + width] + data[i + width + 1]) >> 2;
      const cell = rowOffset + Math.floor(x / cellSize);
      if (mean > maxima[cell]) maxima[cell] = mean;
    }
  }
  // The closing fills the cells that contain only ink.
  const background = closeImage({ data: maxima, width: columnCount, height: rowCount }).data;
  if (background.every((value) => value === WHITE)) return;

  const locateCells = (position: number, count: number): [before: number, after: number, weight: number] => {
    const cell = Math.min(count - 1, Math.max(0, position / cellSize - 0.5));
    return [Math.floor(cell), Math.ceil(cell), cell % 1];
  };
  const columnCells = Array.from({ length: width }, (_, x) => locateCells(x, columnCount));
  const row = new Float32Array(columnCount);
  for (let y = 0; y < height; y++) {
    const [above, below, t] = locateCells(y, rowCount);
    for (let c = 0; c < columnCount; c++)
      row[c] = background[above * columnCount + c] * (1 - t) + background[below * columnCount + c] * t;
    for (let x = 0; x < width; x++) {
      const cells = columnCells[x];
      const brightness = Math.max(64, row[cells[0]] * (1 - cells[2]) + row[cells[1]] * cells[2]);
      data[y * width + x] = Math.min(WHITE, (data[y * width + x] * WHITE) / brightness);
    }
  }
}

/** Darkens faint print, such as thermal paper's, in place: the darkest 10% of the non-background pixels become black. */
function stretchContrast({ data }: GrayImage): void {
  const histogram = new Uint32Array(256);
  for (let i = 0; i < data.length; i++) histogram[data[i]]++;
  const foregroundCounts = histogram.subarray(0, 200);
  let remainingCount = foregroundCounts.reduce((sum, count) => sum + count, 0) / 10;
  const firstDecile = foregroundCounts.findIndex((count) => {
    remainingCount -= count;
    return remainingCount < 0;
  });
  if (firstDecile <= 0) return;
  const blackPoint = Math.min(firstDecile, 140);
  const lookupTable = Uint8ClampedArray.from(
    histogram,
    (_, value) => ((value - blackPoint) * WHITE) / (WHITE - blackPoint),
  );
  for (let i = 0; i < data.length; i++) data[i] = lookupTable[data[i]];
}
