import { defineConfig } from 'tsup';

// Shared by every package that has no tsup.config.ts of its own. Declarations come from `tsc`.
export default defineConfig({ format: 'esm', target: 'node26', clean: true, sourcemap: true });
