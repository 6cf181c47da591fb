const SIGNATURES = {
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  TIFF: /^(II[*+]\0|MM\0[*+])/,
  WebP: /^RIFF.{4}WEBP/s,
  GIF: /^GIF8[79]a/,
  HEIC: /^.{4}ftyp(hei[cxms]|hev[cx]|m[is]f1|avif)/s,
  // Viewers allow a mail or HTTP header before the PDF's own.
  PDF: /^(?:[^{[<]*?[^ -~])?%PDF-\d/,
};

/** Common formats that must be converted first, keyed by their error message. */
const UNSUPPORTED_SIGNATURES = {
  'a BMP image; save it as PNG': /^BM.{4}\0{4}/s,
  'a JPEG 2000 image; save it as PNG': /^\0\0\0\fjP/,
  'a ZIP archive or an Office document; unpack it or save it as PDF': /^PK\cC\cD/,
  'an Office document; save it as PDF': /^\xd0\xcf\cQ\xe0/,
  'compressed with gzip; unpack it': /^.\x8b\cH/s,
  'UTF-16 text; save it as UTF-8': /^(\xff\xfe|\xfe\xff)/,
};

function matchSignature<Name extends string>(table: Record<Name, RegExp>, bytes: Uint8Array): Name | undefined {
  const head = Buffer.from(bytes.subarray(0, 1024)).toString('latin1');
  return (Object.keys(table) as Name[]).find((name) => table[name].test(head));
}

/** Which PDF or image format `bytes` begin with, if any. */
export const detectBinaryFormat = (bytes: Uint8Array): keyof typeof SIGNATURES | undefined =>
  matchSignature(SIGNATURES, bytes);

/** The format's name and the remedy, if `bytes` are in a well-known format that is not supported. */
export const describeUnsupportedFormat = (bytes: Uint8Array): string | undefined =>
  matchSignature(UNSUPPORTED_SIGNATURES, bytes);
