// Decides which of a journal's records belong to which of a job's inputs.
import { existsSync } from 'node:fs';
import { getAbsolutePath, getRelativePath, type Input } from '../inputs.js';
import type { JournalEntry } from './journal.js';

export interface Match {
  input: Input;
  /** False if the input has changed or was renamed, so that the record must be replaced. */
  isCurrent: boolean;
}

/**
 * Matches each entry with at most one input, and each input with at most one entry: by path, and otherwise by content
 * if the entry's file is gone. An entry without a match is the result of a file that is no longer an input.
 */
export async function matchEntries(
  out: string,
  entries: readonly JournalEntry[],
  inputs: readonly Input[],
): Promise<Map<JournalEntry, Match>> {
  const matches = new Map<JournalEntry, Match>();
  const unmatched = new Set(inputs);
  const matchBy = async (
    getEntryKey: (entry: JournalEntry) => string | false,
    getInputKey: (input: Input) => Promise<string | undefined> | string,
    isCurrent: (entry: JournalEntry, input: Input) => Promise<boolean> | boolean,
  ): Promise<void> => {
    const candidates = Map.groupBy(
      entries.filter((entry) => !matches.has(entry)),
      getEntryKey,
    );
    candidates.delete(false);
    if (candidates.size === 0) return;
    for (const input of unmatched) {
      const entry = candidates.get((await getInputKey(input)) ?? false)?.shift();
      if (!entry) continue;
      matches.set(entry, { input, isCurrent: await isCurrent(entry, input) });
      unmatched.delete(input);
    }
  };
  // An input that cannot be read now keeps its result.
  const isUnchanged = async ({ inputHash }: JournalEntry, input: Input): Promise<boolean> =>
    [inputHash, undefined].includes(await input.getHash());

  await matchBy(
    (entry) => entry.path,
    (input) => getRelativePath(out, input.absolutePath),
    isUnchanged,
  );
  await matchBy(
    (entry) => entry.absolutePath,
    (input) => input.absolutePath,
    isUnchanged,
  );
  // The output has moved apart from its inputs.
  await matchBy(
    (entry) => `${entry.inputHash} ${entry.source}`,
    async (input) => `${await input.getHash()} ${input.source}`,
    () => true,
  );
  // The input was renamed, and the record has its old name.
  await matchBy(
    (entry) => !existsSync(getAbsolutePath(out, entry.path)) && entry.inputHash,
    (input) => input.getHash(),
    () => false,
  );
  return matches;
}
