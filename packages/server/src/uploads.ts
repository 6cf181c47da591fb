// Buffers request bodies within a total size, so that an upload needs no queue slot until it is complete.
import type { Readable } from 'node:stream';
import { HttpError } from './http-error.js';

interface Upload {
  chunks: Buffer[];
  byteCount: number;
  abort(error: Error): void;
}

export class UploadBuffer {
  /** Incomplete uploads, from the least to the most recently active. */
  private readonly uploads = new Set<Upload>();
  private totalBytes = 0;

  constructor(
    private readonly maxUploadMegabytes: number,
    private readonly maxUploadCount: number,
  ) {}

  /** Reads a body. If all incomplete uploads exceed the total size, the one that has been idle longest gets 429. */
  read(stream: Readable, declaredBytes: number): Promise<Buffer> {
    const { promise, resolve, reject } = Promise.withResolvers<Buffer>();
    const maxUploadBytes = Math.ceil(this.maxUploadMegabytes * 2 ** 20);
    const release = (): void => {
      if (this.uploads.delete(upload)) this.totalBytes -= upload.byteCount;
      // The stream keeps flowing without a listener, so that the client can finish sending and read the response.
      stream.off('data', receive);
      upload.chunks = [];
    };
    const upload: Upload = {
      chunks: [],
      byteCount: 0,
      abort(error) {
        release();
        reject(error);
      },
    };
    const checkSize = (byteCount: number): void => {
      if (byteCount > maxUploadBytes)
        upload.abort(new HttpError(413, `the body exceeds the limit of ${this.maxUploadMegabytes} MB`));
    };
    const receive = (chunk: Buffer): void => {
      upload.chunks.push(chunk);
      upload.byteCount += chunk.length;
      this.totalBytes += chunk.length;
      this.uploads.delete(upload);
      this.uploads.add(upload);
      checkSize(upload.byteCount);
      for (const oldest of this.uploads) {
        if (this.totalBytes <= this.maxUploadCount * maxUploadBytes) break;
        oldest.abort(new HttpError(429, 'too many uploads are in progress; try again shortly'));
      }
    };
    stream.on('data', receive);
    stream.on('end', () => resolve(Buffer.concat(upload.chunks)));
    stream.on('end', release);
    for (const event of ['error', 'close'])
      stream.on(event, () => upload.abort(new HttpError(400, 'the upload was interrupted')));
    checkSize(declaredBytes);
    return promise;
  }
}
