// The two container formats of `torch.save`. Each holds a pickle and, separately, the tensor storages that it refers
// to.
import { ELEMENT_TYPES } from '../element-types.js';
import { unpickle } from './pickle.js';
import { createTensorResolver, type Storage } from './tensors.js';

/** The pickle holds no weights, only their names and shapes. */
const MAX_PICKLE_BYTES = 2 ** 26;
const LEGACY_MAGIC = '6cfc9c46f9206aa85019';

export interface OpenFile {
  size: number;
  read(start: number, length: number): Promise<ArrayBuffer>;
}

export interface Container {
  value: unknown;
  /** The byte range of each storage, by storage key. */
  storageRanges: Map<string, { start: number; length: number }>;
}

/** Since PyTorch 1.6: a zip, uncompressed, of `NAME/data.pkl` and `NAME/data/KEY`. */
async function readZip(file: OpenFile): Promise<Container> {
  const { default: yauzl } = await import('yauzl');
  // yauzl's file reader throws an uncatchable error if a corrupt file gives an offset above 2⁵³.
  class Reader extends yauzl.RandomAccessReader {
    override read(
      target: Buffer,
      offset: number,
      length: number,
      start: number,
      done: (error: Error | null, length?: number) => void,
    ): void {
      file.read(start, length).then((bytes) => done(null, Buffer.from(bytes).copy(target, offset)), done);
    }
  }
  const zip = await yauzl.fromRandomAccessReaderPromise(new Reader(), file.size, { autoClose: false });
  const storageRanges: Container['storageRanges'] = new Map();
  try {
    for await (const entry of zip.eachEntry()) {
      const [, name, key = name] = /^[^/]*\/(data\.pkl|data\/(.+))$/.exec(entry.fileName) ?? [];
      if (!name) continue;
      if (entry.compressionMethod !== 0) throw new Error('it was compressed after PyTorch saved it');
      const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
      storageRanges.set(key, { start: fileDataStart, length: entry.uncompressedSize });
    }
  } finally {
    zip.close();
  }
  const pickle = storageRanges.get('data.pkl');
  if (!pickle) throw new Error('it is a zip with no data.pkl');
  const bytes = Buffer.from(await file.read(pickle.start, Math.min(pickle.length, MAX_PICKLE_BYTES)));
  return { value: unpickle(bytes, 0, createTensorResolver(new Map())).value, storageRanges };
}

/** Five pickles (a magic number, a version, the platform, the object, its storages' keys), then each storage. */
async function readLegacy(file: OpenFile): Promise<Container> {
  const bytes = Buffer.from(await file.read(0, Math.min(file.size, MAX_PICKLE_BYTES)));
  const storages = new Map<string, Storage>();
  let offset = 0;
  const [, , , value, keys] = Array.from({ length: 5 }, () => {
    const { value, end } = unpickle(bytes, offset, createTensorResolver(storages));
    offset = end;
    return value;
  });
  const storageRanges: Container['storageRanges'] = new Map();
  for (const key of Array.isArray(keys) ? keys : []) {
    const storage = storages.get(key);
    if (!storage || storageRanges.has(key)) throw new Error('it lists a storage that no tensor uses');
    const count = Number(new DataView(await file.read(offset, 8)).getBigUint64(0, true));
    const length = count * ELEMENT_TYPES[storage.type].bytes;
    storageRanges.set(key, { start: offset + 8, length });
    offset += 8 + length;
  }
  return { value, storageRanges };
}

export async function readContainer(file: OpenFile): Promise<Container> {
  const head = Buffer.from(await file.read(0, Math.min(file.size, 32)));
  if (head.toString('latin1', 0, 2) === 'PK') return readZip(file);
  if (head.includes(LEGACY_MAGIC, 0, 'hex')) return readLegacy(file);
  const isLfsPointer = head.toString('latin1').startsWith('version ');
  throw new Error(isLfsPointer ? 'it is a Git LFS pointer; run `git lfs pull`' : '`torch.save` did not write it');
}
