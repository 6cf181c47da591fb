// Each package.json agrees with its source, and the root's with all of them.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PACKAGES, ROOT, readManifest } from '../scripts/workspace.js';

const readRootFile = (name) => readFileSync(join(ROOT, name), 'utf8');
const getDependencies = ({ dependencies, optionalDependencies }) => ({ ...dependencies, ...optionalDependencies });

describe.each(PACKAGES)('$path', ({ directory, manifest }) => {
  const source = globSync(join(directory, 'src/**/*.ts'))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const declared = Object.keys(getDependencies(manifest));

  it('declares every package that it imports', () => {
    const imports = source.matchAll(
      /^(?! \*).*?(?:\bfrom |\bimport |\bimport\(\s*)['"](?!node:|\.)((?:@[\w.-]+\/)?[\w.-]+)/gm,
    );
    const allowed = [manifest.name, ...declared, ...Object.keys(manifest.peerDependencies ?? {})];
    expect([...imports].map(([, name]) => name).filter((name) => !allowed.includes(name))).toEqual([]);
  });

  it('uses every dependency', () => {
    // OCR data and model weights are resolved by a computed name, and openapi-types is a peer of the swagger plugin.
    const isUsed = (name) =>
      /^@(tesseract\.js-data\/|relayout\/model-)|^openapi-types$/.test(name) ||
      new RegExp(`['"\`]${name}['"/]`).test(source);
    expect(declared.filter((name) => !isUsed(name))).toEqual([]);
  });
});

it("lists every package's libraries at the root, for installs from a git URL", () => {
  const catalog = readRootFile('pnpm-workspace.yaml').split('\ncatalog:')[1];
  const resolveRange = (name, range) =>
    range === 'catalog:' ? new RegExp(`${name}"?: (\\S+)`).exec(catalog)[1] : range;
  const expected = PACKAGES.flatMap(({ manifest }) => Object.entries(getDependencies(manifest)))
    .filter(([name]) => !name.startsWith('@relayout/'))
    .map(([name, range]) => [name, resolveRange(name, range)]);
  const root = readManifest(ROOT);
  expect(getDependencies(root)).toEqual(Object.fromEntries(expected));
  // npm supports neither protocol.
  expect(JSON.stringify(root)).not.toMatch(/"(workspace|catalog):/);
});

// Any other pnpm must first switch to the pinned version, which fails behind a registry mirror without signatures.
it("runs the README's commands with the pinned pnpm", () => {
  const versions = new Set(readRootFile('README.md').match(/pnpm@[\d.]+/g));
  expect([...versions]).toEqual([readManifest(ROOT).packageManager]);
});
