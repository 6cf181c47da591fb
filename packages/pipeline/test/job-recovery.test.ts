// A seeded property test of a job's output. A kill is simulated at any write, and may cut that write short.
import { join } from 'node:path';
import { Random } from '@relayout/utils';
import { afterAll, expect, it, vi } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { extractFiles } from '../src/batch/index.js';

const fs = process.getBuiltinModule('node:fs');
const crash = vi.hoisted(() => {
  const state = {
    remainingWrites: Infinity,
    writtenRatio: 0,
    /** Wraps a file system function so that it fails from the kill onward. `isPartial` ones write some data first. */
    wrap:
      (write, isPartial = false) =>
      (path, data, ...rest) => {
        if (state.remainingWrites-- > 0) return write(path, data, ...rest);
        if (state.remainingWrites === -1 && isPartial)
          write(path, Buffer.from(data).subarray(0, Math.round(state.writtenRatio * Buffer.byteLength(data))));
        throw new Error('killed');
      },
  };
  return state;
});
vi.mock('node:fs', async (importOriginal) => {
  const original = await importOriginal();
  const wrapAll = (names, isPartial) =>
    Object.fromEntries(names.map((name) => [name, crash.wrap(original[name], isPartial)]));
  return {
    ...original,
    ...wrapAll(['appendFileSync', 'writeFileSync'], true),
    ...wrapAll(['renameSync', 'rmSync', 'truncateSync'], false),
  };
});
vi.mock('node:fs/promises', async (importOriginal) => {
  const original = await importOriginal();
  const writeFile = (path, data) => original.writeFile(path, data); // Flushing is slow, and a kill does not need it.
  return {
    ...original,
    writeFile: crash.wrap(writeFile),
    rename: crash.wrap(original.rename),
    rm: crash.wrap(original.rm),
  };
});
// Starting a process for each of several hundred runs would take minutes.
vi.mock('@relayout/utils/node', async (importOriginal) => ({
  ...(await importOriginal()),
  WorkerPool: class {
    open = async () => ({ context: {} });
    run = async ({ source }) => ({ document: { source, text: fs.readFileSync(source, 'utf8') } });
    close = async () => {};
  },
}));

const path = createTemporaryPaths();
const initialDirectory = process.cwd();
afterAll(() => process.chdir(initialDirectory));

const serialize = ({ source, text }) => `${source}=${text}é`;
const FORMATS = [
  {
    name: 'lines',
    createSerializer: () => ({ header: 'header\n', serialize: (document) => `${serialize(document)}\n` }),
  },
  { name: 'framed', createSerializer: () => ({ header: '[\n', separator: ',\n', footer: '\n]\n', serialize }) },
  {
    name: 'rendered',
    createSerializer: () => ({ header: 'header', serialize }),
    render: async (header, records) => Buffer.from([header, ...records].join('\n')),
  },
];

it.each(Array.from({ length: 60 }, (_, seed) => seed))(
  'has one result for each input, and keeps edits (seed %i)',
  async (seed) => {
    const random = new Random(seed);
    const format = FORMATS[seed % FORMATS.length];
    let nextId = 0;
    let out = 'results.txt';
    let editedText = '';

    const listInputs = () => fs.readdirSync('inbox').map((name) => join('inbox', name));
    const createInputPath = () => join('inbox', `${random.int(10)}-${nextId++}`);
    function relocateProject(relocate) {
      const [from, to] = [process.cwd(), path(`${seed}-${nextId++}`)];
      process.chdir(path());
      relocate(from, to, { recursive: true });
      process.chdir(to);
    }
    async function runJob(remainingWrites = Infinity) {
      Object.assign(crash, { remainingWrites, writtenRatio: random.pick([0, random.next(), 1]) });
      const error = await extractFiles(['inbox'], { model: false, format, out }).then(
        () => undefined,
        (error) => error,
      );
      const wasKilled = crash.remainingWrites < 0;
      crash.remainingWrites = Infinity;
      if (editedText) {
        expect(error?.message).toMatch(/edited|already exists/);
        expect(fs.readFileSync(out, 'utf8')).toBe(editedText);
      } else if (!wasKilled) {
        expect(error).toBeUndefined();
        const records = listInputs().map((source) => serialize({ source, text: fs.readFileSync(source, 'utf8') }));
        const lines = fs.readFileSync(out, 'utf8').trim().split(/,?\n/);
        expect(lines.sort()).toEqual([...records, ...(format.name === 'framed' ? ['[', ']'] : ['header'])].sort());
      }
    }

    // A file that is both renamed and changed between two runs is a new input, so each of the two is followed by a run.
    const actions = [
      () => runJob(),
      ...Array(4).fill(() => runJob(random.int(25))),
      () => fs.writeFileSync(createInputPath(), `content${nextId++}`),
      () => fs.copyFileSync(random.pick(listInputs()), createInputPath()),
      async () => {
        fs.writeFileSync(random.pick(listInputs()), `content${nextId++}`);
        await runJob(random.int(25));
        await runJob();
      },
      async () => {
        fs.renameSync(random.pick(listInputs()), createInputPath());
        await runJob(random.int(25));
        await runJob();
      },
      () => relocateProject(fs.renameSync),
      () => relocateProject(fs.cpSync),
      () => {
        const directory = `output${nextId++}`;
        fs.mkdirSync(directory);
        const from = join(out, '..');
        for (const name of fs.readdirSync(from).filter((name) => name.startsWith('results.txt')))
          fs.renameSync(join(from, name), join(directory, name));
        out = join(directory, 'results.txt');
        return runJob();
      },
    ];
    function editOutput() {
      const text = fs.existsSync(out) ? fs.readFileSync(out, 'utf8') : '';
      const index = random.pick([text.length, random.int(text.length)]);
      editedText = `${text.slice(0, index)}#${text.slice(index + random.int(2))}`;
      fs.writeFileSync(out, editedText);
    }

    fs.mkdirSync(path(`${seed}`, 'inbox'), { recursive: true });
    process.chdir(path(`${seed}`));
    for (let i = 0; i < 3; i++) fs.writeFileSync(createInputPath(), `content${nextId++}`);
    const editStep = 6 + random.int(12);
    for (let step = 0; step < 12; step++) await (step === editStep ? editOutput() : random.pick(actions)());
    await runJob();
  },
);
