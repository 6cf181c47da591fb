import { expect, test } from 'vitest';
import { Random } from '../scripts/random.js';
import { Network, WEIGHT_SCALE } from '../src/gap-tree/network.js';
import { WEIGHTS } from '../src/gap-tree/weights.js';

function plainScore(units, bias, features) {
  const inputs = [...features.map((value) => value / (1 + Math.abs(value))), 1];
  const hidden = (unit) => Math.max(0, inputs.reduce((sum, input, i) => sum + input * unit[i], 0) / WEIGHT_SCALE);
  return units.reduce((sum, unit) => sum + hidden(unit) * unit.at(-1), bias) / WEIGHT_SCALE;
}

test.each(Object.entries(WEIGHTS))('the %s network scores as a plain perceptron does', (_, [units, bias]) => {
  const random = new Random(1);
  const rows = units.map((unit) => unit.slice(0, -2));
  const ordinary = rows.map((row) => row.map(() => random.uniform(-3, 3)));
  // These drive one unit's sum as far as it can go, where it would spill into the unit that shares its double.
  const extreme = rows.flatMap((row) => [-1e9, 1e9].map((scale) => row.map((weight) => weight * scale)));
  const network = new Network(units, bias);
  for (const features of [...ordinary, ...extreme]) {
    expect(network.score(features)).toBeCloseTo(plainScore(units, bias, features), 2);
  }
});
