// Usage: tsx scripts/write-weights.ts DIRECTORY...
// Fits the networks to the labeled sets in the directorys and rewrites src/gap-tree/weights.ts.
import { writeFileSync } from 'node:fs';
import { WEIGHT_CODE_OFFSET } from '../src/gap-tree/network.js';
import { fitWeights } from './fit.js';
import { loadSets } from './pages.js';

function encodeUnit(unit: number[]): string {
  const min = Math.min(...unit);
  if (min < -WEIGHT_CODE_OFFSET) throw new RangeError(`weight ${min} is below -WEIGHT_CODE_OFFSET`);
  return JSON.stringify(String.fromCharCode(...unit.map((weight) => weight + WEIGHT_CODE_OFFSET)));
}

const source = `// Written by scripts/write-weights.ts. The layout is described at Network's constructor.
import { decodeUnits, type Model, type Weights } from './network.js';

// biome-ignore format: one unit a line
export const WEIGHTS: Record<keyof Model, Weights> = {
${Object.entries(fitWeights(Object.assign({}, ...process.argv.slice(2).map(loadSets))))
  .map(
    ([name, [units, bias]]) =>
      `  ${name}: [decodeUnits([\n${units.map((unit) => `    ${encodeUnit(unit)},\n`).join('')}  ]), ${bias}],\n`,
  )
  .join('')}};
`;
writeFileSync(new URL('../src/gap-tree/weights.ts', import.meta.url), source);
