// The worker process of a batch job. It reads files, runs the model and serializes the results.
import { orderDocument } from '@relayout/layout';
import { previewPages, readBytes, readDocument } from '@relayout/readers';
import { InputError } from '@relayout/utils';
import { runWorker, withTemporaryCache } from '@relayout/utils/node';
import type { Extractor } from '../extractor.js';
import { createSerializers, getOutputSchema } from './formats/format.js';
import { resolveOutputFormat } from './formats/registry.js';
import { omitPageImages } from './page-images.js';
import type { BatchProtocol } from './protocol.js';

interface LoadedModel {
  extractor: Extractor;
  licenses: string;
  needsPageImages: boolean;
}

/** The import is dynamic, so that a job without a model loads no model code. */
async function loadModel({ model, options }: BatchProtocol['setup']): Promise<LoadedModel | undefined> {
  if (model === false) return undefined;
  const [{ Extractor, ASK_ONLY_MESSAGE }, { formatLicences }, { getImageSpec }] = await Promise.all([
    import('../extractor.js'),
    import('../model/summary.js'),
    import('@relayout/processor'),
  ]);
  const extractor = await Extractor.open(model, options);
  const { config } = extractor;
  if (extractor.method === 'ask') throw new InputError(`${model}: ${ASK_ONLY_MESSAGE}`);
  const licenses = config.licences.length > 0 ? formatLicences(config) : '';
  return { extractor, licenses, needsPageImages: Boolean(getImageSpec(config)) };
}

runWorker<BatchProtocol>(async (setup, temporaryDirectory) => {
  for (const url of setup.preload) await import(url);
  const model = await loadModel(setup);
  const extractor = model?.extractor;
  const context = {
    ...setup.context,
    model: extractor && getOutputSchema(extractor),
  };
  const format = setup.format === undefined ? undefined : resolveOutputFormat(setup.format);
  const serializers = format ? await createSerializers(format, context) : [];
  const isCacheEnabled = setup.options.cache ?? true;

  async function processFile(task: BatchProtocol['task'], cache: boolean): Promise<BatchProtocol['result']> {
    const { source, bytes, previewPageCount } = task;
    const options = { ...setup.options, cache };
    const hasReport = previewPageCount !== undefined;
    let document = await (bytes ? readBytes(bytes, source, options) : readDocument(source, options));
    if (extractor) document = await extractor.extract(document, options);
    else if (hasReport || !format?.ignoresWordOrder) document = orderDocument(document);

    const file = bytes ?? source;
    const previews = hasReport
      ? await previewPages({ pages: document.pages.slice(0, previewPageCount) }, file)
      : undefined;
    if (!format?.showsPageImages) document = omitPageImages(document, (path) => path.startsWith(temporaryDirectory));
    const records = await Promise.all(serializers.map((serializer) => serializer.serialize(document, file)));
    return { records, previews, document: hasReport || !format ? document : undefined };
  }

  return {
    info: {
      model: model && {
        config: model.extractor.config,
        fingerprint: model.extractor.fingerprint,
        licenses: model.licenses,
      },
      context,
      framings: serializers.map(({ header, separator, footer }) => ({ header, separator, footer })),
    },
    runTask(task) {
      // The readers provide rendered and rotated page images only as cache entries.
      const needsPageImages = model?.needsPageImages || format?.showsPageImages || task.previewPageCount;
      if (isCacheEnabled || !needsPageImages) return processFile(task, isCacheEnabled);
      return withTemporaryCache(() => processFile(task, true), temporaryDirectory);
    },
  };
});
