import { InputError } from '@relayout/utils';
import type { UploadRequest } from './protocol.js';

/** Replaces a multipart body, as `curl -F` sends it, with the form's file, and takes the form's question. */
export async function unwrapMultipart(request: UploadRequest): Promise<UploadRequest> {
  const { body, contentType } = request;
  if (!contentType?.toLowerCase().startsWith('multipart/form-data')) return request;
  const form = await new Response(body, { headers: { 'content-type': contentType } }).formData().catch(() => {
    throw new InputError('the multipart form is malformed');
  });
  const files = [...form.values()].filter((value) => typeof value !== 'string');
  if (files.length !== 1) throw new InputError(`the form must contain one file, got ${files.length}`);
  const question = form.get('question');
  return {
    ...request,
    body: await files[0].bytes(),
    name: request.name ?? files[0].name,
    question: request.question ?? (typeof question === 'string' ? question : undefined),
  };
}
