// The packages as users get them: packed, and installed by npm into an empty project outside the checkout.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { generateForms } from '@relayout/synthetic';
import { publint } from 'publint';
import { beforeAll, describe, expect, it } from 'vitest';
import { PACKAGES, ROOT, readManifest } from '../scripts/workspace.js';
import { createTemporaryPaths, FULL } from './support.js';

const path = createTemporaryPaths();
const PUBLISHED = PACKAGES.filter(({ manifest }) => !manifest.private);
const MINUTES = 60_000;

// Without what the package manager that runs the tests has set, and without onnxruntime's download for CUDA.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(NODE_PATH|npm_config_user_agent|npm_execpath)$/.test(name),
);
const env = { ...Object.fromEntries(inherited), ONNXRUNTIME_NODE_INSTALL: 'skip', RELAYOUT_CACHE: path('cache') };
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const getTarballPath = ({ manifest }) => path(`${manifest.name.slice(1).replace('/', '-')}-${manifest.version}.tgz`);

function install(project, ...specifiers) {
  mkdirSync(path(project));
  writeFileSync(path(project, 'package.json'), '{}');
  run(path(project), 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...specifiers);
}

function expectWorkingCommand(project) {
  const relayout = (line) => run(path(project), path(project, 'node_modules/.bin/relayout'), ...line.split(' '));
  const forms = generateForms(8, 1).map((form) => JSON.stringify(form));
  writeFileSync(path(project, 'forms.jsonl'), forms.join('\n'));
  writeFileSync(path(project, 'form.json'), forms[0]);
  expect(relayout('train --data forms.jsonl --model scratch:tiny --epochs 4 --out model')).toContain('Saved model');
  expect(JSON.parse(relayout('extract form.json --model model')).entities.length).toBeGreaterThan(0);
  // This needs the bundled model, the native image library, the OCR worker and its language data.
  expect(relayout(`extract ${ROOT}packages/readers/test/fixtures/invoice.png`)).toMatch(/invoice"/i);
}

describe.runIf(FULL)('the tarballs', () => {
  beforeAll(() => {
    const pnpm = (...args) => run(ROOT, 'npx', '--yes', readManifest(ROOT).packageManager, ...args);
    pnpm('types');
    pnpm('--recursive', '--filter=@relayout/*', 'pack', '--pack-destination', path());
    install('packed', ...PUBLISHED.map(getTarballPath));
  }, 10 * MINUTES);

  it.each(PUBLISHED)('$path has exact exports and types', async (published) => {
    const bytes = new Uint8Array(readFileSync(getTarballPath(published)));
    expect((await publint({ pack: { tarball: bytes.buffer }, level: 'warning' })).messages).toEqual([]);
    const { types, problems = [] } = await checkPackage(createPackageFromTarballData(bytes));
    expect(Boolean(types)).toBe(Boolean(published.manifest.scripts?.types));
    // Only axg-tree promises CommonJS, and TypeScript's resolution from before `exports`.
    const isExempt = ({ resolutionKind }) =>
      basename(published.directory) !== 'axg-tree' && ['node10', 'node16-cjs'].includes(resolutionKind);
    expect(problems.filter((problem) => !isExempt(problem))).toEqual([]);
  });

  it('give a command that trains and extracts', () => expectWorkingCommand('packed'));

  it('give axg-tree alone, to ESM and CommonJS', () => {
    install('alone', getTarballPath(PUBLISHED.find(({ path }) => path === 'packages/axg-tree')));
    const use = 'console.log(readingOrder([[0, 20, 9, 29], [0, 0, 9, 9]]).join())';
    for (const [type, load] of [
      ['module', "import { readingOrder } from '@relayout/axg-tree'"],
      ['commonjs', "const { readingOrder } = require('@relayout/axg-tree')"],
    ]) {
      expect(run(path('alone'), process.execPath, `--input-type=${type}`, '-e', `${load}; ${use}`)).toBe('1,0\n');
    }
  });

  it.each(['roap-attention', 'relayout-model', 'tokenizer', 'eval', 'layout'])(
    'bring no native code with %s',
    (name) => {
      const { packages } = JSON.parse(readFileSync(path('packed', 'package-lock.json'), 'utf8'));
      const needed = new Set([`@relayout/${name}`]);
      for (const each of needed) {
        const { dependencies, optionalDependencies, hasInstallScript, cpu } = packages[`node_modules/${each}`];
        expect({ each, isNative: Boolean(hasInstallScript || cpu || /onnxruntime|tfjs-node/.test(each)) }).toEqual({
          each,
          isNative: false,
        });
        for (const next of Object.keys({ ...dependencies, ...optionalDependencies })) needed.add(next);
      }
    },
  );
});

// It builds the last commit from nothing, which takes minutes.
it.runIf(process.env.RELAYOUT_GIT_TEST)(
  'installs from a git URL',
  () => {
    install('cloned', `git+${pathToFileURL(ROOT)}#${run(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`);
    expectWorkingCommand('cloned');
  },
  15 * MINUTES,
);
