// An output file with a journal, so that a job can continue after any interruption. The caller holds the lock.
import {
  appendFileSync,
  existsSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { writeAtomically } from '@relayout/utils/node';
import { getRelativePath, hashFile, type Input, resolveLinks } from '../inputs.js';
import { computeHash, formatJournal, formatJournalLine, type Journal, type JournalEntry } from './journal.js';
import { type Match, matchEntries } from './matching.js';
import type { Output } from './output.js';
import { getJournalPath, getOwningOutput } from './paths.js';
import { locateRecords, readRange } from './records.js';
import { OutputConflictError, type OutputTarget } from './target.js';

const getFileSize = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** Replaces a file atomically, and keeps its permissions. */
function replaceFile(path: string, data: string | Uint8Array | Iterable<Uint8Array>): Promise<void> {
  return writeAtomically(path, data, { mode: statSync(path, { throwIfNoEntry: false })?.mode });
}

export class FileOutput implements Output {
  private readonly completedInputs = new Set<Input>();
  /** The index of each entry in the finished output. A replacement takes the index of the record that it replaces. */
  private readonly ranks = new Map<JournalEntry | Input, number>();
  /** The offset at which the last record ends, which is the size of the file while the job runs. */
  private end = 0;

  private constructor(
    private readonly target: OutputTarget,
    private journal: Journal,
    private readonly matches: Map<JournalEntry, Match>,
    /** The hash of the rendered file when the job started. */
    private readonly initialHash?: string,
  ) {}

  /**
   * Checks the existing output, if any, without writing. Call `start` before appending.
   *
   * @throws OutputConflictError if it cannot be continued and `overwrite` is false.
   */
  static async open(target: OutputTarget, inputs: readonly Input[], overwrite = false): Promise<FileOutput> {
    const { path, recordsPath, settings, render } = target;
    const isContinued = !overwrite && getFileSize(path) + getFileSize(recordsPath) > 0;
    const journal = isContinued
      ? await (await import('./recovery.js')).recoverJournal(target, inputs)
      : { settings, entries: [], renderedHashes: [] };
    const matches = await matchEntries(path, journal.entries, inputs);
    return new FileOutput(target, journal, matches, render && (await hashFile(path)));
  }

  /** Removes outdated records, an interrupted record and the footer. */
  async start(): Promise<void> {
    const { path } = this.target;
    // The recovered journal may be the `next` file, which the rewrite below replaces.
    if (existsSync(getJournalPath(path, 'next')))
      await writeAtomically(getJournalPath(path), formatJournal(this.journal));
    for (const [rank, entry] of this.journal.entries.entries()) {
      const { input, isCurrent = true } = this.matches.get(entry) ?? {};
      this.ranks.set(isCurrent ? entry : (input as Input), rank);
      if (!input || !isCurrent) continue;
      this.completedInputs.add(input);
      Object.assign(entry, { path: getRelativePath(path, input.absolutePath), absolutePath: input.absolutePath });
    }
    this.journal.renderedHashes = this.initialHash ? [this.initialHash] : [];
    await this.rewrite(this.journal.entries.filter((entry) => this.ranks.has(entry)));
    rmSync(getJournalPath(path, 'pending'), { force: true });
    for (const name of readdirSync(dirname(path)))
      if (name.endsWith('.incomplete') && getOwningOutput(name) === basename(path)) rmSync(join(dirname(path), name));
  }

  has(input: Input): boolean {
    return this.completedInputs.has(input);
  }

  async append(input: Input, record: string): Promise<void> {
    const { path, recordsPath, framing } = this.target;
    const { source, absolutePath } = input;
    const entry: JournalEntry = {
      path: getRelativePath(path, absolutePath),
      absolutePath,
      source,
      inputHash: (await input.getHash()) ?? '',
      length: Buffer.byteLength(record),
      hash: computeHash(record),
    };
    const text = this.journal.entries.length > 0 ? framing.separator + record : record;
    this.checkSize();
    // This write-ahead copy lets recovery tell an interrupted append from text that the user has added.
    writeFileSync(getJournalPath(path, 'pending'), `${this.end}\n${text}`, { mode: 0o600 });
    appendFileSync(recordsPath, text);
    appendFileSync(getJournalPath(path), formatJournalLine(entry));
    rmSync(getJournalPath(path, 'pending'));

    this.end += Buffer.byteLength(text);
    this.journal.entries.push(entry);
    this.ranks.set(entry, this.ranks.get(input) ?? this.ranks.size);
    this.completedInputs.add(input);
  }

  async finish(): Promise<void> {
    const { path, recordsPath, framing, render } = this.target;
    this.checkSize();
    const getRank = (entry: JournalEntry): number => this.ranks.get(entry) as number;
    const sorted = this.journal.entries.toSorted((a, b) => getRank(a) - getRank(b));
    if (!this.isPrefix(sorted)) await this.rewrite(sorted);
    appendFileSync(recordsPath, framing.footer, { flush: true });
    if (!render) return;

    const bytes = await render(framing.header, this.readRecords(sorted).map(String));
    if (existsSync(path) && (await hashFile(path)) !== this.initialHash) throw new OutputConflictError(path, 'edited');
    appendFileSync(getJournalPath(path), formatJournalLine({ renderedHash: computeHash(bytes) }), { flush: true });
    await replaceFile(resolveLinks(path), bytes);
  }

  /** Detects an edit during the job. One that keeps the size is detected before any rewrite. */
  private checkSize(): void {
    if (getFileSize(this.target.recordsPath) !== this.end) throw new OutputConflictError(this.target.path, 'edited');
  }

  private isPrefix(entries: readonly JournalEntry[]): boolean {
    return entries.every((entry, index) => entry === this.journal.entries[index]);
  }

  private *readRecords(entries: readonly JournalEntry[]): Generator<Buffer, undefined> {
    const { path, recordsPath, framing } = this.target;
    const { offsets } = locateRecords(this.journal.entries, framing);
    for (const entry of entries) {
      const record = readRange(recordsPath, offsets.get(entry) as number, entry.length);
      if (computeHash(record) !== entry.hash) throw new OutputConflictError(path, 'edited');
      yield record;
    }
  }

  private *joinRecords(entries: readonly JournalEntry[]): Generator<Buffer> {
    const { header, separator } = this.target.framing;
    yield Buffer.from(header);
    yield* this.readRecords(entries).map((record, index) =>
      index > 0 ? Buffer.concat([Buffer.from(separator), record]) : record,
    );
  }

  /** Makes the file hold exactly `entries`. At any moment, either the journal or its `next` file describes it. */
  private async rewrite(entries: JournalEntry[]): Promise<void> {
    const { path, recordsPath, framing } = this.target;
    const journal = { ...this.journal, entries };
    const { end } = locateRecords(entries, framing);
    await writeAtomically(getJournalPath(path, 'next'), formatJournal(journal));
    if (entries.length === 0 || !this.isPrefix(entries)) await replaceFile(recordsPath, this.joinRecords(entries));
    else if (getFileSize(recordsPath) > end) truncateSync(recordsPath, end);
    renameSync(getJournalPath(path, 'next'), getJournalPath(path));
    this.journal = journal;
    this.end = end;
  }
}
