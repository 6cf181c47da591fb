import type { OcrOptions } from './ocr/registry.js';

export interface ReadOptions extends OcrOptions {
  /**
   * Whether sideways, upside-down and tilted pages are rotated, with their boxes. With false, boxes always match the
   * source image. By default scans and engines' pages are rotated, while a PDF's text stays as a viewer shows it.
   */
  upright?: boolean;
  /** Whether OCR results and rotated page images are kept on disk. Default true for files, false for bytes. */
  cache?: boolean;
  /** Whether the XML invoice attached to a Factur-X, ZUGFeRD or XRechnung PDF is read. Default true. */
  embeddedXml?: boolean;
}
