// Streams unlabeled pages in constant memory.
import { createHash } from 'node:crypto';
import { streamDocuments } from '@relayout/datasets';
import { type Document, isBlank, type Page } from '@relayout/document';
import type { ReadOptions } from '@relayout/readers';
import { InputError, Random } from '@relayout/utils';
import { sum } from 'es-toolkit';

export interface CorpusStatistics {
  /** The number of non-blank pages at each path. */
  pageCounts: number[];
  /** The number of files that could not be read completely. */
  unreadableCount: number;
  /** A hash of the pages' words and boxes. */
  digest: string;
  /** A reservoir sample of the pages, each as a document. */
  sample: Document[];
}

const SAMPLE_SIZE = 500;

export class Corpus {
  /** A path that is listed twice is used twice in each epoch. */
  constructor(
    private readonly paths: readonly string[],
    private readonly options: ReadOptions,
  ) {}

  private async *streamPages(
    path: string,
    onError: (error: InputError) => void,
    random?: Random,
  ): AsyncGenerator<Page> {
    const order = (files: string[]): string[] => random?.shuffled(files) ?? files;
    for await (const { pages } of streamDocuments(path, { ...this.options, onError, order })) {
      yield* pages.filter(({ words }) => !words.every(isBlank));
    }
  }

  /** Reads the whole corpus once. */
  async computeStatistics(onUnreadable?: (message: string) => void): Promise<CorpusStatistics> {
    const hash = createHash('sha256');
    const random = new Random(0);
    const pageCounts: number[] = [];
    const sample: Document[] = [];
    let unreadableCount = 0;
    let totalPageCount = 0;
    const onError = ({ message }: Error): void => {
      unreadableCount++;
      onUnreadable?.(message);
    };
    for (const [index, path] of this.paths.entries()) {
      const firstIndex = this.paths.indexOf(path);
      pageCounts[index] = firstIndex < index ? pageCounts[firstIndex] : 0;
      if (firstIndex < index) continue;
      for await (const page of this.streamPages(path, onError)) {
        pageCounts[index]++;
        totalPageCount++;
        hash.update(page.words.map(({ text, box }) => text + box).join());
        const sampleIndex = totalPageCount <= SAMPLE_SIZE ? totalPageCount - 1 : random.int(totalPageCount);
        if (sampleIndex < SAMPLE_SIZE) sample[sampleIndex] = { pages: [page] };
      }
      if (pageCounts[index] === 0) throw new InputError(`${path}: contains no readable training page with words`);
    }
    return { pageCounts, unreadableCount, sample, digest: hash.update(pageCounts.join()).digest('hex').slice(0, 16) };
  }

  /** Yields every page once. Files are shuffled, paths are interleaved, and pages pass through a shuffle buffer. */
  async *streamEpoch(pageCounts: readonly number[], bufferSize: number, random: Random): AsyncGenerator<Page> {
    const streams = this.paths.map((path) => this.streamPages(path, () => {}, new Random(random.next())));
    const remainingCounts = [...pageCounts];
    const buffer: Page[] = [];
    try {
      for (let remaining = sum(pageCounts); remaining > 0; remaining--) {
        // Sample a path in proportion to its remaining pages.
        let pathIndex = 0;
        for (let draw = random.int(remaining); draw >= remainingCounts[pathIndex]; pathIndex++) {
          draw -= remainingCounts[pathIndex];
        }
        remainingCounts[pathIndex]--;
        const { value: page, done } = await streams[pathIndex].next();
        if (done) throw new InputError(`${this.paths[pathIndex]}: has fewer readable pages than when this run began`);
        if (buffer.push(page) < bufferSize) continue;
        const bufferIndex = random.int(bufferSize);
        yield buffer[bufferIndex];
        buffer[bufferIndex] = page;
        buffer.pop();
      }
      yield* random.shuffled(buffer);
    } finally {
      for (const stream of streams) await stream.return(undefined);
    }
  }
}
