import type { Framing, OutputFormat } from '../formats/format.js';
import type { Input } from '../inputs.js';

/** The destination of a job's records. */
export interface Output {
  /** Whether it has a current record for `input`. */
  has(input: Input): boolean;
  append(input: Input, record: string): Promise<void>;
  finish(): Promise<void>;
}

/** Writes records to a stream. */
export function createStreamOutput(
  stream: NodeJS.WritableStream,
  { header = '', separator = '', footer = '' }: Framing,
  { render }: OutputFormat,
): Output {
  const write = (data: string | Uint8Array): Promise<void> =>
    new Promise((resolve, reject) => stream.write(data, (error) => (error ? reject(error) : resolve())));
  const bufferedRecords: string[] = [];
  let recordCount = 0;
  return {
    has: () => false,
    async append(_, record) {
      if (render) bufferedRecords.push(record);
      else await write((recordCount++ > 0 ? separator : header) + record);
    },
    finish: async () =>
      write(render ? await render(header, bufferedRecords) : (recordCount > 0 ? '' : header) + footer),
  };
}
