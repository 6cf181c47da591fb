// The coordinate system of a scanned page in the Document, and the image that matches it.
import { createRotationMatrix, getHeight, getRotatedSize, getWidth, mergeBoxes, type Size } from '@relayout/document';
import { decodePixels, type PageImage } from '../image/decode.js';
import { scaleSize, warpImage } from './preprocessing/gray-image.js';
import {
  composeHomographies,
  createScaling,
  createTranslation,
  type Homography,
  projectBox,
  toHomography,
} from './preprocessing/homography.js';
import type { Recognition } from './recognize.js';

/** A page with less skew is not deskewed, so that its boxes still match the source image. */
const MIN_SKEW_DEGREES = 4;
const MAX_IMAGE_PIXELS = 3e6;

export interface PageFrame {
  size: Size;
  toSource: Homography;
  /** The clockwise rotation of the source page; undefined if its perspective is corrected as well. */
  degrees?: number;
}

/** Selects the frame of the output: the source page itself, or with `upright` the rotated or rectified page. */
export function selectPageFrame(recognition: Recognition, sourceSize: Size, upright: boolean): PageFrame {
  const { paper, lines, degrees: estimatedDegrees = 0 } = recognition;
  if (upright && paper) {
    const bounds = mergeBoxes([paper, ...lines.flat().map(({ box }) => box)]);
    const boundsSize = { width: getWidth(bounds), height: getHeight(bounds) };
    const sourcePaper = projectBox(recognition.toSource, paper);
    const scale = Math.sqrt((getWidth(sourcePaper) * getHeight(sourcePaper)) / (getWidth(paper) * getHeight(paper)));
    const size = scaleSize(boundsSize, scale);
    const toBounds = composeHomographies(createScaling(size, boundsSize), createTranslation(bounds[0], bounds[1]));
    return { size, toSource: composeHomographies(toBounds, recognition.toSource) };
  }
  const quarterDegrees = 90 * Math.round(estimatedDegrees / 90);
  const isSkewed = Math.abs(estimatedDegrees - quarterDegrees) >= MIN_SKEW_DEGREES;
  const degrees = !upright ? 0 : isSkewed ? estimatedDegrees : quarterDegrees;
  const size = getRotatedSize(sourceSize, degrees);
  return { size, toSource: toHomography(createRotationMatrix(-degrees, size, sourceSize)), degrees };
}

/** Renders `image` in `frame`, as a JPEG file. */
export async function renderPageFrame(image: PageImage, frame: PageFrame): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const { data, width, height } = await decodePixels(image, 'rgb', MAX_IMAGE_PIXELS);
  if (frame.degrees !== undefined) {
    return sharp(data, { raw: { width, height, channels: 3 } })
      .rotate(frame.degrees, { background: 'white' })
      .jpeg()
      .toBuffer();
  }
  // sharp has no projective transform.
  const size = scaleSize(
    frame.size,
    Math.min(width / image.size.width, Math.sqrt(MAX_IMAGE_PIXELS / (frame.size.width * frame.size.height))),
  );
  const toPixels = composeHomographies(
    createScaling(size, frame.size),
    frame.toSource,
    createScaling(image.size, { width, height }),
  );
  const output = new Uint8Array(3 * size.width * size.height);
  const plane = new Uint8Array(width * height);
  for (let channel = 0; channel < 3; channel++) {
    for (let i = 0; i < plane.length; i++) plane[i] = data[3 * i + channel];
    const warped = warpImage({ data: plane, width, height }, toPixels, size).data;
    for (let i = 0; i < warped.length; i++) output[3 * i + channel] = warped[i];
  }
  return sharp(output, { raw: { ...size, channels: 3 } })
    .jpeg()
    .toBuffer();
}
