import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const readManifest = (directory) => JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'));

/** The workspace's packages: each one's `path` from the root, its `directory` and its `manifest`. */
export const PACKAGES = ['packages', 'apps']
  .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => `${parent}/${name}`))
  .filter((path) => existsSync(join(ROOT, path, 'package.json')))
  .map((path) => ({ path, directory: join(ROOT, path), manifest: readManifest(join(ROOT, path)) }));
