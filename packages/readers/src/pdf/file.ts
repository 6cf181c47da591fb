import type { Size } from '@relayout/document';
import { InputError } from '@relayout/utils';
import type { Pixels } from '../image/decode.js';
import { flattenAnnotations, type PageAnnotations } from './annotations.js';
import { type PageContent, readPageContent } from './content.js';
import { listPageObjects, setActive } from './objects.js';
import { describePage, type PdfPage, renderRegion } from './page.js';
import { type Pdfium, readBuffer, readOutputs, readString } from './pdfium.js';

const ENCRYPTION_ERRORS = [4, 5];
const DYNAMIC_XFA = 2;
/** Larger than FPDF_FORMFILLINFO, whose callbacks may all be null. */
const FORM_INFO_BYTES = 256;

/** An open PDF. Only one page is in memory at a time; `close` frees the rest. */
export class PdfFile {
  readonly pageCount: number;
  readonly #memory: number;
  readonly #document: number;
  readonly #hasOptionalForms: boolean;
  #form = 0;

  constructor(
    private readonly pdfium: Pdfium,
    bytes: Uint8Array,
    private readonly source: string,
  ) {
    this.#memory = pdfium._malloc(FORM_INFO_BYTES + bytes.length);
    if (!this.#memory) throw new InputError(`${source}: out of memory, because too many large PDFs are open at once`);
    pdfium.HEAPU8.set(bytes, this.#memory + FORM_INFO_BYTES);
    this.#document = pdfium._FPDF_LoadMemDocument(this.#memory + FORM_INFO_BYTES, bytes.length, 0);
    if (!this.#document) {
      const isEncrypted = ENCRYPTION_ERRORS.includes(pdfium._FPDF_GetLastError());
      pdfium._free(this.#memory);
      throw new InputError(`${source}: the PDF is ${isEncrypted ? 'encrypted; remove its password first' : 'damaged'}`);
    }
    this.pageCount = pdfium._FPDF_GetPageCount(this.#document);
    // PDFium does not expose an XObject's /OC entry. Stream dictionaries are never compressed, so a search finds it.
    this.#hasOptionalForms = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).includes('/OC');
    if (pdfium._FPDF_GetFormType(this.#document) === DYNAMIC_XFA && this.pageCount === 1) {
      // Its only page is a placeholder that asks for another viewer.
      this.close();
      throw new InputError(`${source}: the PDF is a dynamic XFA form; print it to a new PDF from Adobe Reader`);
    }
  }

  close(): void {
    if (this.#form) this.pdfium._FPDFDOC_ExitFormFillEnvironment(this.#form);
    this.pdfium._FPDF_CloseDocument(this.#document);
    this.pdfium._free(this.#memory);
  }

  /** Reads a page. Call it once for each page, because it flattens the page's annotations. */
  readPage(index: number): PageContent & PageAnnotations {
    const read = (page: PdfPage): PageContent => readPageContent(page, listPageObjects(page, this.#hasOptionalForms));
    const result = this.#withPage(index, (page) => flattenAnnotations(page, () => this.#getFormHandle()) ?? read(page));
    return 'widgets' in result
      ? { ...result, ...this.#withPage(index, read) }
      : { ...result, widgets: [], fieldLines: [] };
  }

  /** Makes all of a page's form values visible to `renderPage`, and returns the page's size. */
  flattenPage(index: number): Size {
    return this.#withPage(index, (page) => {
      flattenAnnotations(page, () => this.#getFormHandle(), true);
      return { width: page.width, height: page.height };
    });
  }

  /** Renders a page as RGBA at `size`, without the objects whose painting-order index is in `omitted`. */
  renderPage(index: number, size: Size, omitted?: ReadonlySet<number>): Pixels {
    return this.#withPage(index, (page) => {
      if (omitted)
        setActive(
          this.pdfium,
          listPageObjects(page, false).filter((object) => omitted.has(object.index)),
          false,
        );
      const { data, width, height } = renderRegion(
        page,
        [0, 0, page.width, page.height],
        size.width / page.width,
        true,
      );
      return { data, width, height };
    });
  }

  /** Yields the attachments of at most `maxBytes` whose names match `namePattern`. */
  *readAttachments(namePattern: RegExp, maxBytes: number): Generator<{ name: string; bytes: Buffer }> {
    const { pdfium } = this;
    for (let i = 0, count = pdfium._FPDFDoc_GetAttachmentCount(this.#document); i < count; i++) {
      const attachment = pdfium._FPDFDoc_GetAttachment(this.#document, i);
      const name = readString(pdfium, (buffer, length) => pdfium._FPDFAttachment_GetName(attachment, buffer, length));
      if (!namePattern.test(name)) continue;
      const [size] = readOutputs(pdfium, 'HEAPU32', 1, (result) =>
        pdfium._FPDFAttachment_GetFile(attachment, 0, 0, result),
      );
      if (size === 0 || size > maxBytes) continue;
      yield {
        name,
        bytes: readBuffer(pdfium, size, (buffer) =>
          pdfium._FPDFAttachment_GetFile(attachment, buffer, size, pdfium.scratch),
        ),
      };
    }
  }

  #getFormHandle(): number {
    const { pdfium } = this;
    if (!this.#form) {
      pdfium.HEAPU8.fill(0, this.#memory, this.#memory + FORM_INFO_BYTES);
      // The first member is the version of the interface.
      pdfium.HEAPU32[this.#memory / 4] = 1;
      this.#form = pdfium._FPDFDOC_InitFormFillEnvironment(this.#document, this.#memory);
    }
    return this.#form;
  }

  #withPage<Result>(index: number, callback: (page: PdfPage) => Result): Result {
    const source = `${this.source}: page ${index + 1}`;
    const handle = this.pdfium._FPDF_LoadPage(this.#document, index);
    if (!handle) throw new InputError(`${source} is damaged`);
    try {
      return callback(describePage(this.pdfium, handle, source));
    } finally {
      this.pdfium._FPDF_ClosePage(handle);
    }
  }
}
