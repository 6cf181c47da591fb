import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: '@relayout/readers/ocr', replacement: `${packages}/readers/src/ocr/index.ts` },
      { find: '@relayout/utils/node', replacement: `${packages}/utils/src/node.ts` },
      { find: /^@relayout\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  test: {
    include: ['{apps,packages}/*/test/**/*.test.ts', 'tests/**/*.test.ts'],
    // Results must not depend on whether PP-OCR is set up on this machine.
    env: { RELAYOUT_OCR: 'tesseract' },
    // TensorFlow's binding cannot be loaded by two threads of one process.
    pool: 'forks',
    // The default leaves a core idle, which on two is half the machine.
    maxWorkers: '100%',
    // TensorFlow.js publishes its gradients as modules that Node cannot load as they are.
    server: { deps: { inline: [/tfjs-core\/dist\/(?!tf-core)/] } },
    // Training tests take up to 100 s beside another worker on two cores, and shared CI hosts vary twofold in speed.
    testTimeout: 240_000,
    hookTimeout: 120_000,
  },
});
