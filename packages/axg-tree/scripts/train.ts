// Trains the networks with a binary loss on each option and a ranking loss over each decision.
import type { Model, Weights } from '../src/gap-tree/network.js';
import type { Random } from './random.js';
import { TrainableNetwork } from './trainable-network.js';

/** Hidden units of each network. More were slower and no better on held-out pages. */
const UNITS: Record<keyof Model, number> = { join: 12, right: 16, down: 12, x: 20, y: 16 };
const LEARNING_RATE = 0.012;
const WARM_UP_STEPS = 100;
/** Options scored for each step. */
const BATCH = 64;
/** The weight of the yes-or-no loss, against the ranking loss, where there are several options. */
const CALIBRATION = 2;
/** Gradients below this magnitude skip the backward pass. */
const MIN_GRADIENT = 0.004;
/** A wrong option must trail the right ones by this multiple of the logarithm of one plus its regret. */
const MARGIN = 0.7;

export interface Option {
  network: keyof Model;
  input: number[];
  /** How many more true links it breaks than the best option does. */
  regret: number;
}

/** A link to accept or not, or a region's gaps to choose from. */
export interface Decision {
  options: Option[];
  weight: number;
}

/** Loss gradient for each score: logistic loss, plus softmax loss with a margin that grows with regret. */
function computeLossGradients(options: readonly Option[], scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const odds = options.map(({ regret }, i) => Math.exp(Math.max(-30, scores[i] - top)) * (1 + regret) ** MARGIN);
  const total = odds.reduce((sum, value) => sum + value);
  const totalCorrect = odds.reduce((sum, value, i) => sum + (options[i].regret === 0 ? value : 0), 0);
  return options.map(({ regret }, i) => {
    const logistic = 1 / (1 + Math.exp(-scores[i])) - Number(regret === 0);
    if (options.length === 1) return logistic;
    const ranking = odds[i] / total - (regret === 0 ? odds[i] / totalCorrect : 0);
    return ranking + (CALIBRATION * logistic) / Math.sqrt(options.length);
  });
}

/** Returns a function that draws decisions in proportion to their weights. */
function createSampler(decisions: readonly Decision[], random: Random): () => Decision {
  let total = 0;
  const totals = Float64Array.from(decisions, ({ weight }) => (total += weight));
  return () => {
    const target = random.uniform(0, total);
    let low = 0;
    for (let high = totals.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (totals[middle] < target) low = middle + 1;
      else high = middle;
    }
    return decisions[low];
  };
}

/** The weights of each network that the decisions name. */
export function train(decisions: readonly Decision[], steps: number, random: Random): [keyof Model, Weights][] {
  const all = decisions.flatMap(({ options }) => options);
  const names = [...new Set(all.map(({ network }) => network))];
  const learners = {} as Record<keyof Model, TrainableNetwork>;
  for (const name of names) {
    const inputs = all.filter(({ network }) => network === name).map(({ input }) => input);
    learners[name] = new TrainableNetwork(inputs, UNITS[name], random);
  }
  const sampleDecision = createSampler(decisions, random);
  for (let step = 0; step < steps; step++) {
    for (let scored = 0; scored < BATCH * names.length;) {
      const { options } = sampleDecision();
      const scores = options.map(({ network, input }) => learners[network].score(input));
      computeLossGradients(options, scores).forEach((gradient, i) => {
        if (Math.abs(gradient) > MIN_GRADIENT) learners[options[i].network].backward(options[i].input, gradient);
      });
      scored += options.length;
    }
    const rate = LEARNING_RATE * Math.min((step + 1) / WARM_UP_STEPS, 1 - step / steps);
    for (const name of names) learners[name].step(rate);
  }
  return names.map((name) => [name, learners[name].quantize()]);
}
