// The entry point `@relayout/pipeline/batch`. It loads no model code: the model runs in a worker process.
export { type FormatContext, getOutputSchema, type OutputFormat, type Serializer } from './formats/format.js';
export { listOutputFormats, resolveOutputFormat } from './formats/registry.js';
export { extractFiles } from './job.js';
export type { JobEvent, JobOptions, JobResult } from './options.js';
export { omitPageImages } from './page-images.js';
