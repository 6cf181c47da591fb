import type { Size } from '@relayout/document';
import { InputError } from '@relayout/utils';
import type { Metadata, Sharp } from 'sharp';
import { readInput } from '../files.js';
import { checkPages, checkPixels } from '../limits.js';
import { detectBinaryFormat } from '../signature.js';
import { getSquarePixelSize } from './pixel-aspect.js';
import { darkenLightShapes } from './transparency.js';

/** The image of one page, after its EXIF rotation. It is decoded only when opened. */
export interface PageImage {
  /** The name in error messages. */
  source: string;
  /** The page size, in square units. */
  size: Size;
  /** The pixel dimensions of the file, if its pixels are not square. */
  storedSize?: Size;
  /** True if the image may have transparent pixels. */
  hasAlpha?: boolean;
  open(): Promise<Sharp>;
}

export interface Pixels extends Size {
  data: Uint8Array;
}

/** Returns the pages of an image file. Only a TIFF file has more than one. */
export async function openPageImages(bytes: Uint8Array, source: string): Promise<PageImage[]> {
  const { default: sharp } = await import('sharp');
  const format = detectBinaryFormat(bytes);
  if (format === undefined || format === 'PDF') throw new InputError(`${source}: not an image`);
  // checkPixels gives a better message than the pixel limit of libvips.
  const createDecoder = (page: number): Sharp =>
    sharp(bytes, { page, limitInputPixels: false, failOn: 'truncated', autoOrient: true });
  const readMetadata = (page: number): Promise<Metadata> =>
    createDecoder(page)
      .metadata()
      .catch((error) => throwDecodeError(source, error));
  const openHeic = async (): Promise<Sharp> => {
    // sharp parses HEIC headers, but its binaries lack the patented HEVC codec.
    checkHeicBoxes(bytes, source);
    const { default: decodeHeic } = await import('heic-decode');
    const { data, ...size } = await decodeHeic({ buffer: bytes });
    return sharp(data, { raw: { ...size, channels: 4 } });
  };

  const pageCount = format === 'TIFF' ? ((await readMetadata(0)).pages ?? 1) : 1;
  checkPages(source, pageCount);
  const images: PageImage[] = [];
  for (let page = 0; page < pageCount; page++) {
    const name = pageCount > 1 ? `${source}: page ${page + 1}` : source;
    const metadata = await readMetadata(page);
    const storedSize = { width: metadata.autoOrient.width, height: metadata.autoOrient.height };
    checkPixels(name, storedSize);
    const size = await getSquarePixelSize(createDecoder(page), metadata).catch((error) =>
      throwDecodeError(name, error),
    );
    const open = metadata.compression === 'hevc' ? openHeic : async () => createDecoder(page);
    images.push({
      source: name,
      size: storedSize,
      ...(size && { size, storedSize }),
      hasAlpha: metadata.hasAlpha,
      open,
    });
  }
  return images;
}

/** Checks the top-level boxes of a HEIC file for truncation, which its decoder would report on standard output. */
function checkHeicBoxes(bytes: Uint8Array, source: string): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let offset = 0; offset + 16 <= bytes.length;) {
    const length = view.getUint32(offset) === 1 ? Number(view.getBigUint64(offset + 8)) : view.getUint32(offset);
    const isMediaData = String.fromCharCode(...bytes.subarray(offset + 4, offset + 8)) === 'mdat';
    if (isMediaData && offset + length > bytes.length) throw new InputError(`${source}: the HEIC image is truncated`);
    if (length < 8) return;
    offset += length;
  }
}

function throwDecodeError(source: string, error: Error): never {
  if (error instanceof InputError) throw error;
  const cause = String(error.message)
    .split('\n')[0]
    .replace(/^Input buffer (has |contains )?/, '');
  throw new InputError(`${source}: the image is corrupt or truncated (${cause})`);
}

/** Decodes `image` on a white background. `resize` sets the output size. */
async function decodeImage(
  image: PageImage,
  colorSpace: 'gray' | 'rgb',
  resize: (decoder: Sharp) => Promise<Sharp> | Sharp,
): Promise<Pixels> {
  try {
    const resized = await resize(await image.open());
    const alpha = image.hasAlpha ? await resized.clone().extractChannel('alpha').raw().toBuffer() : undefined;
    const { data, info } = await resized
      .flatten({ background: 'white' })
      .toColourspace(colorSpace === 'gray' ? 'b-w' : 'srgb')
      .raw()
      .toBuffer({ resolveWithObject: true });
    const pixels = {
      data: new Uint8Array(data.buffer, data.byteOffset, data.length),
      width: info.width,
      height: info.height,
    };
    if (alpha) darkenLightShapes(pixels, alpha);
    return pixels;
  } catch (error) {
    return throwDecodeError(image.source, error as Error);
  }
}

/** Decodes `image` with square pixels on a white background, downscaled to at most `maxPixels`. */
export function decodePixels(image: PageImage, colorSpace: 'gray' | 'rgb', maxPixels: number): Promise<Pixels> {
  return decodeImage(image, colorSpace, async (decoder) => {
    const { width, height } = image.storedSize ? image.size : (await decoder.metadata()).autoOrient;
    const scale = Math.min(1, Math.sqrt(maxPixels / (width * height)));
    return decoder.resize(Math.ceil(width * scale), Math.ceil(height * scale), { fit: 'fill' });
  });
}

/** Returns the first page of an image file, resized to `width` × `height`, as RGB bytes in row-major order. */
export async function loadPixels(path: string, width: number, height: number): Promise<Uint8Array> {
  const [image] = await openPageImages(await readInput(path), path);
  const resize = (decoder: Sharp): Sharp => decoder.resize(width, height, { fit: 'fill', kernel: 'linear' });
  return (await decodeImage(image, 'rgb', resize)).data;
}
