import type { Document } from '@relayout/document';
import { isFunsdPageName } from './funsd-pages.js';
import { getStem } from './io/files.js';

interface PublicDataset {
  license: string;
  contains(document: Document, format: string): boolean;
}

/** The language code of a page that is named as in XFUND, such as `zh_val_12.jpg`. English stands for FUNSD. */
function getXfundLanguage({ source = '' }: Document, format: string): string | undefined {
  if (format !== 'xfund' && format !== 'ppocrlabel') return undefined;
  return /\b(en|de|es|fr|it|ja|pt|zh)_(train|val)_\d+\.jpg$/.exec(source)?.[1];
}

// Users keep their own pages in these formats too, so a dataset is identified by its pages and not by its format.
const PUBLIC_DATASETS: PublicDataset[] = [
  {
    license: 'FUNSD: non-commercial research and education only',
    contains(document, format) {
      const [page] = document.pages;
      const isOriginal = page?.height === 1000 && isFunsdPageName(getStem(page.image ?? document.source ?? ''));
      return isOriginal || getXfundLanguage(document, format) === 'en';
    },
  },
  { license: 'CORD: CC BY 4.0', contains: ({ entities = [] }) => entities.some(({ label }) => label === 'menu.nm') },
  {
    license: 'XFUND: CC BY-NC-SA 4.0',
    contains: (document, format) => getXfundLanguage(document, format) !== undefined,
  },
  { license: 'SROIE: no licence stated', contains: ({ source = '' }) => /\bX\d{11}\.txt$/.test(source) },
  {
    license: 'RVL-CDIP invoices: MIT, over pages from RVL-CDIP',
    contains: (_, format) => format === 'rvl-cdip-invoices',
  },
];

/** Returns the licenses of the public datasets that `documents` come from, if any. */
export function detectLicense(documents: readonly Document[], format: string): string | undefined {
  const matches = new Set(
    documents.map((document) => PUBLIC_DATASETS.find(({ contains }) => contains(document, format))),
  );
  return PUBLIC_DATASETS.flatMap((dataset) => (matches.has(dataset) ? dataset.license : [])).join('; ') || undefined;
}
