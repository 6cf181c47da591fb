import { channel } from 'node:diagnostics_channel';
import { availableParallelism } from 'node:os';
import pMap from 'p-map';

/** A worker process subscribes to this channel, and resets its stall timeout on each message. */
export const progressChannel = channel('relayout:progress');

/** Reports that a bounded unit of work, such as a page or a window, is complete. */
export function reportProgress(): void {
  progressChannel.publish(undefined);
}

/** Maps page indices to results, with one page in flight for each core so that memory stays flat. */
export async function mapPages<T>(pageCount: number, mapPage: (index: number) => Promise<T>): Promise<T[]> {
  const started: Promise<T>[] = [];
  const startPage = (_: unknown, index: number): Promise<T> => {
    started[index] = mapPage(index).finally(reportProgress);
    return started[index];
  };
  try {
    return await pMap(Array.from({ length: pageCount }), startPage, { concurrency: availableParallelism() });
  } finally {
    // After a failure the caller may free the source of the pages, so those in flight must settle first.
    await Promise.allSettled(started);
  }
}
