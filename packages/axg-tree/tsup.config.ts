import { transform } from 'esbuild';
import { defineConfig } from 'tsup';

/** Property names that are neither public nor built in. Shortening them keeps the bundle under its size limit. */
const INTERNAL_PROPERTIES =
  /^(?:\w+(?:Probability|Count|Before|After|Width|Spread)|(?:flush|grow|isTable|findBetween)\w*|(?:first|last)(?:Row|Column)|phrases|scratch|context|columns|fullRows|cellsByColumn|isValue|isRuled|isCentered|isCapitalized|continuesText|hasOnlyGutters|getAlignedRatio|wordSpace|typicalSpace|getText|setBounds|strips|density|leading|position)$/;

// This package is also used on its own, so it ships CommonJS too and runs on any platform.
export default defineConfig({
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  platform: 'neutral',
  target: 'es2022',
  // tsup needs TypeScript 6's API for this, so this package has that beside the workspace's compiler.
  dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
  sourcemap: true,
  clean: true,
  plugins: [
    {
      // Bundling turns each top-level `const` into a `var`, which engines must read again at every use. That makes
      // ordering a sixth slower, so they are turned back before the bundle is minified.
      name: 'minify-with-constants',
      renderChunk: (code, { path }) =>
        transform(code.replace(/^var /gm, 'const '), {
          format: path.endsWith('.cjs') ? 'cjs' : 'esm',
          target: 'es2022',
          minify: true,
          mangleProps: INTERNAL_PROPERTIES,
          sourcemap: true,
          sourcefile: path,
        }),
    },
  ],
});
