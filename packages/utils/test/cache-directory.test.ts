import { join, resolve } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { cacheFolder } from '../src/node.js';

it("prefers RELAYOUT_CACHE to the user's cache directory", () => {
  onTestFinished(() => vi.unstubAllEnvs());
  const directory = resolve('cache');
  vi.stubEnv('XDG_CACHE_HOME', directory);
  vi.stubEnv('RELAYOUT_CACHE', '');
  expect(cacheFolder()).toBe(join(directory, 'relayout'));
  vi.stubEnv('RELAYOUT_CACHE', directory);
  expect(cacheFolder()).toBe(directory);
});
