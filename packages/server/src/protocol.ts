// The messages between the server and its worker processes.
import type { ReadOptions } from '@relayout/readers';
import type { Placement } from '@relayout/runtime';

export const ENDPOINTS = ['extract', 'ask'] as const;
export type Endpoint = (typeof ENDPOINTS)[number];

export const MAX_QUESTION_LENGTH = 1000;

export interface ModelOptions extends Partial<Placement>, Omit<ReadOptions, 'cache'> {
  /** A bundled model's name, a directory or a Hugging Face id. Default: `forms`. */
  model?: string;
}

export interface UploadRequest {
  endpoint: Endpoint;
  body: Uint8Array;
  contentType?: string;
  /** The file's name in the result and in errors. */
  name?: string;
  question?: string;
  format: 'json' | 'html' | 'csv' | 'bundle';
}

export interface ServerProtocol {
  setup: ModelOptions;
  info: { endpoint: Endpoint; licences?: string };
  task: UploadRequest;
  /** The response body. */
  result: Uint8Array;
}
