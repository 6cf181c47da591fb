// Links between entities, and the key-value pairs that follow from them.
import type { Link } from '@relayout/document';
import { judge, scoreEntities, scoreLinks } from '@relayout/eval';
import { getImageSpec } from '@relayout/processor';
import { InputError } from '@relayout/utils';
import { hasEntities, hasLinks } from '../annotations.js';
import { calibrate, fitPlattParameters, getPlattParameters } from '../calibration.js';
import { findTaskEntry, type ModelConfig } from '../config.js';
import { assignEntityIds } from '../entities.js';
import { entityGraph } from '../entity-graph/index.js';
import { computeMeanF1, unzipRecords } from '../metrics.js';
import type { DecodeContext, Task } from '../task.js';
import {
  buildLinkHeads,
  GRAPH_LINK_HEAD,
  getLinkHeadName,
  getPairwiseHead,
  getPairwiseHeadNames,
  RELATION_EXTRACTION,
  usesGraphLinkHead,
} from './heads.js';
import { convertLinksToFields } from './key-values.js';
import { computeLinkMetrics, formatLinkMetrics, type LinkMetrics } from './metrics.js';
import { buildLinkTargets, createLinkObjective, type LinkTargets } from './objective.js';
import { linkAcrossPages } from './page-breaks.js';
import { getLinkCandidates, predictPairwiseLinks } from './predict.js';

/** Fitted on documents held out of FUNSD's training split. */
const DEFAULT_CALIBRATION = { slope: 0.72, intercept: -0.58 };

/** Returns the link heads that fit a model, the default first. GeoLayoutLM's head requires its own backbone. */
function getCompatibleHeads(config: Pick<ModelConfig, 'tasks' | 'backbone'>): string[] {
  if (findTaskEntry(config, entityGraph.name)) return [GRAPH_LINK_HEAD];
  const heads = getPairwiseHeadNames().filter((head) => head !== 'geolayoutlm');
  return config.backbone === 'geolayoutlm' ? ['geolayoutlm', ...heads] : heads;
}

function decodeLinks({ config, pagePredictions }: DecodeContext): Link[] {
  const entityIds = assignEntityIds(pagePredictions);
  const calibration = getPlattParameters(config, 'links');
  return pagePredictions.flatMap(({ groups, links }, page) =>
    links.flatMap((link) => {
      const from = entityIds[page][link.from];
      const to = entityIds[page][link.to];
      if (from === undefined || to === undefined) return [];
      // A link is correct only if both of its entities are.
      const probability = link.score * groups[link.from].score * groups[link.to].score;
      return { from, to, score: calibrate(probability, calibration) };
    }),
  );
}

export const relationExtraction: Task<LinkTargets, object, LinkMetrics> = {
  name: RELATION_EXTRACTION,
  shortName: 'links',
  requiresEntities: true,

  createSettings: ({ linkHead }, model) => ({ head: linkHead ?? getCompatibleHeads(model)[0] }),
  validateConfig(config) {
    const head = getLinkHeadName(config) as string;
    const heads = getCompatibleHeads(config);
    if (heads.includes(head)) return undefined;
    return `\`linkHead\` must be ${heads.join(' or ')} with ${config.tasks[0].name} on the ${config.backbone} backbone, got "${head}"`;
  },
  describe: (config) => [['links', `${getLinkHeadName(config)} head`]],
  headParameterPrefixes: ['head.links.', 'links.'],
  buildHeads: buildLinkHeads,

  async predictPage({ session, config, getWordStates }, { groups }) {
    if (usesGraphLinkHead(config)) return {};
    const candidates = getLinkCandidates(groups.map((group, id) => ({ ...group, id })));
    return { links: await predictPairwiseLinks(session, config, await getWordStates(), candidates) };
  },
  decode(context, { entities = [] }) {
    const links = decodeLinks(context);
    return { links, fields: convertLinksToFields(entities, links) };
  },
  async postprocess(prediction, config, predict) {
    // The synthetic page has no image.
    if (getImageSpec(config)) return {};
    const { entities, links } = await linkAcrossPages(prediction, predict);
    return { entities, links, ...(!config.fields && { fields: convertLinksToFields(entities, links) }) };
  },

  prepareDataset(dataset) {
    if (!hasLinks(dataset.train)) throw new InputError(`${dataset.name}: has no links to learn from`);
    return dataset;
  },
  buildTargets: (page, config) => (window) => (usesGraphLinkHead(config) ? {} : buildLinkTargets(page, window, config)),
  createObjectives(config) {
    const head = getPairwiseHead(config);
    return head ? [createLinkObjective(config, head)] : [];
  },
  monitor: {
    name: 'mean entity and link F1',
    compute(records) {
      const [gold, predicted] = unzipRecords(records);
      return computeMeanF1(scoreEntities(gold, predicted).entities, scoreLinks(gold, predicted, { pairs: 'all' }));
    },
  },
  fitCalibration(records) {
    const [gold, predicted] = unzipRecords(records);
    return { links: fitPlattParameters(hasEntities(gold) ? judge(gold, predicted).links : [], DEFAULT_CALIBRATION) };
  },

  computeMetrics: (records, _config, options) => computeLinkMetrics(records, options),
  formatMetrics: formatLinkMetrics,
};
