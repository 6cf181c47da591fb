import type { Size } from '@relayout/document';
import type { Metadata, Sharp } from 'sharp';

/** A fine-mode fax, at 204 × 196 dpi, needs no correction. */
const MIN_ASPECT_RATIO = 1.1;
/** No fax mode exceeds this ratio, so a higher one is invalid metadata. */
const MAX_ASPECT_RATIO = 4.5;

/**
 * Returns the size that makes the pixels square, if the horizontal and vertical resolutions differ, as in a 204 × 98 dpi
 * fax. The axis with the lower resolution is stretched.
 */
export async function getSquarePixelSize(decoder: Sharp, metadata: Metadata): Promise<Size | undefined> {
  // Faxes are stored as TIFF or converted to PNG.
  if (!metadata.density || !['tiff', 'png'].includes(metadata.format)) return undefined;
  // sharp reports only the horizontal resolution, but it writes both to the pHYs chunk of a PNG.
  const png = await decoder.extract({ left: 0, top: 0, width: 1, height: 1 }).png().toBuffer();
  const chunkOffset = png.indexOf('pHYs');
  if (chunkOffset < 0) return undefined;
  const resolutions = [png.readUInt32BE(chunkOffset + 4), png.readUInt32BE(chunkOffset + 8)];
  const [resolutionX, resolutionY] = (metadata.orientation ?? 1) > 4 ? resolutions.toReversed() : resolutions;
  const maxResolution = Math.max(...resolutions);
  const ratio = maxResolution / Math.min(...resolutions);
  if (!(ratio >= MIN_ASPECT_RATIO && ratio <= MAX_ASPECT_RATIO)) return undefined;
  const { width, height } = metadata.autoOrient;
  return {
    width: Math.round((width * maxResolution) / resolutionX),
    height: Math.round((height * maxResolution) / resolutionY),
  };
}
