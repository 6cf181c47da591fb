// Infers a file's split from its path.
import { readdirSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { memoize } from 'es-toolkit/function';

export const SPLITS = ['train', 'validation', 'test'] as const;
export type Split = (typeof SPLITS)[number];

/** Returns the split of `file`. Its own name is examined in full only if `isList`, that is, if it lists many documents. */
export type SplitResolver = (file: string, isList: boolean) => Split;

const SPLIT_WORDS = new Map<string, Split>([
  ['train', 'train'],
  ['training', 'train'],
  ['val', 'validation'],
  ['valid', 'validation'],
  ['validation', 'validation'],
  ['dev', 'validation'],
  ['test', 'test'],
  ['testing', 'test'],
]);
/** Names that published datasets use inside a split's directory. */
const INNER_NAME = /^(annotations|jsons?|box|metadata\.jsonl)$/i;

/** The split that `name` is as a whole: `test`, `testing_data` or `zh.val`, but not `blood-test-forms`. */
export function parseSplitName(name: string): Split | undefined {
  return SPLIT_WORDS.get(name.toLowerCase().replace(/^[a-z]{2}[._]|([._ -]?(data|set))?(\.json)?$/g, ''));
}

/** The split in a dot-separated part of `name`, which may be numbered: `forms.dev.json`, `val_v1.0.json`, `test-00001`. */
function findSplitPart(name: string): Split | undefined {
  return name
    .split('.')
    .map((part) => parseSplitName(part.replace(/[_-]?v?\d.*/i, '')))
    .findLast(Boolean);
}

/** Separates `name` into its last split word, if any, and its other words without the extension. */
function extractSplitWord(name: string): { split?: Split; rest: string } {
  const words = name
    .toLowerCase()
    .replace(/\.[a-z]+(\.gz)?$/, '')
    .split(/[^\p{L}]+/u)
    .filter(Boolean);
  const split = words.map((word) => SPLIT_WORDS.get(word)).findLast(Boolean);
  return { split, rest: words.filter((word) => !SPLIT_WORDS.has(word)).join(' ') };
}

/**
 * The split that the last component of `path` names. A split word among other words counts only beside a counterpart:
 * `invoices_test.csv` does beside `invoices_train.csv`, `invoices.csv` or `train.csv`, and `blood test.csv` alone does not.
 */
function findSplitInName(path: string): Split | undefined {
  const name = basename(path);
  const { split, rest } = extractSplitWord(name);
  const explicitSplit = findSplitPart(name);
  if (explicitSplit || !split) return explicitSplit;
  const hasCounterpart = readdirSync(dirname(path), { withFileTypes: true }).some((sibling) => {
    const other = extractSplitWord(sibling.name);
    if (other.split) return other.split !== split && [rest, ''].includes(other.rest);
    // A directory `invoices` beside `invoices test.csv` holds that table's documents, and is no counterpart.
    return other.rest === rest && sibling.isDirectory() !== /\.[a-z]+$/i.test(name);
  });
  return hasCounterpart ? split : undefined;
}

/** The nearest name at or below `root` decides, and the default is `train`. `root` counts only by its whole name. */
export function createSplitResolver(root: string): SplitResolver {
  const rootPath = resolve(root);
  const findCachedSplit = memoize(findSplitInName);
  return (file, isList) => {
    const path = resolve(file);
    let split = isList ? findCachedSplit(path) : parseSplitName(basename(path));
    for (let parent = dirname(path); parent.length > rootPath.length; parent = dirname(parent))
      split ??= findCachedSplit(parent);
    let outer = path === rootPath && INNER_NAME.test(basename(dirname(path))) ? dirname(path) : rootPath;
    while (INNER_NAME.test(basename(outer))) outer = dirname(outer);
    return split ?? parseSplitName(basename(outer)) ?? 'train';
  };
}
