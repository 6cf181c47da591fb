// Parses Python's pickle format as data. Nothing is imported or called: an unknown global becomes an
// `UnresolvedGlobal`.

/** A Python class or function that is not on the allowlist, or the result of calling one. */
export class UnresolvedGlobal {
  constructor(readonly name: string) {}
}

export interface PickleResolver {
  /** The allowlist: an implementation for each global, by `module.name`. */
  globals: ReadonlyMap<string, (args: unknown[]) => unknown>;
  /** Resolves a persistent id, like Python's `Unpickler.persistent_load`. */
  loadPersistent(id: unknown): unknown;
}

/** Enough for 100,000 tensors. It bounds the memory that a corrupt file can use. */
const MAX_INSTRUCTIONS = 4e6;

/**
 * Lists and tuples become arrays, and dicts become Maps. `end` is the offset after the pickle. Throws on corrupt input.
 */
export function unpickle(bytes: Buffer, start: number, resolver: PickleResolver): { value: unknown; end: number } {
  const stack: unknown[] = [];
  const marks: number[] = [];
  const memo = new Map<number, unknown>();
  let offset = start;

  const readBytes = (length: number): Buffer => {
    if (length > bytes.length - offset) throw new Error('its pickle is truncated');
    offset += length;
    return bytes.subarray(offset - length, offset);
  };
  const readUnsigned = (width: number): number => readBytes(width).readUIntLE(0, width);
  const readString = (width: number): string => readBytes(readUnsigned(width)).toString();
  const readLine = (): string =>
    readBytes(Math.max(0, bytes.indexOf('\n', offset) + 1 - offset))
      .toString('utf8')
      .trimEnd();
  const pop = (count: number): unknown[] => {
    if (!(count >= 0 && count <= stack.length)) throw new Error(`its pickle has a stack underflow at byte ${offset}`);
    return stack.splice(stack.length - count);
  };
  const popMarked = (): unknown[] => pop(stack.length - (marks.pop() ?? Infinity));
  const append = (items: unknown[]): void => {
    const list = stack.at(-1);
    if (Array.isArray(list)) for (const item of items) list.push(item);
  };
  const set = (items: unknown[]): void => {
    const dict = stack.at(-1);
    if (dict instanceof Map) for (let i = 0; i < items.length; i += 2) dict.set(items[i], items[i + 1]);
  };
  const call = ([callee, args]: unknown[]): unknown => {
    const construct = callee instanceof UnresolvedGlobal && resolver.globals.get(callee.name);
    return construct && Array.isArray(args) ? construct(args) : callee;
  };
  const decodeLong = (digits: Buffer): number =>
    digits.length > 0 && digits.length <= 6 ? digits.readIntLE(0, digits.length) : digits.length && Number.NaN;

  /** By opcode, with the names that Python's pickletools gives them. */
  const values: Record<number, () => unknown> = {
    41: () => [], // EMPTY_TUPLE
    66: () => readBytes(readUnsigned(4)), // BINBYTES
    67: () => readBytes(readUnsigned(1)), // SHORT_BINBYTES
    71: () => readBytes(8).readDoubleBE(), // BINFLOAT
    74: () => readBytes(4).readInt32LE(), // BININT
    75: () => readUnsigned(1), // BININT1
    77: () => readUnsigned(2), // BININT2
    78: () => null, // NONE
    81: () => resolver.loadPersistent(pop(1)[0]), // BINPERSID
    82: () => call(pop(2)), // REDUCE
    84: () => readString(4), // BINSTRING
    85: () => readString(1), // SHORT_BINSTRING
    88: () => readString(4), // BINUNICODE
    93: () => [], // EMPTY_LIST
    99: () => new UnresolvedGlobal(`${readLine()}.${readLine()}`), // GLOBAL
    104: () => memo.get(readUnsigned(1)), // BINGET
    106: () => memo.get(readUnsigned(4)), // LONG_BINGET
    116: popMarked, // TUPLE
    125: () => new Map(), // EMPTY_DICT
    129: () => call(pop(2)), // NEWOBJ
    133: () => pop(1), // TUPLE1
    134: () => pop(2), // TUPLE2
    135: () => pop(3), // TUPLE3
    136: () => true, // NEWTRUE
    137: () => false, // NEWFALSE
    138: () => decodeLong(readBytes(readUnsigned(1))), // LONG1
    140: () => readString(1), // SHORT_BINUNICODE
    143: () => [], // EMPTY_SET
    147: () => new UnresolvedGlobal(pop(2).map(truncateName).join('.')), // STACK_GLOBAL
  };
  const actions: Record<number, () => unknown> = {
    40: () => marks.push(stack.length), // MARK
    97: () => append(pop(1)), // APPEND
    98: () => pop(1), // BUILD: no allowed object has state that matters
    101: () => append(popMarked()), // APPENDS
    113: () => memo.set(readUnsigned(1), stack.at(-1)), // BINPUT
    114: () => memo.set(readUnsigned(4), stack.at(-1)), // LONG_BINPUT
    115: () => set(pop(2)), // SETITEM
    117: () => set(popMarked()), // SETITEMS
    128: () => readBytes(1), // PROTO
    144: () => append(popMarked()), // ADDITEMS
    148: () => memo.set(memo.size, stack.at(-1)), // MEMOIZE
    149: () => readBytes(8), // FRAME
  };

  for (let step = 0; step < MAX_INSTRUCTIONS; step++) {
    const opcode = readUnsigned(1);
    if (opcode === 0x2e) return { value: pop(1)[0], end: offset }; // STOP
    if (opcode in values) stack.push(values[opcode]());
    else if (opcode in actions) actions[opcode]();
    else throw new Error(`its pickle has the unknown opcode ${opcode} at byte ${offset - 1}`);
  }
  throw new Error(`its pickle has more than ${MAX_INSTRUCTIONS} instructions`);
}

function truncateName(value: unknown): string {
  return typeof value === 'string' ? value.slice(0, 200) : '?';
}
