import { createRotationMatrix, getRotatedSize, type Matrix, type Size } from '@relayout/document';
import { type Homography, toHomography } from './homography.js';

/** An 8-bit grayscale image in row-major order: 0 is black and 255 is white. */
export interface GrayImage extends Size {
  data: Uint8Array;
}

export const WHITE = 255;

export const copyImage = (image: GrayImage): GrayImage => ({ ...image, data: image.data.slice() });

export const invertImage = (image: GrayImage): GrayImage => ({
  ...image,
  data: image.data.map((value) => WHITE - value),
});

/** Multiplies both sides of `size` by `scale`, rounding up. */
export const scaleSize = ({ width, height }: Size, scale: number): Size => ({
  width: Math.ceil(width * scale),
  height: Math.ceil(height * scale),
});

/** Resizes `image` with anti-aliasing. Returns `image` itself if it already has that size. */
export async function resizeImage(image: GrayImage, { width, height }: Size): Promise<GrayImage> {
  if (width === image.width && height === image.height) return image;
  const { default: sharp } = await import('sharp');
  const data = await sharp(image.data, { raw: { width: image.width, height: image.height, channels: 1 } })
    .resize(width, height, { fit: 'fill' })
    .toColourspace('b-w')
    .raw()
    .toBuffer();
  return { data: new Uint8Array(data.buffer, data.byteOffset, data.length), width, height };
}

/** Rotates `image` clockwise and expands the canvas to fit. Returns `image` itself if `degrees` is 0. */
export function rotateImage(image: GrayImage, degrees: number): GrayImage {
  if (degrees === 0) return image;
  const size = getRotatedSize(image, degrees);
  return warpImage(image, createRotationMatrix(-degrees, size, image), size);
}

/**
 * Resamples `source` by bicubic interpolation. `toSource` maps output coordinates to source coordinates. Pixels outside
 * the source have the value `fill`.
 */
export function warpImage(source: GrayImage, toSource: Matrix | Homography, size: Size, fill = WHITE): GrayImage {
  const [a, b, c, d, e, f, g, h, k] = toSource.length === 6 ? toHomography(toSource) : toSource;
  const { data: input, width: columnCount, height: rowCount } = source;
  const { width, height } = size;
  const output = new Uint8ClampedArray(width * height);
  const getPixel = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= columnCount || y >= rowCount ? fill : input[y * columnCount + x];
  const sampleBorderRow = (x: number, y: number, t: number): number =>
    interpolateCubic(getPixel(x - 1, y), getPixel(x, y), getPixel(x + 1, y), getPixel(x + 2, y), t);
  const sampleInteriorRow = (x: number, y: number, t: number): number => {
    const i = y * columnCount + x;
    return interpolateCubic(input[i - 1], input[i], input[i + 1], input[i + 2], t);
  };
  for (let y = 0.5; y < height; y++) {
    for (let x = 0.5, offset = (y - 0.5) * width; x < width; x++, offset++) {
      const w = g * x + h * y + k;
      const u = (a * x + b * y + c) / w - 0.5;
      const v = (d * x + e * y + f) / w - 0.5;
      if (!(w > 0 && u > -2 && v > -2 && u < columnCount + 1 && v < rowCount + 1)) {
        output[offset] = fill;
        continue;
      }
      const i = Math.floor(u);
      const j = Math.floor(v);
      const t = u - i;
      output[offset] =
        i >= 1 && j >= 1 && i + 2 < columnCount && j + 2 < rowCount
          ? interpolateCubic(
              sampleInteriorRow(i, j - 1, t),
              sampleInteriorRow(i, j, t),
              sampleInteriorRow(i, j + 1, t),
              sampleInteriorRow(i, j + 2, t),
              v - j,
            )
          : interpolateCubic(
              sampleBorderRow(i, j - 1, t),
              sampleBorderRow(i, j, t),
              sampleBorderRow(i, j + 1, t),
              sampleBorderRow(i, j + 2, t),
              v - j,
            );
    }
  }
  return { data: new Uint8Array(output.buffer), width, height };
}

/** Evaluates the Catmull-Rom spline between `p1` (t = 0) and `p2` (t = 1). */
function interpolateCubic(p0: number, p1: number, p2: number, p3: number, t: number): number {
  return p1 + 0.5 * t * (p2 - p0 + t * (2 * p0 - 5 * p1 + 4 * p2 - p3 + t * (3 * (p1 - p2) + p3 - p0)));
}
