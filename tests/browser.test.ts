// The pictures and the upload page in Chromium, which must be on the PATH or named by CHROMIUM.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { parseDocument } from '@relayout/document';
import {
  attentionHtml,
  curvesHtml,
  documentsHtml,
  errorsHtml,
  pageSvg,
  tokensHtml,
  valuesHtml,
} from '@relayout/report';
import { serve } from '@relayout/server';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { makePdf } from '../packages/readers/test/helpers.js';
import { saveRandomModel } from './random-model.js';
import { createTemporaryPaths, FULL } from './support.js';

const FLAGS = 'gpu quic background-networking component-update sync'.split(' ').map((name) => `--disable-${name}`);
const SCRIPT = `"'></title></text></svg><script>alert(1)</script><img src=x onerror=alert(2)>`;
const path = createTemporaryPaths();
const words = [SCRIPT, 'Name:', 'Ada', 'King'].map((text, i) => ({ text, box: [20, 20 + 30 * i, 300, 40 + 30 * i] }));
const field = { key: SCRIPT, value: SCRIPT };
const form = parseDocument(
  {
    pages: [{ words }],
    entities: [0, 1].map((word) => ({ label: SCRIPT, words: [word] })),
    links: [{ from: 0, to: 1 }],
    fields: [field],
    items: [[field]],
  },
  SCRIPT,
);
const states = words.map((_, i) => Float32Array.of(i, 1));
const PICTURES = {
  'document.html': () => documentsHtml([{ document: form }]),
  'page.svg': () => pageSvg({ document: form }),
  'errors.html': () => errorsHtml([{ gold: form, predicted: { pages: form.pages } }], { note: SCRIPT }),
  'values.html': () =>
    valuesHtml([{ document: form, checks: [{ key: SCRIPT, expected: SCRIPT, actual: SCRIPT, isCorrect: true }] }]),
  'attention.html': () => attentionHtml([{ name: SCRIPT, tokens: [SCRIPT], weights: Float32Array.of(1) }]),
  'tokens.html': () =>
    tokensHtml(form.pages[0], [{ name: SCRIPT, words: [0, 1, 2, 3], states }], { groups: [[0], [1]] }),
  'curves.html': () =>
    curvesHtml([{ name: SCRIPT, log: JSON.stringify({ type: 'step', step: 1, loss: 1, terms: { [SCRIPT]: 1 } }) }]),
};

describe.runIf(FULL)('in Chromium', () => {
  let [browser, page, server] = [];
  let [requests, troubles] = [[], []];

  beforeAll(async () => {
    const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
    browser = await chromium.launch({ executablePath, args: FLAGS });
    await saveRandomModel(path('model'));
    server = await serve({ model: path('model'), port: 0 });
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));
  beforeEach(async () => {
    [page, requests, troubles] = [await browser.newPage(), [], []];
    page.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()));
    page.on('dialog', (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on('console', (message) => troubles.push(message.text()));
    return () => page.close();
  });

  async function open(name) {
    writeFileSync(path(name), await PICTURES[name]());
    await page.goto(pathToFileURL(path(name)).href);
  }

  it.each(Object.keys(PICTURES))('%s asks for nothing, and shows a script as text', async (name) => {
    await open(name);
    expect(await page.locator('script, img, parsererror').count()).toBe(0);
    expect(await page.locator(':root').textContent()).toContain(SCRIPT);
    expect(await page.locator('svg').first().isVisible()).toBe(true);
    expect([requests.length, troubles]).toEqual([1, []]);
  });

  it('switches layers on and off', async () => {
    await open('document.html');
    const shown = () =>
      Promise.all(['entities', 'links', 'order'].map((name) => page.locator(`g.${name}`).isVisible()));
    expect(await shown()).toEqual([true, true, false]);
    for (const name of ['Links', 'Reading order']) await page.getByLabel(name).click();
    expect(await shown()).toEqual([true, false, true]);
  });

  it('shows the result for a dropped file, and saves its JSON', async () => {
    await page.goto(server.url);
    const dataTransfer = await page.evaluateHandle(
      ([text, name]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [JSON.stringify(form), SCRIPT],
    );
    await page.dispatchEvent('#drop', 'drop', { dataTransfer });
    const result = page.frameLocator('iframe');
    expect(await result.locator('svg text').first().textContent()).toBe(SCRIPT);
    expect(await result.locator('script, img').count()).toBe(0);
    expect(await page.getByRole('status').textContent()).toContain(SCRIPT);
    await page.locator('main').hover();
    await result.getByLabel('Entities').click();
    expect(await result.locator('g.entities').isVisible()).toBe(false);

    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save JSON').click()]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).pages[0].words).toEqual(words);
    expect([requests.filter((url) => !url.includes(server.url)), troubles]).toEqual([[], []]);
  });

  it("shows a chosen PDF's page, and then why another file was refused", async () => {
    await page.goto(server.url);
    const choose = (name, buffer) => page.setInputFiles('#file', { name, buffer, mimeType: 'application/pdf' });
    await choose('good.pdf', makePdf([{ content: 'BT /F 12 Tf 20 100 Td (Invoice) Tj ET' }]));
    await page.frameLocator('iframe').locator('image.picture').waitFor();
    expect(troubles).toEqual([]);
    await choose('bad.pdf', Buffer.from('%PDF-1.7'));
    expect(await page.locator('#message.failed').textContent()).toBe('bad.pdf: the PDF is truncated');
    expect(await page.locator('iframe').isVisible()).toBe(false);
  });

  it('answers a question about a chosen file', async () => {
    await saveRandomModel(path('qa'), { labels: [], tasks: [{ name: 'question-answering' }] });
    const other = await serve({ model: path('qa'), port: 0 });
    try {
      await page.goto(other.url);
      const buffer = Buffer.from(JSON.stringify(form));
      await page.setInputFiles('#file', { name: 'a.json', buffer, mimeType: 'application/json' });
      await page.getByLabel('Question').fill('<b>Who?');
      await page.getByRole('button', { name: 'Ask' }).click();
      expect(await page.frameLocator('iframe').locator('td').first().textContent()).toBe('<b>Who?');
      expect(await page.frameLocator('iframe').locator('.entities title').first().textContent()).toMatch(/^answer/);
      expect(troubles).toEqual([]);
    } finally {
      await other.close();
    }
  });

  it('refuses a form that another page posts', async () => {
    const html = `<form method="post" action="${server.url}/extract"><input name="a" value="b"><button>Go</button></form>`;
    const other = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html));
    await once(other.listen(0, '127.0.0.1'), 'listening');
    try {
      await page.goto(`http://127.0.0.1:${other.address().port}`);
      const [response] = await Promise.all([page.waitForResponse('**/extract'), page.click('button')]);
      expect(response.status()).toBe(403);
    } finally {
      other.close();
    }
  });
});
