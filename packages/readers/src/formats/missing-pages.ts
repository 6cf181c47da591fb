import { InputError } from '@relayout/utils';
import { checkPages } from '../limits.js';

/** The page numbers from 1 to `pageCount` that are not in `presentPages`. */
export function findMissingPages(source: string, pageCount: number, presentPages: readonly number[]): number[] {
  checkPages(source, pageCount);
  const present = new Set(presentPages);
  return Array.from({ length: pageCount }, (_, index) => index + 1).filter((page) => !present.has(page));
}

/** Formats page numbers as ranges: `page 2`, or `pages 2, 5-8`. */
function formatPageRanges(pages: readonly number[]): string {
  const ranges: number[][] = [];
  for (const page of [...new Set(pages)].sort((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last?.at(-1) === page - 1) last[1] = page;
    else ranges.push([page]);
  }
  return `${ranges.flat().length > 1 ? 'pages' : 'page'} ${ranges.map((range) => range.join('-')).join(', ')}`;
}

/** The error for a truncated or partial response. `cause` names the response's key that shows it, and the remedy. */
export function createIncompleteError(
  source: string,
  service: string,
  missingPages: readonly number[],
  cause: string,
): InputError {
  const missing = missingPages.length > 0 ? `lacks ${formatPageRanges(missingPages)}` : 'is incomplete';
  return new InputError(`${source}: the ${service} response ${missing} (${cause})`);
}
