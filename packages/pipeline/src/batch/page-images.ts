import type { Document } from '@relayout/document';

/** Returns a copy of `document` without the page `image` paths for which `isOmitted` is true. */
export function omitPageImages(document: Document, isOmitted: (path: string) => boolean): Document {
  const pages = document.pages.map((page) => {
    const { image, ...rest } = page;
    return image !== undefined && isOmitted(image) ? rest : page;
  });
  return { ...document, pages };
}
