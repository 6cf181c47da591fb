// Running one side of a comparison, and summing up what it measured.
import { execFileSync } from 'node:child_process';

export type Sample = [amount: number, seconds: number];

/** What a worker or a peer prints. Its first pass is to warm up, and is not among the samples. */
export interface Timing {
  samples: Sample[];
  /** The peak, in bytes. */
  memory?: number;
}

export const PYTHON = process.env.PYTHON ?? 'python3';

export function runForJson<T>(command: string, args: readonly (string | number)[]): T {
  const output = execFileSync(command, args.map(String), { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  return JSON.parse(output);
}

export const runPeer = <T = Timing>(...args: (string | number)[]): T =>
  runForJson(PYTHON, ['reference/peers.py', ...args]);

export function computeRate(samples: readonly Sample[]): number {
  const [amount, seconds] = samples.reduce(([a, s], [amount, seconds]) => [a + amount, s + seconds]);
  return amount / seconds;
}

/** The least and the greatest rate among the thirds of the samples. */
export function computeRateRange(samples: readonly Sample[]): [number, number] {
  const thirds = [0, 1, 2].map((third) => samples.filter((_, i) => Math.floor((3 * i) / samples.length) === third));
  const rates = thirds.filter((third) => third.length > 0).map(computeRate);
  return [Math.min(...rates), Math.max(...rates)];
}
