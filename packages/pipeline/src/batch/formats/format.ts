import type { Document } from '@relayout/document';
import type { FieldSpec } from '@relayout/fields';
import type { Extractor } from '../../extractor.js';

/** What a serializer may depend on, besides the document. */
export interface FormatContext {
  /** Undefined if the job runs no model. */
  model?: {
    /** The model's named fields, if it has any. */
    fields?: readonly FieldSpec[];
    /** Whether results have `checks`, and may have several `documents`. */
    hasChecks: boolean;
  };
  /** The output path, or undefined for a stream. */
  out?: string;
  /** The job's `formatOptions`. */
  options?: Record<string, unknown>;
}

/** The text before the first record, between two records, and after the last. Each is empty by default. */
export interface Framing {
  header?: string;
  separator?: string;
  footer?: string;
}

export interface Serializer extends Framing {
  /** Returns the record of one input. `file` is the path or the bytes that `document` was read from. */
  serialize(document: Document, file: string | Uint8Array): string | Promise<string>;
}

/** An output format. Built-in formats run in the worker process, and others in the caller's. */
export interface OutputFormat {
  /** Recorded in the journal, so that an output is never continued in another format. */
  name: string;
  createSerializer(context: FormatContext): Serializer | Promise<Serializer>;
  /** For a format that cannot be appended to: builds the file from the header and all records. */
  render?(header: string, records: Iterable<string>): Promise<Uint8Array>;
  /** An output path with this extension selects the format. */
  extension?: string;
  /** Whether a file starts with a byte-order mark, without which Excel does not read CSV as UTF-8. */
  hasByteOrderMark?: boolean;
  /** The format of a second file, `NAME.items.csv`, for a model with line items. */
  itemsFormat?: OutputFormat;
  /** Whether the output shows page images as they are stored, so that pages must not be rotated. */
  showsPageImages?: boolean;
  /** Whether the serializer computes the reading order itself, so that the job need not. */
  ignoresWordOrder?: boolean;
}

export function getOutputSchema(extractor: Extractor): FormatContext['model'] {
  return { fields: extractor.config.fields, hasChecks: extractor.hasChecks };
}

/** Returns the serializer of the output, followed by that of the line items file if there is one. */
export async function createSerializers(format: OutputFormat, context: FormatContext): Promise<Serializer[]> {
  const hasItemsFile = context.out && context.model?.fields?.some(({ kind }) => kind === 'item');
  const formats = format.itemsFormat && hasItemsFile ? [format, format.itemsFormat] : [format];
  return Promise.all(formats.map((each) => each.createSerializer(context)));
}
