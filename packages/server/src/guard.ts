// Protection against cross-site requests and DNS rebinding.
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { HttpError } from './http-error.js';

/** Throws a 403 error for an untrusted host or origin. `localhost` and IP addresses are always allowed as hosts. */
export function checkOrigin({ headers, method }: IncomingMessage, allowedHosts: readonly string[]): void {
  // With DNS rebinding, another site's name resolves to this machine, and its requests look same-origin.
  const host = URL.parse(`http://${headers.host ?? 'localhost'}`);
  const hostname = host?.hostname.replace(/^\[|\]$/g, '') ?? '';
  if (!isIP(hostname) && !['localhost', ...allowedHosts].some((allowed) => allowed.toLowerCase() === hostname))
    throw new HttpError(403, "this host name is not allowed; add it to the server's allowed hosts");

  // Another site may only link to this one. Sec-Fetch-Site is also reliable behind a proxy that rewrites Host.
  const { origin, 'sec-fetch-site': site, 'sec-fetch-mode': mode } = headers;
  const isSameOrigin = site
    ? site === 'same-origin' || site === 'none'
    : !origin || URL.parse(origin)?.host === host?.host;
  if (!isSameOrigin && !(method === 'GET' && mode === 'navigate'))
    throw new HttpError(403, 'cross-origin requests are not allowed');
}
