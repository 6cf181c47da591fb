/** A run of letters with their combining marks. */
export const WORD_PATTERN = /[\p{L}\p{M}]+/gu;

/** `word` in lower case and without European diacritics, so that `FÉVRIER` and `fevrier` compare equal. */
export function foldWord(word: string): string {
  return word
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}]/gu, '')
    .replaceAll('ı', 'i')
    .replaceAll('ς', 'σ');
}
