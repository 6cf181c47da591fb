// Form fields, stamps and typed comments, which are stored outside the page's content.
import { type Box, getBoxCorners, getHeight, getWidth, type Widget } from '@relayout/document';
import { formatCheckbox, type Span } from '../raw-ocr-page.js';
import { mapBox, roundBox } from './geometry.js';
import type { PdfPage } from './page.js';
import { readOutputs, readString, writeKey } from './pdfium.js';

const WIDGET_SUBTYPE = 20;
/** FreeText, Square, Stamp, Widget and Watermark: the annotations that add text to a page or cover it. */
const CONTENT_SUBTYPES = [3, 5, 13, WIDGET_SUBTYPE, 24];
const HIDDEN_FLAG = 2;
const NO_VIEW_FLAG = 32;
const PASSWORD_FLAG = 1 << 13;
const COMB_FLAG = 1 << 24;
const LIST_BOX = 5;
/** By PDFium's field type. Push buttons hold no data. */
const WIDGET_TYPES: Record<number, Widget['type'] | undefined> = {
  2: 'checkbox',
  3: 'radio',
  4: 'choice',
  [LIST_BOX]: 'choice',
  6: 'text',
  7: 'signature',
};
/** The height given to a line of a field's value, in points. */
const LINE_HEIGHT = 11;

export interface PageAnnotations {
  widgets: Widget[];
  /** The text of the fields whose appearance is unreadable as text: checkboxes, radio buttons, combs and list boxes. */
  fieldLines: Span[][];
}

/**
 * Reads the page's form fields, and merges the appearances of its annotations into its content. The page must be
 * loaded again to show them. Returns undefined if it has no such annotations.
 */
export function flattenAnnotations(
  page: PdfPage,
  getFormHandle: () => number,
  keepAllAppearances = false,
): PageAnnotations | undefined {
  const { pdfium, handle } = page;
  const annotations = Array.from({ length: pdfium._FPDFPage_GetAnnotCount(handle) }, (_, i) =>
    pdfium._FPDFPage_GetAnnot(handle, i),
  );
  const subtypes = annotations.map((annotation) => pdfium._FPDFAnnot_GetSubtype(annotation));
  const result: PageAnnotations = { widgets: [], fieldLines: [] };
  const form = subtypes.includes(WIDGET_SUBTYPE) ? getFormHandle() : 0;
  // The form environment generates an appearance for each value that was saved without one.
  if (form) pdfium._FORM_OnAfterLoadPage(handle, form);
  for (const [i, annotation] of annotations.entries()) {
    const isHidden = pdfium._FPDFAnnot_GetFlags(annotation) & (HIDDEN_FLAG | NO_VIEW_FLAG);
    const field = !isHidden && subtypes[i] === WIDGET_SUBTYPE ? readField(page, form, annotation) : undefined;
    if (field) result.widgets.push(field.widget);
    if (field?.lines) result.fieldLines.push(...field.lines);
    if (isHidden || (field?.lines && !keepAllAppearances)) pdfium._FPDFAnnot_SetFlags(annotation, HIDDEN_FLAG);
    pdfium._FPDFPage_CloseAnnot(annotation);
  }
  if (form) pdfium._FORM_OnBeforeClosePage(handle, form);
  if (!subtypes.some((subtype) => CONTENT_SUBTYPES.includes(subtype))) return undefined;

  // Flattening assumes US Letter for a page that inherits its boxes.
  const [left, top, right, bottom] = readOutputs(pdfium, 'HEAPF32', 4, (rect) =>
    pdfium._FPDF_GetPageBoundingBox(handle, rect),
  );
  pdfium._FPDFPage_SetMediaBox(handle, left, bottom, right, top);
  pdfium._FPDFPage_SetCropBox(handle, left, bottom, right, top);
  pdfium._FPDFPage_Flatten(handle, 0);
  return result;
}

/** A form field, with the `lines` that replace its appearance if that is unreadable as text. */
function readField(page: PdfPage, form: number, annotation: number): { widget: Widget; lines?: Span[][] } | undefined {
  const { pdfium } = page;
  const fieldType = pdfium._FPDFAnnot_GetFormFieldType(form, annotation);
  const type = WIDGET_TYPES[fieldType];
  const rect = readOutputs(pdfium, 'HEAPF32', 4, (pointer) => pdfium._FPDFAnnot_GetRect(annotation, pointer));
  const box = roundBox(mapBox(page.viewMatrix, rect as Box));
  const isOnPage = box[2] > 0 && box[3] > 0 && box[0] < page.width && box[1] < page.height;
  if (!type || !isOnPage || getWidth(box) * getHeight(box) === 0) return undefined;
  const readProperty = (property: 'Name' | 'AlternateName' | 'Value' | 'ExportValue'): string =>
    readString(pdfium, (buffer, length) =>
      pdfium[`_FPDFAnnot_GetFormField${property}`](form, annotation, buffer, length),
    );
  const label = readProperty('AlternateName');
  const widget: Widget = { name: readProperty('Name'), type, box, ...(label && { label }) };

  if (type === 'signature') return { widget };
  if (type === 'checkbox' || type === 'radio') {
    // Viewers draw the appearance state, even where the field's value disagrees.
    const state = readString(pdfium, (buffer, length) =>
      pdfium._FPDFAnnot_GetStringValue(annotation, writeKey(pdfium, 'AS'), buffer, length),
    );
    const checked = state ? state !== 'Off' : readProperty('Value') === readProperty('ExportValue');
    const lines = [[{ text: formatCheckbox(checked), polygon: getBoxCorners(box) }]];
    return { widget: { ...widget, value: readProperty('ExportValue'), checked }, lines };
  }
  if (type === 'choice') {
    const selected = readSelectedOptions(page, form, annotation);
    const value = selected.join('\n') || readProperty('Value');
    const lines = fieldType === LIST_BOX ? layOutLines(value.split('\n'), box) : undefined;
    return { widget: { ...widget, value }, lines };
  }
  const flags = pdfium._FPDFAnnot_GetFormFieldFlags(form, annotation);
  if (flags & PASSWORD_FLAG) return { widget };
  const value = readProperty('Value');
  if (!(flags & COMB_FLAG) || value.trim() === '') return { widget: { ...widget, value } };
  const [cellCount] = readOutputs(pdfium, 'HEAPF32', 1, (result) =>
    pdfium._FPDFAnnot_GetNumberValue(annotation, writeKey(pdfium, 'MaxLen'), result),
  );
  const right = box[0] + getWidth(box) * Math.min(1, value.length / cellCount);
  const inset = Math.max(0, getHeight(box) - LINE_HEIGHT) / 2;
  const polygon = getBoxCorners(roundBox([box[0], box[1] + inset, right, box[3] - inset]));
  return { widget: { ...widget, value }, lines: [[{ text: value, polygon }]] };
}

function readSelectedOptions({ pdfium }: PdfPage, form: number, annotation: number): string[] {
  const labels: string[] = [];
  for (let i = 0, count = pdfium._FPDFAnnot_GetOptionCount(form, annotation); i < count; i++) {
    if (!pdfium._FPDFAnnot_IsOptionSelected(form, annotation, i)) continue;
    labels.push(
      readString(pdfium, (buffer, length) => pdfium._FPDFAnnot_GetOptionLabel(form, annotation, i, buffer, length)),
    );
  }
  return labels;
}

/** Stacks `texts` from the top of `box`, with estimated widths. */
function layOutLines(texts: readonly string[], box: Box): Span[][] {
  const height = Math.min(LINE_HEIGHT, getHeight(box) / texts.length);
  return texts.map((text, i) => {
    const right = Math.min(box[2], box[0] + 0.55 * height * text.length);
    return [
      { text, polygon: getBoxCorners(roundBox([box[0], box[1] + i * height, right, box[1] + (i + 1) * height])) },
    ];
  });
}
