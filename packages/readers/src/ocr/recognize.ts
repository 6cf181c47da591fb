import { type Box, createRotationMatrix, getRotatedSize, type Size } from '@relayout/document';
import type { OcrEngine, OcrResult } from './engine.js';
import type { GrayImage } from './preprocessing/gray-image.js';
import {
  composeHomographies,
  createScaling,
  type Homography,
  invertHomography,
  projectBox,
  toHomography,
} from './preprocessing/homography.js';
import { rectifyPhoto } from './preprocessing/perspective.js';

export interface Recognition extends OcrResult {
  /** Maps the boxes to the source page. */
  toSource: Homography;
  /** The paper in a photo whose perspective was corrected, in the coordinates of the boxes. */
  paper?: Box;
}

interface RecognitionOptions {
  engine: OcrEngine;
  lang: string;
  /** The size of the source page, of which the image is a scaled copy. */
  sourceSize: Size;
  correctPerspective: boolean;
}

/** Runs an engine on `image`, after correcting its perspective if it is a photo of paper. */
export async function recognizeImage(image: GrayImage, options: RecognitionOptions): Promise<Recognition> {
  const rectified = options.correctPerspective ? await rectifyPhoto(image) : undefined;
  const input = rectified?.image ?? image;
  const result = await options.engine.recognize(input, options.lang);
  const { degrees = 0 } = result;
  const rotatedSize = getRotatedSize(input, degrees);
  const toInput = composeHomographies(
    createScaling(result, rotatedSize),
    toHomography(createRotationMatrix(-degrees, rotatedSize, input)),
  );
  const imageToSource = createScaling(image, options.sourceSize);
  if (!rectified) return { ...result, toSource: composeHomographies(toInput, imageToSource) };
  return {
    ...result,
    toSource: composeHomographies(toInput, rectified.toSource, imageToSource),
    paper: projectBox(invertHomography(toInput), rectified.paper),
  };
}
