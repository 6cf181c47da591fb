import { existsSync, mkdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { findCacheEntry, getCacheSize, readCacheEntry, withTemporaryCache, writeCacheEntry } from '../src/node.js';

const path = createTemporaryPaths();
const setAgeInDays = (file, days) => utimesSync(file, new Date(), new Date(Date.now() - days * 86_400_000));
afterEach(() => vi.unstubAllEnvs());

it.skipIf(process.platform === 'win32')('is private to the user, also where the directory was public', async () => {
  vi.stubEnv('RELAYOUT_CACHE', path('private'));
  mkdirSync(path('private', 'ocr'), { recursive: true, mode: 0o755 });
  const entry = await writeCacheEntry('a.json', 'text');
  expect([statSync(path('private', 'ocr')).mode & 0o777, statSync(entry).mode & 0o777]).toEqual([0o700, 0o600]);
  expect(String(await readCacheEntry('a.json'))).toBe('text');
});

it('stays within its size limit by evicting the least recently used entries', async () => {
  vi.stubEnv('RELAYOUT_CACHE', path('bounded'));
  vi.stubEnv('RELAYOUT_OCR_CACHE_MB', '0.01');
  for (let i = 0; i < 60; i++) {
    setAgeInDays(await writeCacheEntry(`${i}`, Buffer.alloc(i % 7 ? 200 : 2000)), 1 - i / 100);
    expect(findCacheEntry('0')).toBeDefined();
    expect(getCacheSize(path('bounded'))).toBeLessThanOrEqual(10_000);
  }
  expect([findCacheEntry('1'), findCacheEntry('59')]).toEqual([undefined, path('bounded', 'ocr', '59')]);
  expect(await writeCacheEntry('large', Buffer.alloc(10_001))).toBeUndefined();
});

it('evicts entries that were unused for 30 days', async () => {
  vi.stubEnv('RELAYOUT_CACHE', path('aged'));
  mkdirSync(path('aged', 'ocr'), { recursive: true });
  for (const days of [29, 31]) {
    writeFileSync(path('aged', 'ocr', `${days}`), 'text');
    setAgeInDays(path('aged', 'ocr', `${days}`), days);
  }
  await writeCacheEntry('new', 'text');
  expect([Boolean(findCacheEntry('29')), Boolean(findCacheEntry('31'))]).toEqual([true, false]);
});

it('keeps nothing of a temporary cache', async () => {
  vi.stubEnv('RELAYOUT_CACHE', path('unused'));
  const entry = await withTemporaryCache(async () => {
    await writeCacheEntry('a', 'text');
    return findCacheEntry('a');
  }, path());
  expect(entry).toContain(path());
  expect([existsSync(entry), existsSync(path('unused'))]).toEqual([false, false]);
});
