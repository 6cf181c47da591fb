// The package layers of docs/architecture.md. `pnpm lint` enforces them.

/** From the bottom up. A package may import only from lower layers. */
const LAYERS = [
  ['axg-tree', 'ops', 'roap-attention', 'utils'],
  ['document', 'hub', 'pretraining-heads'],
  ['fields', 'layout', 'readers', 'relayout-model', 'runtime', 'synthetic', 'tokenizer'],
  ['backbones', 'datasets', 'eval'],
  ['processor', 'report'],
  ['tasks'],
  ['pipeline'],
  ['server', 'training'],
];

/** Packages that must be usable without an engine, OCR or any other native code. */
const NATIVE_FREE = ['backbones', 'eval', 'fields', 'layout', 'processor', 'synthetic', 'tokenizer'];

const matchPackages = (names) => `^packages/(${names.join('|')})/`;

export default {
  forbidden: [
    { name: 'no-circular', severity: 'error', from: {}, to: { circular: true } },
    ...LAYERS.map((layer, index) => ({
      name: `layer-${index}`,
      severity: 'error',
      from: { path: matchPackages(layer) },
      to: {
        path: '^(packages|apps)/',
        pathNot: ['^packages/$1/', ...LAYERS.slice(0, index).map(matchPackages)],
      },
    })),
    {
      name: 'package-has-a-layer',
      severity: 'error',
      from: { path: '^packages/', pathNot: matchPackages(LAYERS.flat()) },
      to: {},
    },
    {
      name: 'pretraining-heads-on-ops-alone',
      severity: 'error',
      from: { path: matchPackages(['pretraining-heads']) },
      to: { path: '^packages/', pathNot: matchPackages(['pretraining-heads', 'ops']) },
    },
    {
      name: 'no-native-code',
      severity: 'error',
      from: { path: matchPackages(NATIVE_FREE) },
      to: { path: matchPackages(['readers', 'runtime']) },
    },
    {
      name: 'no-relative-import-across-packages',
      severity: 'error',
      from: { path: '^((?:packages|apps)/[^/]+)/' },
      to: { path: '^(packages|apps)/', pathNot: '^$1/', dependencyTypesNot: ['aliased'] },
    },
  ],
  options: {
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
  },
};
