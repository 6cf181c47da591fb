// The upload page, in Debian's Chromium.
import { readFileSync, writeFileSync } from 'node:fs';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { saveRandomModel } from '../../../tests/random-model.js';
import { createTemporaryPaths, FULL } from '../../../tests/support.js';
import { type Server, serve } from '../src/index.js';

const path = createTemporaryPaths();
const createFile = (name, texts = [name]) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(
    JSON.stringify({
      pages: [{ width: 300, height: 200, words: texts.map((text) => ({ text, box: [20, 20, 120, 40] })) }],
    }),
  ),
});

describe.runIf(FULL)('the upload page', () => {
  let server: Server;
  let browser: Browser;
  let page: Page;
  let uploadCount = 0;

  beforeAll(async () => {
    await saveRandomModel(path('model'));
    server = await serve({ model: path('model'), port: 0 });
    browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
      args: ['--disable-gpu'],
    });
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));
  beforeEach(async () => {
    page = await browser.newPage();
    uploadCount = 0;
    page.on('request', (request) => request.method() === 'POST' && uploadCount++);
    await page.goto(server.url);
    return () => page.close();
  });

  const waitForResult = (text) => page.frameLocator('iframe').locator('svg text', { hasText: text }).first().waitFor();

  it('shows each of several uploads in a row, and every file of one upload', async () => {
    for (const name of ['first', 'second']) {
      await page.setInputFiles('#file', createFile(name));
      await waitForResult(name);
    }
    await page.setInputFiles('#file', [createFile('third'), createFile('fourth')]);
    await waitForResult('third');
    await page.getByRole('button', { name: 'fourth' }).click();
    await waitForResult('fourth');
  });

  it('saves JSON and CSV, and restores the result after navigation, without another upload', async () => {
    await page.setInputFiles('#file', createFile('kept'));
    await waitForResult('kept');
    await page.getByText('API').click();
    await page.waitForURL('**/openapi.json');
    await page.goBack();
    await waitForResult('kept');
    for (const [label, start] of [
      ['Save JSON', '{"source":"kept"'],
      ['Save CSV', '\uFEFFsource,page'],
    ]) {
      const [download] = await Promise.all([page.waitForEvent('download'), page.getByText(label).click()]);
      expect(readFileSync(await download.path(), 'utf8').startsWith(start)).toBe(true);
    }
    expect(uploadCount).toBe(1);
  });

  it('reads a file that is dragged onto a result', async () => {
    await page.setInputFiles('#file', createFile('shown'));
    await waitForResult('shown');
    writeFileSync(path('dropped'), createFile('dropped').buffer);
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [path('dropped')], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
    await waitForResult('dropped');
  });

  it('explains an empty file and a blank page', async () => {
    await page.setInputFiles('#file', { ...createFile('empty.pdf'), buffer: Buffer.alloc(0) });
    await page.getByText('empty.pdf: the file is empty').waitFor();
    await page.setInputFiles('#file', createFile('blank', []));
    await page.getByText('No text was found in blank').waitFor();
  });
});
