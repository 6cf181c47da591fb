// A worker process. It holds the model, and does all parsing, OCR and serialization, for one request at a time.
import { Extractor, formatLicences } from '@relayout/pipeline';
import { runWorker, withTemporaryCache } from '@relayout/utils/node';
import { unwrapMultipart } from './multipart.js';
import { processRequest } from './process-request.js';
import type { ServerProtocol } from './protocol.js';

runWorker<ServerProtocol>(async ({ model, ...options }, temporaryDirectory) => {
  const extractor = await Extractor.open(model, options);
  const { config } = extractor;
  return {
    info: {
      endpoint: extractor.method,
      licences: config.licences.length > 0 ? formatLicences(config) : undefined,
    },
    async runTask(request) {
      const respond = async (): Promise<string> => processRequest(extractor, await unwrapMultipart(request), options);
      try {
        return Buffer.from(await withTemporaryCache(respond, temporaryDirectory));
      } catch (error) {
        // An error about a temporary file is not the client's, and its path must not reach the client.
        const { message } = error as Error;
        throw message.includes(temporaryDirectory) ? new Error(message) : error;
      }
    },
  };
});
