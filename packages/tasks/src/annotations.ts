// Which kinds of annotation a set of documents has.
import type { Document } from '@relayout/document';

export const hasEntities = (documents: readonly Document[]): boolean =>
  documents.some(({ entities }) => entities?.length);

export const hasLinks = (documents: readonly Document[]): boolean => documents.some(({ links }) => links?.length);

export const hasValues = (documents: readonly Document[]): boolean =>
  documents.some(({ fields, items }) => fields?.length || items?.length);

export const hasQuestions = (documents: readonly Document[]): boolean =>
  documents.some(({ questions }) => questions?.length);
