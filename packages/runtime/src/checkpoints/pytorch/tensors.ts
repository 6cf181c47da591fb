// The allowlist of pickled globals: OrderedDict and PyTorch's tensor constructors.
import type { ElementType } from '../element-types.js';
import { type PickleResolver, UnresolvedGlobal } from './pickle.js';

const MAX_RANK = 8;

const STORAGE_TYPES = new Map<string, ElementType>([
  ['torch.DoubleStorage', 'F64'],
  ['torch.FloatStorage', 'F32'],
  ['torch.HalfStorage', 'F16'],
  ['torch.BFloat16Storage', 'BF16'],
  ['torch.LongStorage', 'I64'],
  ['torch.IntStorage', 'I32'],
  ['torch.BoolStorage', 'BOOL'],
  ['torch.ByteStorage', 'BOOL'],
]);

/** A reference to a flat buffer stored outside the pickle. */
export class Storage {
  constructor(
    readonly key: string,
    readonly type: ElementType,
  ) {}
}

/** A strided view of a storage. `offset` and `strides` are in elements. */
export class TensorView {
  constructor(
    readonly storage: Storage,
    readonly offset: number,
    readonly shape: number[],
    readonly strides: number[],
  ) {}
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const isCountList = (value: unknown): value is number[] =>
  Array.isArray(value) && value.length <= MAX_RANK && value.every(isCount);

function rebuildTensor([storage, offset, shape, strides]: unknown[]): TensorView | UnresolvedGlobal {
  if (storage instanceof UnresolvedGlobal) return storage;
  const isValid = storage instanceof Storage && isCount(offset) && isCountList(shape) && isCountList(strides);
  if (!isValid || shape.length !== strides.length)
    throw new Error('a tensor has an invalid storage, offset, shape or strides');
  return new TensorView(storage, offset, [...shape], [...strides]);
}

/** Adds each storage that the pickle refers to to `storages`. */
export function createTensorResolver(storages: Map<string, Storage>): PickleResolver {
  return {
    globals: new Map<string, (args: unknown[]) => unknown>([
      ['collections.OrderedDict', () => new Map()],
      ['torch._utils._rebuild_tensor', rebuildTensor],
      ['torch._utils._rebuild_tensor_v2', rebuildTensor],
      ['torch._utils._rebuild_parameter', ([tensor]) => tensor],
    ]),
    loadPersistent(id) {
      const [, kind, key] = Array.isArray(id) ? id : [];
      const type = kind instanceof UnresolvedGlobal && STORAGE_TYPES.get(kind.name);
      if (!type || typeof key !== 'string') return kind;
      storages.set(key, new Storage(key, type));
      return storages.get(key);
    },
  };
}
