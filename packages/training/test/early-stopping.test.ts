import { expect, it } from 'vitest';
import { EarlyStopping } from '../src/loop/early-stopping.js';

it('stops after `patience` epochs without improvement, and counts a tie as one', () => {
  const earlyStopping = new EarlyStopping(2);
  const decisions = [-3, -1, -2, -1, -2, -2].map((score, i) => [
    earlyStopping.update(i + 1, score),
    earlyStopping.shouldStop(i + 1),
  ]);
  expect(decisions.map(([isBest]) => isBest)).toEqual([true, true, false, true, false, false]);
  expect(decisions.findIndex(([, shouldStop]) => shouldStop)).toBe(5);
  expect(earlyStopping.best).toEqual({ epoch: 4, score: -1 });
});

it("continues from a checkpoint's best epoch", () => {
  const earlyStopping = new EarlyStopping(2, { epoch: 3, score: 0.9 });
  expect(earlyStopping.update(5, 0.8)).toBe(false);
  expect(earlyStopping.shouldStop(5)).toBe(true);
});
