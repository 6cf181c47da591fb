// Fits the five networks, each on the output of those before it.
import { scoreGaps } from '../src/gap-tree/build.js';
import { computeCutFeatures } from '../src/gap-tree/cuts.js';
import {
  computeDownFeatures,
  computeRightFeatures,
  getJoinCandidate,
  isGutter,
  joinWords,
  Links,
} from '../src/gap-tree/links.js';
import { type Model, Network, softsign, type Weights } from '../src/gap-tree/network.js';
import { analyzePage, type Page } from '../src/gap-tree/page.js';
import { growTree } from '../src/gap-tree/tree.js';
import type { Item } from '../src/item.js';
import { normalizePage } from '../src/upright.js';
import { computeCutLosses, getGoldLinks } from './oracle.js';
import {
  convertToBlocks,
  convertToLines,
  convertToWords,
  getSuccessors,
  jitterPage,
  type LabeledPage,
  rotatePage,
} from './pages.js';
import { Random } from './random.js';
import { generatePage } from './synthetic.js';
import { type Decision, type Option, train } from './train.js';
import { normalizeFeatures } from './trainable-network.js';

const LINK_STEPS = 6000;
const CUT_STEPS = 16000;
/** Sampling rate of positive joins. Most candidates are positive, and a false join costs more than a missed one. */
const POSITIVE_JOIN_RATE = 0.2;

/** A region's sample weight is its gap count to this power. */
const SIZE_POWER = 0.3;
const SMALL_PAGE = 45;
const SYNTHETIC_PAGES = 1800;
/**
 * Sampling weight of each dataset, augmentations included. Forms are the hardest, and synthetic pages the most varied.
 */
const DATASET_WEIGHTS: Record<string, number> = {
  'roor-seg': 3,
  'roor-word': 7,
  'ocrd-word': 1.6,
  'dpbench-block': 2.5,
  'news-block': 1.5,
  'receipt-word': 1.2,
  synthetic: 2.8,
};

/** A training page, and the sample weight of each link on it. */
interface TrainingPage {
  page: Page;
  next: Int32Array;
  weight: number;
}

/** Augments a dataset: skew, box jitter, and conversion between word, line and block boxes. */
function augmentPages(name: string, pages: LabeledPage[], random: Random): LabeledPage[] {
  const skew = (page: LabeledPage): LabeledPage => rotatePage(page, random.uniform(-5, 5));
  if (name === 'synthetic') return pages.map((page) => (random.bernoulli(0.3) ? skew(page) : page));
  return pages.flatMap((page, i) => {
    const augmented = [page, skew(jitterPage(page, random))];
    if (name.startsWith('roor')) augmented.push(jitterPage(page, random));
    if (name === 'tex-word' || name === 'ocrd-word')
      augmented.push(convertToLines(page), convertToBlocks(convertToLines(page)));
    if (name === 'receipt-word') augmented.push(convertToLines(page));
    if (name === 'news-line') augmented.push(i % 2 ? convertToBlocks(page) : convertToWords(page, random));
    if (name.endsWith('block')) augmented.push(jitterPage(page, random), skew(jitterPage(page, random)));
    return augmented;
  });
}

function createTrainingPages(name: string, pages: LabeledPage[], random: Random): TrainingPage[] {
  const augmented = augmentPages(name, pages, random);
  const sizes = augmented.map((form) => convertToLines(form).boxes.length);
  // The square root limits overfitting to small datasets.
  const weight = (DATASET_WEIGHTS[name] ?? 1) / Math.sqrt(sizes.reduce((sum, size) => sum + size, 0));
  return augmented.map((form, i) => ({
    page: analyzePage(normalizePage(form.boxes).items),
    next: getSuccessors(form),
    // Upweights synthetic pages with few boxes, which yield few training examples.
    weight: name === 'synthetic' ? weight * Math.max(1, SMALL_PAGE / sizes[i]) : weight,
  }));
}

/** For each link network: the candidate neighbor and the feature function. */
const LINKS = {
  join: { neighbor: getJoinCandidate, describe: computeRightFeatures },
  right: {
    neighbor: (item: Item) => (item.right && !isGutter(item, item.right) ? item.right : undefined),
    describe: computeRightFeatures,
  },
  down: { neighbor: (item: Item) => item.down, describe: computeDownFeatures },
};

function collectLinkDecisions(
  trainingPages: readonly TrainingPage[],
  network: keyof typeof LINKS,
  model: Model,
  random: Random,
): Decision[] {
  const { neighbor, describe } = LINKS[network];
  return trainingPages.flatMap(({ page, next, weight }) => {
    const goldLinks = getGoldLinks(page.byY, next);
    const links = new Links(page, model);
    return page.byY.flatMap((item) => {
      const other = neighbor(item, page);
      const regret = Number(goldLinks.get(item) !== other);
      if (!other || (network === 'join' && regret === 0 && !random.bernoulli(POSITIVE_JOIN_RATE))) return [];
      return { options: [{ network, input: normalizeFeatures(describe(item, other, page, links)), regret }], weight };
    });
  });
}

/**
 * Builds each page's tree with the model, or with the oracle until the cut networks exist, and records each decision.
 */
function collectCutDecisions(trainingPages: readonly TrainingPage[], model: Model): Decision[] {
  const decisions: Decision[] = [];
  for (const { page, next, weight } of trainingPages) {
    const goldLinks = getGoldLinks(page.byY, next);
    growTree(page, new Links(page, model), (x, y, region) => {
      const losses = { x: computeCutLosses(region, x, goldLinks), y: computeCutLosses(region, y, goldLinks) };
      const minLoss = Math.min(...losses.x, ...losses.y);
      const options: Option[] = [];
      for (const [gaps, crossAxisGaps] of [
        [x, y],
        [y, x],
      ]) {
        for (let i = 1; i < gaps.bands.length; i++) {
          const regret = losses[gaps.axis][i] - minLoss;
          options.push({
            network: gaps.axis,
            input: normalizeFeatures(computeCutFeatures(gaps, i, crossAxisGaps, page)),
            regret,
          });
          // The oracle breaks ties by gap width.
          gaps.bands[i].score = softsign(gaps.bands[i].gap / page.unit) / 2 - regret;
        }
        if (model.y) scoreGaps(gaps, crossAxisGaps, page, model);
      }
      decisions.push({ options, weight: weight * options.length ** SIZE_POWER });
    });
  }
  return decisions;
}

/** Trains the networks on the labeled `sets`, keyed by name, and on synthetic pages. */
export function fitWeights(sets: Record<string, LabeledPage[]>): Record<keyof Model, Weights> {
  const random = new Random(1);
  const synthetic = Array.from({ length: SYNTHETIC_PAGES }, () => generatePage(random));
  const trainingPages = Object.entries({ ...sets, synthetic }).flatMap(([name, pages]) =>
    createTrainingPages(name, pages, random),
  );
  const weights = {} as Record<keyof Model, Weights>;
  const model = {} as Model;
  const trainNetworks = (decisions: Decision[], steps: number): void => {
    for (const [name, fitted] of train(decisions, steps, random)) {
      weights[name] = fitted;
      model[name] = new Network(...fitted);
    }
  };

  trainNetworks(collectLinkDecisions(trainingPages, 'join', model, random), LINK_STEPS);
  for (const trainingPage of trainingPages) trainingPage.page = joinWords(trainingPage.page, model.join);
  trainNetworks(collectLinkDecisions(trainingPages, 'right', model, random), LINK_STEPS);
  trainNetworks(collectLinkDecisions(trainingPages, 'down', model, random), LINK_STEPS);
  const guided = collectCutDecisions(trainingPages, model);
  trainNetworks(guided, CUT_STEPS / 5);
  // The second fit adds the regions that the model's own mistakes lead to (DAgger: Ross et al., 2011).
  trainNetworks([...guided, ...collectCutDecisions(trainingPages, model)], CUT_STEPS);
  return weights;
}
