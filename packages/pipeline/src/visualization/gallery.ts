// HTML reports of documents. This module loads no model code.
import { existsSync, statSync } from 'node:fs';
import type { Document } from '@relayout/document';
import { previewPages } from '@relayout/readers';
import { documentsHtml, type ReportDocument } from '@relayout/report';
import { InputError } from '@relayout/utils';
import { writeAtomically } from '@relayout/utils/node';
import { isSameFile, resolveLinks } from '../batch/inputs.js';
import { readRange } from '../batch/output/records.js';

/** A page with its image takes about 150 kB, and a browser loads all of them. */
const MAX_PAGES = 300;
/** Every report has this policy and an empty icon near its start. */
const REPORT_SIGNATURE = /Content-Security-Policy" content="default-src[^>]*>\s*<link rel="icon" href="data:,">/;
const SIGNATURE_BYTES = 1024;

/** Throws an InputError if writing a report to `path` would replace one of `otherPaths`, or anything but a report. */
export function checkReportPath(path: string, otherPaths: readonly string[]): void {
  if (otherPaths.some((other) => isSameFile(other, path)))
    throw new InputError(`${path}: is also an input or output; the report needs a file of its own`);
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (stats && !stats.isFile())
    throw new InputError(`${path}: is ${stats.isDirectory() ? 'a directory' : 'a device or a pipe'}, expected a file`);
  // For example, `--html *.html` takes the first input as the path of the report.
  if (stats?.size && !REPORT_SIGNATURE.test(readRange(path, 0, SIGNATURE_BYTES).toString()))
    throw new InputError(`${path}: the report would replace this file, which is not a ReLayout report`);
}

export async function writeReport(path: string, html: string): Promise<void> {
  try {
    await writeAtomically(resolveLinks(path), html);
  } catch (error) {
    throw new InputError(`${path}: cannot be written (${(error as NodeJS.ErrnoException).code})`);
  }
}

/** Collects documents for one HTML report. */
export class Gallery {
  private readonly documents: ReportDocument[] = [];
  private pageCount = 0;

  /** Whether pages have been omitted. */
  get isTruncated(): boolean {
    return this.pageCount > MAX_PAGES;
  }

  get remainingPageCount(): number {
    return Math.max(0, MAX_PAGES - this.pageCount);
  }

  /** Adds a document and renders its pages. `file` is the path or the bytes that it was read from. */
  async add(document: Document, file?: string | Uint8Array): Promise<this> {
    const pages = document.pages.slice(0, this.remainingPageCount);
    return this.addRendered(document, await previewPages({ pages }, file));
  }

  /** Adds a document with the result of `previewPages`. */
  addRendered(document: Document, previews: readonly (string | undefined)[]): this {
    const limit = this.remainingPageCount;
    this.pageCount += document.pages.length;
    if (limit === 0) return this;
    const entities = document.entities?.filter(({ page }) => page < limit);
    this.documents.push({
      document: { ...document, pages: document.pages.slice(0, limit), entities },
      pictures: previews.slice(0, limit),
    });
    return this;
  }

  html(): string {
    const note = this.isTruncated ? `Only the first ${MAX_PAGES} pages are shown.` : undefined;
    return documentsHtml(this.documents, { note });
  }

  write(path: string): Promise<void> {
    return writeReport(path, this.html());
  }
}

/** Returns as many of the first items as one report can show, each with the images of its document's pages. */
export async function withPageImages<T extends { document: Document }>(
  items: readonly T[],
): Promise<(T & ReportDocument)[]> {
  const results: (T & ReportDocument)[] = [];
  let pageCount = 0;
  for (const item of items) {
    const { document } = item;
    if (pageCount >= MAX_PAGES) break;
    const pages = document.pages.slice(0, MAX_PAGES - pageCount);
    results.push({ ...item, pictures: await previewPages({ pages }, document.source) });
    pageCount += document.pages.length;
  }
  return results;
}
