// Computes the response body of one request, in a worker process.
import { resolve, sep } from 'node:path';
import { type Answer, type Document, makeEntity } from '@relayout/document';
import { orderDocument } from '@relayout/layout';
import { type Extractor, Gallery, getOutputSchema, omitPageImages, resolveOutputFormat } from '@relayout/pipeline';
import { getImageSpec } from '@relayout/processor';
import { type ReadOptions, readBytes } from '@relayout/readers';
import { InputError } from '@relayout/utils';
import { getDocumentCacheDirectory } from '@relayout/utils/node';
import { MAX_QUESTION_LENGTH, type UploadRequest } from './protocol.js';

function getQuestion({ question = '' }: UploadRequest): string {
  if (question.trim() === '') throw new InputError('a question is needed: add ?question=…');
  if (question.length > MAX_QUESTION_LENGTH)
    throw new InputError(`question must have at most ${MAX_QUESTION_LENGTH} characters, got ${question.length}`);
  return question;
}

/** Returns the document with the answers as its entities, for the HTML report. */
function annotateAnswers(document: Document, question: string, answers: readonly Answer[]): Document {
  const entities = answers.map(({ page, words, score }, id) =>
    makeEntity(document.pages[page], { id, label: id === 0 ? 'answer' : 'runner-up', page, words, score }),
  );
  const fields = [{ key: question, value: answers[0]?.text ?? null, score: answers[0]?.score }];
  return orderDocument({ source: document.source, pages: document.pages, entities, fields });
}

/** Returns the file that `extract --format NAME --out FILE` would write for the document. */
async function formatCsv(name: string, extractor: Extractor, document: Document, file: Uint8Array): Promise<string> {
  const serializer = await resolveOutputFormat(name).createSerializer({ model: getOutputSchema(extractor) });
  return `\uFEFF${serializer.header}${await serializer.serialize(document, file)}`;
}

/** The caller provides a temporary document cache. */
export async function processRequest(
  extractor: Extractor,
  request: UploadRequest,
  options: ReadOptions,
): Promise<string> {
  const { body, format } = request;
  const question = request.endpoint === 'ask' ? getQuestion(request) : undefined;
  // The readers provide rendered and rotated page images only as cache entries.
  const cache = format === 'html' || format === 'bundle' || Boolean(getImageSpec(extractor.config));
  const uploaded = await readBytes(body, request.name || 'upload', { ...options, cache });
  // An uploaded Document may name any file of the server as its `image`.
  const input = omitPageImages(uploaded, (path) => !resolve(path).startsWith(getDocumentCacheDirectory() + sep));

  const answered = question === undefined ? undefined : await extractor.ask(input, question, options);
  const document = answered
    ? annotateAnswers(input, answered.question, answered.answers)
    : await extractor.extract(input, options);
  const formatJson = (): string => JSON.stringify(answered ?? omitPageImages(document, () => true));
  if (format === 'json') return formatJson();
  if (format === 'csv') return formatCsv('csv', extractor, document, body);
  const html = (await new Gallery().add(document, body)).html();
  if (format === 'html') return html;

  const files: Record<string, string> = { json: formatJson() };
  if (!answered) files.csv = await formatCsv('csv', extractor, document, body);
  if (document.items?.length) files['items.csv'] = await formatCsv('items', extractor, document, body);
  const wordCount = document.pages.reduce((sum, { words }) => sum + words.length, 0);
  return JSON.stringify({ html, files, wordCount });
}
