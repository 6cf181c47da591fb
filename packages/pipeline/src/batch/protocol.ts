// The messages between a job and its worker process.
import type { Document } from '@relayout/document';
import type { ReadOptions } from '@relayout/readers';
import type { Placement } from '@relayout/runtime';
import type { Extractor } from '../extractor.js';
import type { FormatContext, Framing } from './formats/format.js';

export interface BatchProtocol {
  setup: {
    model?: string | false;
    options: ReadOptions & Partial<Placement>;
    preload: readonly string[];
    /** The name of a built-in format. Without one, the worker returns documents for the caller to serialize. */
    format?: string;
    context: FormatContext;
  };
  info: {
    model?: { config: Extractor['config']; fingerprint: string; licenses: string };
    context: FormatContext;
    framings: Framing[];
  };
  task: {
    source: string;
    /** The content, if `source` is a pipe. */
    bytes?: Uint8Array;
    /** The number of pages to render for the HTML report, or undefined if there is no report. */
    previewPageCount?: number;
  };
  result: {
    /** One for each serializer. */
    records: string[];
    document?: Document;
    previews?: (string | undefined)[];
  };
}
