import type { HostTensor, HostTensors, Session } from '../session.js';

/** Logits below this are masked, and would dominate the norm. */
const MASKED_LOGIT_THRESHOLD = -1e3;

/** `|a − b| / |b|` in the Euclidean norm. NaN if either tensor contains NaN. */
function computeRelativeError(a: HostTensor, b: HostTensor): number {
  if (a.shape.join() !== b.shape.join()) return Infinity;
  let [squaredError, squaredNorm] = [0, 0];
  for (let i = 0; i < b.data.length; i++) {
    if (a.data[i] < MASKED_LOGIT_THRESHOLD && b.data[i] < MASKED_LOGIT_THRESHOLD) continue;
    squaredError += (a.data[i] - b.data[i]) ** 2;
    squaredNorm += b.data[i] ** 2;
  }
  return squaredError === 0 ? 0 : Math.sqrt(squaredError / squaredNorm);
}

/** A session that returns the outputs of `reference`, and records the error of `candidate` on the same inputs. */
export class ParitySession implements Session {
  /** For each program that has run, the largest relative error of any of its outputs. */
  readonly errors: Record<string, number> = {};

  constructor(
    private readonly reference: Session,
    private readonly candidate: Session,
  ) {}

  async run(program: string, inputs: HostTensors): Promise<HostTensors> {
    const expected = await this.reference.run(program, inputs);
    const actual = await this.candidate.run(program, inputs);
    const errors = Object.keys(expected).map((name) => computeRelativeError(actual[name], expected[name]));
    this.errors[program] = Math.max(this.errors[program] ?? 0, ...errors);
    return expected;
  }

  read(names: readonly string[]): Promise<Iterable<HostTensor>> {
    return this.reference.read(names);
  }

  write(state: HostTensors): void {
    for (const session of [this.reference, this.candidate]) session.write(state);
  }

  async close(): Promise<void> {
    for (const session of [this.reference, this.candidate]) await session.close();
  }
}
