// Entities as chains of words: one graph network links each word to its predecessor, and another labels the groups.
import type { Scores } from '@relayout/eval';
import { ENTITY_TASK_METHODS } from '../entities.js';
import type { Task } from '../task.js';
import { getGoldGroups } from './gold-groups.js';
import { buildGraphHeads } from './heads.js';
import { createGraphObjective } from './objective.js';
import { predictEntityGraph } from './predict.js';
import { buildGraphTargets, type GraphTargets } from './targets.js';

export const entityGraph: Task<GraphTargets, object, Scores> = {
  ...ENTITY_TASK_METHODS,
  name: 'entity-graph',
  entityHead: 'chains',
  headParameterPrefixes: ['head.', 'graph.'],
  describe: () => [['entities', 'chains']],
  buildHeads: buildGraphHeads,
  // Under `gold-segments`, the gold entities are given to the group network, and the words keep their own boxes.
  getProcessOptions: () => ({ includeGeometry: true, useSegmentBoxes: false }),
  async predictPage({ session, config, page, getWordStates }) {
    const usesGoldGroups = config.input.protocol === 'gold-segments' && page.entities.length > 0;
    const givenGroups = usesGoldGroups ? getGoldGroups(page).map(({ words }) => words) : undefined;
    return predictEntityGraph(session, config, await getWordStates(), page.geometry ?? [], givenGroups);
  },
  buildTargets: buildGraphTargets,
  createObjectives: (config) => [createGraphObjective(config)],
};
