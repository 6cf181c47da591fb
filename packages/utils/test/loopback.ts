import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/** Starts an HTTP server on a loopback port for the current test. `requests` records what it receives. */
export async function startServer(handleRequest) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    handleRequest(request, response, requests.length);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const stop = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(stop);
  return { server, requests, stop, url: `http://127.0.0.1:${server.address().port}` };
}

/** Serves `content` from the requested offset, and drops the connection after `maxBytes`. */
export function serveRange(request, response, content, maxBytes = Infinity) {
  const offset = Number(/\d+/.exec(request.headers.range ?? '0')[0]);
  response.writeHead(offset > 0 ? 206 : 200, {
    'content-length': content.length - offset,
    ...(offset > 0 && { 'content-range': `bytes ${offset}-${content.length - 1}/${content.length}` }),
  });
  if (offset + maxBytes >= content.length) response.end(content.slice(offset));
  else response.write(content.slice(offset, offset + maxBytes), () => response.socket.end());
}
