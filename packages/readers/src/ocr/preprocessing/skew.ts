import { getHeight, getWidth } from '@relayout/document';
import type { Component } from './components.js';
import { getBoxCenter, type Point } from './homography.js';

const MIN_LETTER_COUNT = 12;
const MAX_LETTER_COUNT = 4000;

/** Returns the centers of up to MAX_LETTER_COUNT letter-sized components. */
export function sampleLetterCenters(components: readonly Component[], letterHeight: number): Point[] {
  const letters = components.filter(({ box }) => {
    const size = Math.max(getWidth(box), getHeight(box));
    return size > 0.6 * letterHeight && size < 3 * letterHeight;
  });
  const step = Math.ceil(letters.length / MAX_LETTER_COUNT);
  return letters.filter((_, i) => i % step === 0).map(({ box }) => getBoxCenter(box));
}

/**
 * Finds the clockwise rotation, from -45 to 45 degrees, that aligns the letters in rows or in columns, by maximizing the
 * `sharpness` of their projection profile. The coordinates of `centers` must not be negative.
 */
export function estimateSkew(centers: readonly Point[], letterHeight: number): { degrees: number; sharpness: number } {
  if (centers.length < MIN_LETTER_COUNT) return { degrees: 0, sharpness: 0 };
  const binSize = letterHeight / 3;
  const points = centers.map(([x, y]) => [x / binSize, y / binSize]);
  const maxOffset = Math.ceil(Math.max(...points.map(([x, y]) => x + y))) + 4;
  const profile = new Float32Array(2 * maxOffset);

  const measureSharpness = (degrees: number): number => {
    const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    profile.fill(0);
    for (const [x, y] of points) {
      const bin = maxOffset + x * sin + y * cos;
      profile[Math.floor(bin)] += 1 - (bin % 1);
      profile[Math.floor(bin) + 1] += bin % 1;
    }
    let sum = 0;
    for (let i = 2; i < profile.length; i++) sum += (profile[i] - profile[i - 2]) ** 2;
    return sum;
  };
  const searchAngles = (center: number, stepCount: number, step: number): [degrees: number, sharpness: number] => {
    let best: [number, number] = [center, 0];
    for (let i = -stepCount; i <= stepCount; i++) {
      const sharpness = measureSharpness(center + i * step);
      if (sharpness > best[1]) best = [center + i * step, sharpness];
    }
    return best;
  };
  const [degrees, sharpness] = searchAngles(searchAngles(45, 180, 0.5)[0], 4, 0.1);
  if (sharpness < 1.2 * Math.max(measureSharpness(0), measureSharpness(90))) return { degrees: 0, sharpness };
  return { degrees: Math.round(10 * (degrees > 45 ? degrees - 90 : degrees)) / 10, sharpness };
}
