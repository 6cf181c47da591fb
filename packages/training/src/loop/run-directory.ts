// A run's output directory: the model, the log, and the state that is needed to resume.
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  truncateSync,
} from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  checkFormatVersion,
  MODEL_FILES,
  migrateCheckpoint,
  migrateRun,
  readJson,
  requireTensor,
} from '@relayout/pipeline';
import { type HostTensors, readSafetensors, type Session, writeSafetensors } from '@relayout/runtime';
import { FORMAT_VERSION } from '@relayout/tasks';
import { InputError, parseJson, validateSchema } from '@relayout/utils';
import { acquireLock, writeAtomically } from '@relayout/utils/node';
import { mapValues } from 'es-toolkit';
import { z } from 'zod';

const RUN_FILE = 'run.json';
const LOG_FILE = 'log.jsonl';
const CHECKPOINT_FILE = 'checkpoint.safetensors';
const LOCK_FILE = '.lock';
const OUTPUT_FILES = [RUN_FILE, LOG_FILE, CHECKPOINT_FILE, 'unmatched.csv', ...MODEL_FILES];

const progressSchema = z.object({
  /** The number of steps taken. */
  step: z.int().nonnegative(),
  /** The epoch with the highest validation score so far, whose weights are the saved model. */
  best: z.object({ epoch: z.int(), score: z.number() }).optional(),
});
const runSchema = z.object({ runConfig: z.record(z.string(), z.unknown()), finished: progressSchema.optional() });
const checkpointSchema = z.object({ progress: progressSchema, logBytes: z.int().nonnegative() });

export type Progress = z.output<typeof progressSchema>;
type RunFile = z.output<typeof runSchema>;
type RunConfig = RunFile['runConfig'];
type Shapes = Record<string, number[]>;

export interface DirectoryMode {
  /** Continues the run in the directory, if there is one. */
  resume?: boolean;
  /** Replaces the run in the directory. */
  overwrite?: boolean;
}

/** The state from which a run starts. `logBytes` is the size of the log when the checkpoint was saved. */
export interface ResumeState extends z.output<typeof checkpointSchema> {
  /** The weights and the optimizer's state, if there is a checkpoint. */
  tensors?: HostTensors;
  isFinished?: boolean;
}

const createInitialState = (): ResumeState => ({ progress: { step: 0 }, logBytes: 0 });

/** Whether `name` is the temporary file of an atomic write that was interrupted. */
const isIncompleteFile = (name: string): boolean =>
  name.endsWith('.incomplete') && OUTPUT_FILES.some((file) => name.startsWith(file));

/** Compares two values as they are saved, ignoring the order of keys. */
const isSameJson = (a: unknown, b: unknown): boolean =>
  isDeepStrictEqual(...(JSON.parse(JSON.stringify([a, b])) as [unknown, unknown]));

async function readRunFile(directory: string): Promise<RunFile> {
  const path = join(directory, RUN_FILE);
  const json: { formatVersion?: unknown } = await readJson(path);
  checkFormatVersion(json.formatVersion, path);
  return validateSchema(runSchema, migrateRun(json), path);
}

function writeRunFile(directory: string, run: RunFile): Promise<void> {
  const json = JSON.stringify({ formatVersion: FORMAT_VERSION, ...run }, null, 2);
  return writeAtomically(join(directory, RUN_FILE), `${json}\n`);
}

/** Returns the settings of the run in `directory`, or undefined if it has no run. */
export async function readRunConfig(directory: string): Promise<RunConfig | undefined> {
  return existsSync(join(directory, RUN_FILE)) ? (await readRunFile(directory)).runConfig : undefined;
}

/** Excludes other runs from `directory` until it is disposed. If it created the directory, it removes it when empty. */
export function lockOutputDirectory(directory: string): Disposable {
  const stats = statSync(directory, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) throw new InputError(`${directory}: \`out\` must be a directory, but is a file`);
  const lock = acquireLock(join(directory, LOCK_FILE), `${directory}: another run is writing to this directory`);
  return {
    [Symbol.dispose]() {
      lock.release();
      if (!stats && existsSync(directory) && readdirSync(directory).length === 0) rmdirSync(directory);
    },
  };
}

/** Copies a stopped run, to continue it with `changes` to settings that have not affected its steps so far. */
export async function branchRun(source: string, destination: string, changes: RunConfig): Promise<void> {
  const temporary = `${destination}.incomplete`;
  cpSync(source, temporary, { recursive: true });
  const run = await readRunFile(source);
  await writeRunFile(temporary, { ...run, runConfig: { ...run.runConfig, ...changes } });
  renameSync(temporary, destination);
}

export class RunDirectory {
  private runConfig: RunConfig = {};

  constructor(
    readonly path: string,
    private readonly mode: DirectoryMode,
  ) {
    this.checkAvailable();
  }

  /** Rejects a directory that is not empty, unless the mode is `resume` or `overwrite`. */
  private checkAvailable(): void {
    const isEmpty = this.listFiles().every((name) => name === LOCK_FILE || isIncompleteFile(name));
    if (isEmpty || this.isResumed || this.mode.overwrite) return;
    const resumeHint = existsSync(this.getPath(RUN_FILE)) ? '`resume` to continue its run, or ' : '';
    throw new InputError(
      `${this.path}: the output directory is not empty; choose another, or set ${resumeHint}\`overwrite\``,
    );
  }

  private get isResumed(): boolean {
    return Boolean(this.mode.resume) && existsSync(this.getPath(RUN_FILE));
  }

  private getPath(name: string): string {
    return join(this.path, name);
  }

  private listFiles(): string[] {
    return existsSync(this.path) ? readdirSync(this.path) : [];
  }

  private getLogSize(): number {
    return statSync(this.getPath(LOG_FILE), { throwIfNoEntry: false })?.size ?? 0;
  }

  /** Reads without writing. A resumed run must have the same `runConfig`, and its checkpoint the given `shapes`. */
  async readResumeState(runConfig: RunConfig, shapes: Shapes): Promise<ResumeState> {
    this.runConfig = runConfig;
    if (!this.isResumed) return createInitialState();
    const run = await readRunFile(this.path);
    for (const key of Object.keys({ ...run.runConfig, ...runConfig })) {
      const [saved, current] = [run.runConfig[key], runConfig[key]].map((value) => JSON.stringify(value) ?? 'unset');
      if (!isSameJson(run.runConfig[key], runConfig[key])) {
        throw new InputError(`${this.path}: cannot resume, as the run's ${key} was ${saved} and is now ${current}`);
      }
    }
    return run.finished ? { progress: run.finished, logBytes: 0, isFinished: true } : this.readCheckpoint(shapes);
  }

  /** Prepares the directory for writing. Call it last, so that a run that fails to start deletes nothing. */
  async initialize({ logBytes }: ResumeState): Promise<void> {
    this.checkAvailable();
    if (!this.isResumed) {
      for (const name of OUTPUT_FILES) rmSync(this.getPath(name), { force: true });
      await writeRunFile(this.path, { runConfig: this.runConfig });
    }
    for (const name of this.listFiles().filter(isIncompleteFile)) rmSync(this.getPath(name));
    // The steps after the checkpoint will be repeated and logged again.
    if (logBytes < this.getLogSize()) truncateSync(this.getPath(LOG_FILE), logBytes);
  }

  private readCheckpoint(shapes: Shapes): ResumeState {
    const path = this.getPath(CHECKPOINT_FILE);
    if (!existsSync(path)) return createInitialState();
    const { metadata, tensors: savedTensors } = readSafetensors(path);
    const formatVersion = Number(metadata.formatVersion);
    checkFormatVersion(formatVersion, path);
    const { run, tensors } = migrateCheckpoint(
      formatVersion,
      Object(parseJson(metadata.run ?? '', path)),
      savedTensors,
    );
    return {
      ...validateSchema(checkpointSchema, run, path),
      tensors: mapValues(shapes, (shape, name) => requireTensor(tensors, name, shape, path)),
    };
  }

  log(entry: object): void {
    appendFileSync(this.getPath(LOG_FILE), `${JSON.stringify(entry)}\n`);
  }

  async saveCheckpoint(session: Session, shapes: Shapes, progress: Progress): Promise<void> {
    const metadata = {
      formatVersion: `${FORMAT_VERSION}`,
      run: JSON.stringify({ progress, logBytes: this.getLogSize() }),
    };
    return writeSafetensors(this.getPath(CHECKPOINT_FILE), shapes, await session.read(Object.keys(shapes)), metadata);
  }

  /** Marks the run as finished, and deletes the checkpoint. The model must already be saved. */
  async finish(progress: Progress): Promise<void> {
    await writeRunFile(this.path, { runConfig: this.runConfig, finished: progress });
    rmSync(this.getPath(CHECKPOINT_FILE), { force: true });
  }
}
