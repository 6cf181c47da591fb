// Perspective correction for photos of paper on a darker surface.
import { type Box, getHeight, getWidth, mergeBoxes, type Size } from '@relayout/document';
import { polygonArea, polygonHull, polygonLength } from 'd3-polygon';
import { countPixels, findConnectedComponents, getRunCorners } from './components.js';
import { type GrayImage, invertImage, resizeImage, scaleSize, WHITE, warpImage } from './gray-image.js';
import {
  composeHomographies,
  createScaling,
  createTranslation,
  fitHomography,
  type Homography,
  invertHomography,
  type Point,
  projectBox,
  projectPoint,
} from './homography.js';
import { closeImage, estimateMedianBrightness } from './illumination.js';
import { estimateSkew, sampleLetterCenters } from './skew.js';
import { measureText } from './text-scale.js';

const OUTLINE_PIXELS = 1e5;
const VERIFICATION_PIXELS = 2e6;
/** The paper's area, as a ratio of the image's. */
const MIN_PAPER_RATIO = 0.08;
/** The bright region's area, as a ratio of its quadrilateral's. */
const MIN_FILL_RATIO = 0.7;
/** A quadrilateral whose corners are all closer than this to a right angle needs only a rotation. */
const MIN_DISTORTION_DEGREES = 2;
/** The factor by which the correction must sharpen the projection profile of the text. */
const MIN_SHARPNESS_GAIN = 1.1;

export interface RectifiedImage {
  /** The whole photo as seen from above, since text may lie outside the detected outline. */
  image: GrayImage;
  /** Maps `image` to the photo. */
  toSource: Homography;
  /** The paper, in the coordinates of `image`. */
  paper: Box;
}

/** Finds the paper in a photo and corrects its perspective. Returns undefined unless that aligns the text better. */
export async function rectifyPhoto(photo: GrayImage): Promise<RectifiedImage | undefined> {
  const outline = await findPaperOutline(photo);
  if (!outline || measureDistortion(outline) < MIN_DISTORTION_DEGREES) return undefined;
  const sides = outline.map((corner, i) => getDistance(corner, outline[(i + 1) % 4]));
  const paperSize = { width: (sides[0] + sides[2]) / 2, height: (sides[1] + sides[3]) / 2 };
  const paperToPhoto = fitHomography(paperSize, outline);
  const photoToPaper = invertHomography(paperToPhoto);
  if (!(await improvesTextAlignment(photo, photoToPaper, paperSize))) return undefined;

  const canvas = findCanvas(photo, photoToPaper, paperSize);
  // The far side of the surface is magnified without limit, so the output is bounded by the size of the input.
  const scale = Math.min(1, Math.sqrt((2 * photo.data.length) / (getWidth(canvas) * getHeight(canvas))));
  const canvasSize = { width: getWidth(canvas), height: getHeight(canvas) };
  const size = scaleSize(canvasSize, scale);
  const toPaper = composeHomographies(createScaling(size, canvasSize), createTranslation(canvas[0], canvas[1]));
  const toSource = composeHomographies(toPaper, paperToPhoto);
  return {
    image: warpImage(photo, toSource, size, estimateMedianBrightness(photo)),
    toSource,
    paper: projectBox(invertHomography(toPaper), [0, 0, paperSize.width, paperSize.height]),
  };
}

/** Returns the corners of the largest bright region, clockwise from the top left, if it is a quadrilateral. */
async function findPaperOutline(photo: GrayImage): Promise<Point[] | undefined> {
  const thumbnail = await limitPixels(photo, OUTLINE_PIXELS);
  const inverted = invertImage(closeImage(thumbnail));
  const [region] = findConnectedComponents(inverted, computeOtsuThreshold(inverted.data))
    .map((component) => ({ component, area: countPixels(component) }))
    .sort((a, b) => b.area - a.area);
  if (!region || region.area < MIN_PAPER_RATIO * thumbnail.data.length) return undefined;
  const corners = enclosePolygon(polygonHull(getRunCorners(region.component))?.reverse() ?? []);
  if (corners.length !== 4 || region.area < MIN_FILL_RATIO * Math.abs(polygonArea(corners))) return undefined;
  // The top side is the one that points furthest to the right.
  const cosines = corners.map(
    (corner, i) => (corners[(i + 1) % 4][0] - corner[0]) / getDistance(corner, corners[(i + 1) % 4]),
  );
  const topLeft = cosines.indexOf(Math.max(...cosines));
  return corners.map((_, i) => projectPoint(createScaling(thumbnail, photo), corners[(topLeft + i) % 4]));
}

function limitPixels(image: GrayImage, maxPixels: number): Promise<GrayImage> {
  return resizeImage(image, scaleSize(image, Math.min(1, Math.sqrt(maxPixels / image.data.length))));
}

/** Returns the threshold that maximizes the variance between the values below it and the others (Otsu's method). */
function computeOtsuThreshold(values: Uint8Array): number {
  const histogram = new Uint32Array(WHITE + 1);
  for (const value of values) histogram[value]++;
  const total = histogram.reduce((sum, count, value) => sum + (count * value) / values.length, 0);
  let best = { threshold: 0, variance: 0 };
  for (let value = 0, ratio = 0, moment = 0; value < WHITE; value++) {
    ratio += histogram[value] / values.length;
    moment += (histogram[value] * value) / values.length;
    const variance = (total * ratio - moment) ** 2 / (ratio * (1 - ratio) + 1e-9);
    if (variance > best.variance) best = { threshold: value + 1, variance };
  }
  return best.threshold;
}

/**
 * Reduces a convex polygon to an enclosing quadrilateral. Each step removes the edge whose neighbors, extended to their
 * intersection, add the least area. This also restores a corner that is folded or outside the image.
 */
function enclosePolygon(polygon: Point[]): Point[] {
  while (polygon.length > 4) {
    let best: { index: number; vertex: Point; area: number } | undefined;
    for (const index of polygon.keys()) {
      const [a, b, c, d] = [0, 1, 2, 3].map((offset) => polygon[(index + offset) % polygon.length]);
      const cross = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]);
      const t = ((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])) / cross;
      if (!(t >= 1 && Number.isFinite(t))) continue;
      const vertex: Point = [a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1])];
      const area = Math.abs(polygonArea([b, vertex, c]));
      if (!best || area < best.area) best = { index, vertex, area };
    }
    if (!best) break;
    const { index, vertex } = best;
    polygon = [vertex, ...[...polygon, ...polygon].slice(index + 3, index + 1 + polygon.length)];
  }
  return polygon;
}

const getDistance = (a: Point, b: Point): number => polygonLength([a, b]) / 2;

/** Returns the largest deviation of a corner from a right angle, in degrees. */
function measureDistortion(corners: readonly Point[]): number {
  const deviations = corners.map((corner, i) => {
    const [a, b] = [corners[(i + 1) % 4], corners[(i + 3) % 4]];
    const dot = (a[0] - corner[0]) * (b[0] - corner[0]) + (a[1] - corner[1]) * (b[1] - corner[1]);
    return Math.abs(Math.asin(dot / (getDistance(a, corner) * getDistance(b, corner))));
  });
  return (Math.max(...deviations) * 180) / Math.PI;
}

/** Rejects false outlines, such as a shadow's: the letters on the paper must align better than under any rotation. */
async function improvesTextAlignment(photo: GrayImage, photoToPaper: Homography, paperSize: Size): Promise<boolean> {
  const { image, components, letterHeight } = measureText(await limitPixels(photo, VERIFICATION_PIXELS));
  const toPhoto = createScaling(image, photo);
  const isOnPaper = ([x, y]: Point): boolean => x > 0 && y > 0 && x < paperSize.width && y < paperSize.height;
  const centers = sampleLetterCenters(components, letterHeight)
    .map((center) => projectPoint(toPhoto, center))
    .filter((center) => isOnPaper(projectPoint(photoToPaper, center)));
  const measureSharpness = (points: Point[]): number =>
    estimateSkew(points, (letterHeight * photo.width) / image.width).sharpness;
  return (
    measureSharpness(centers.map((center) => projectPoint(photoToPaper, center))) >
    MIN_SHARPNESS_GAIN * measureSharpness(centers)
  );
}

/** Returns the bounds of the photo in the paper's coordinates, up to one paper size beyond each edge of the paper. */
function findCanvas(photo: Size, photoToPaper: Homography, { width, height }: Size): Box {
  const limit: Box = [-width, -height, 2 * width, 2 * height];
  const [, , , , , , g, h, i] = photoToPaper;
  const containsHorizon = Math.min(0, g * photo.width) + Math.min(0, h * photo.height) + i <= 0;
  if (containsHorizon) return limit;
  const bounds = mergeBoxes([projectBox(photoToPaper, [0, 0, photo.width, photo.height]), [0, 0, width, height]]);
  return bounds.map((edge, side) => (side < 2 ? Math.max(edge, limit[side]) : Math.min(edge, limit[side]))) as Box;
}
