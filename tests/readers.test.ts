import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readDocument } from '@relayout/readers';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const FORMATS = '../shared/data/formats';
const INVOICE = 'packages/readers/test/fixtures/invoice.png';
const getWords = ({ pages }) => pages.flatMap((page) => page.words);
const alike = (a, b, tolerance) => a.text === b.text && a.box.every((edge, i) => Math.abs(edge - b.box[i]) < tolerance);
const squeeze = (texts) => [...texts.join('').replace(/\s/g, '')].sort().join('');

describe.runIf(process.env.RELAYOUT_FULL_TESTS)('readers', () => {
  let directory = '';
  beforeAll(() => {
    directory = mkdtempSync(join(tmpdir(), 'readers-'));
  });
  afterAll(() => rmSync(directory, { recursive: true }));
  const run = (program, ...parameters) =>
    execFileSync(program, parameters, { cwd: directory, maxBuffer: 2 ** 26, stdio: 'pipe' });

  it("reads every engine's real output, or says that it holds no OCR", async () => {
    const files = readdirSync(FORMATS, { recursive: true }).filter((name) => name.includes('/'));
    const empty = [];
    for (const file of files) {
      const document = await readDocument(join(FORMATS, file)).catch((error) => {
        expect(error.message).toContain('holds no OCR');
        empty.push(file.replace(/.*__/, ''));
      });
      for (const { width, height, words } of document?.pages ?? []) {
        const astray = words.filter(
          ({ box }) => box[0] < -width / 50 || box[2] > 1.02 * width || box[3] > 1.02 * height,
        );
        expect(astray, file).toEqual([]);
      }
    }
    expect(empty.sort()).toEqual([
      'Winnie_the_Pooh_50_Pages-1.json',
      'blank_document.json',
      'funsd_testing_annot.json',
      'image_tools_relations.json',
      'rotated_boxes_export.json',
      'test-failed-response.json',
    ]);
  });

  it('loses no character of the text that the services give beside their words', async () => {
    const texts = {
      'azure-di': (json) =>
        (json.analyzeResult ?? json).pages.flatMap((page) => page.lines.map((line) => line.content)),
      'azure-read-v3': (json) => json.analyzeResult.readResults.flatMap((page) => page.lines.map((line) => line.text)),
      'google-vision': (json) => [json.responses[0].fullTextAnnotation.text],
      textract: (json) => json.Blocks?.flatMap((block) => (block.BlockType === 'LINE' ? block.Text : [])),
    };
    for (const [engine, getTexts] of Object.entries(texts)) {
      for (const path of readdirSync(join(FORMATS, engine)).map((name) => join(FORMATS, engine, name))) {
        const expected = getTexts(JSON.parse(readFileSync(path, 'utf8')));
        if (!expected) continue;
        const read = getWords(await readDocument(path)).map(({ text }) => text);
        // The services mostly list checkboxes apart from their text.
        const [ours, theirs] = [read, expected].map((words) => squeeze(words).replace(/[☐☑]/g, ''));
        expect(ours, path).toBe(theirs);
      }
    }
  });

  it('finds one invoice alike in Document AI, Vision and hOCR', async () => {
    const files = ['google-docai/*-0.json', 'google-vision/*-0-vision.json', 'hocr/*_0_hocr.xml'];
    const [first, ...others] = await Promise.all(
      files.map(async (file) => {
        const document = await readDocument(join(FORMATS, file.replace('*', 'docai-toolbox__toolbox_invoice_test')));
        return getWords(document);
      }),
    );
    for (const words of others) {
      expect(words).toHaveLength(first.length);
      // Google's converters make a box of a slanted outline in their own ways.
      expect(words.filter((word) => !first.some((other) => alike(word, other, 5)))).toEqual([]);
    }
  });

  it("finds one page alike in Tesseract's TSV, hOCR and ALTO", async () => {
    execFileSync('tesseract', [INVOICE, join(directory, 'page'), '-c', 'hocr_char_boxes=1', 'tsv', 'hocr', 'alto'], {
      stdio: 'pipe',
    });
    const [tsv, ...others] = await Promise.all(
      ['tsv', 'hocr', 'xml'].map(async (ending) => {
        const [{ words, ...page }] = (await readDocument(join(directory, `page.${ending}`))).pages;
        return { ...page, words: words.map(({ text, box }) => ({ text, box })) };
      }),
    );
    expect(tsv.words.length).toBeGreaterThan(10);
    expect(others).toEqual([tsv, tsv]);
  });

  it('agrees with pdftotext on PDFs from several producers, turned and cropped', async () => {
    const prose = 'The first official invoice, for \\fBaffluent\\fP clients: 1,234.50 flat (VAT 20%).\n'.repeat(30);
    writeFileSync(join(directory, 'page.roff'), `.nh\n${prose}`);
    writeFileSync(join(directory, 'page.ps'), run('groff', '-Tps', 'page.roff'));
    run('ps2pdf', 'page.ps', 'ghostscript.pdf');
    run('pdftocairo', '-pdf', 'ghostscript.pdf', 'cairo.pdf');
    run(
      'gs',
      '-q',
      '-o',
      'cropped.pdf',
      '-sDEVICE=pdfwrite',
      '-c',
      '[/CropBox [30 650 580 790] /PAGES pdfmark',
      '-f',
      'page.ps',
    );
    for (const turn of [90, 180, 270]) run('qpdf', `--rotate=${turn}`, 'cropped.pdf', `turned${turn}.pdf`);

    for (const name of readdirSync(directory).filter((file) => file.endsWith('.pdf'))) {
      const listing = run('pdftotext', '-bbox', '-cropbox', name, '-').toString();
      const theirs = [...listing.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)];
      const ours = getWords(await readDocument(join(directory, name)));
      const same = theirs.filter((word) =>
        ours.some((own) => alike(own, { text: word[5].normalize('NFKC'), box: word.slice(1, 5) }, 1)),
      );
      expect(same.length / Math.max(ours.length, theirs.length), name).toBeGreaterThan(0.98);
    }
  });

  it('lets a script end by itself, with nothing printed and nothing heavy loaded before it is needed', () => {
    const script = `import { readDocument } from './packages/readers/dist/index.js';
      const early = process.report.getReport().sharedObjects.some((name) => name.includes('sharp'));
      const { pages } = await readDocument('${INVOICE}', { cache: false });
      console.log(early, pages[0].words[0].text);`;
    const { status, stdout, stderr } = spawnSync('node', ['--input-type=module', '-e', script], {
      encoding: 'utf8',
      timeout: 60_000,
    });
    expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: 'false Invoice\n', stderr: '' });
  });
});
