type NativeFunction = (...parameters: number[]) => number;

/** PDFium's C API, compiled to WebAssembly. Pointers are offsets into the heap, whose views change as it grows. */
export type Pdfium = Record<`_FPDF${string}` | `_FORM_${string}` | '_malloc' | '_free', NativeFunction> & {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
  /** A buffer of `SCRATCH_BYTES` for the output parameters of one call. */
  scratch: number;
};

const SCRATCH_BYTES = 64;

let pdfiumPromise: Promise<Pdfium> | undefined;

/** Loads the bare Emscripten module, because the package's own classes expose no character boxes. */
export function loadPdfium(): Promise<Pdfium> {
  pdfiumPromise ??= import('@hyzyla/pdfium').then(async ({ PDFiumModule }) => {
    const silent = { print: () => {}, printErr: () => {} };
    const pdfium = (await PDFiumModule(silent as object)) as unknown as Pdfium;
    pdfium._FPDF_InitLibrary();
    pdfium.scratch = pdfium._malloc(SCRATCH_BYTES);
    return pdfium;
  });
  return pdfiumPromise;
}

/** Makes the next `loadPdfium` create a new instance. The heap may be corrupt after a WebAssembly trap. */
export function discardPdfium(): void {
  pdfiumPromise = undefined;
}

/** Calls a function that writes `count` consecutive numbers through output pointers, and returns the numbers. */
export function readOutputs(
  pdfium: Pdfium,
  heap: 'HEAPU8' | 'HEAPU32' | 'HEAPF32' | 'HEAPF64',
  count: number,
  call: (first: number, second: number, third: number, fourth: number) => void,
): number[] {
  const { scratch } = pdfium;
  const size = pdfium[heap].BYTES_PER_ELEMENT;
  for (let i = 0; i < (count * size) / 4; i++) pdfium.HEAPU32[scratch / 4 + i] = 0;
  call(scratch, scratch + size, scratch + 2 * size, scratch + 3 * size);
  // The call may have grown the heap, which replaces its views.
  const view = pdfium[heap];
  const values: number[] = [];
  for (let i = 0; i < count; i++) values.push(view[scratch / size + i]);
  return values;
}

/** Calls a function that fills a buffer of `byteLength` bytes, and returns a copy of the buffer. */
export function readBuffer(pdfium: Pdfium, byteLength: number, call: (buffer: number) => void): Buffer {
  const buffer = pdfium._malloc(byteLength);
  if (!buffer) throw Object.assign(new Error(`cannot allocate ${byteLength} bytes`), { name: 'RuntimeError' });
  call(buffer);
  const bytes = Buffer.from(pdfium.HEAPU8.subarray(buffer, buffer + byteLength));
  pdfium._free(buffer);
  return bytes;
}

/** Reads a UTF-16 string from a function that returns its length in bytes, terminator included. */
export function readString(pdfium: Pdfium, call: (buffer: number, byteLength: number) => number): string {
  const byteLength = call(0, 0);
  if (byteLength <= 2) return '';
  const bytes = readBuffer(pdfium, byteLength, (buffer) => call(buffer, byteLength));
  return bytes.toString('utf16le', 0, byteLength - 2).toWellFormed();
}

/** Writes a short dictionary key to the scratch buffer as a C string, and returns its pointer. */
export function writeKey(pdfium: Pdfium, key: string): number {
  pdfium.HEAPU8.set(Buffer.from(`${key}\0`), pdfium.scratch);
  return pdfium.scratch;
}
