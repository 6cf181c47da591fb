// The files that a job writes beside its output.

export const getItemsPath = (out: string): string => `${out.replace(/\.csv$/i, '')}.items.csv`;

export const getImageDirectory = (out = 'label-studio'): string => `${out}.images`;

/**
 * Returns the path of an output's journal, or of one of its auxiliary files:
 * - `lock` is held while a job runs;
 * - `pending` has the record that is being appended;
 * - `next` is the journal of a rewrite that is in progress;
 * - `rows` has the records of a format that cannot be appended to.
 */
export const getJournalPath = (out: string, part?: 'lock' | 'pending' | 'next' | 'rows'): string =>
  `${out}.journal${part ? `.${part}` : ''}`;

/** Returns the output that `path` belongs to if it is named like one of the files above, and otherwise `path`. */
export function getOwningOutput(path: string): string {
  return path
    .replace(/\.[\da-f-]{36}\.incomplete$/, '')
    .replace(/\.journal(\.(lock|pending|next|rows))?$|\.images[\\/][^\\/]+$/, '');
}
