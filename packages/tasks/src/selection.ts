// Resolves the `task`, `entityHead` and `linkHead` options of `train` to a model's list of tasks.
import type { BackboneName } from '@relayout/backbones';
import { type Document, isKeyLabel } from '@relayout/document';
import { InputError } from '@relayout/utils';
import { hasEntities, hasLinks, hasQuestions, hasValues } from './annotations.js';
import type { TaskEntry } from './config.js';
import { entityGraph } from './entity-graph/index.js';
import { entityTagging } from './entity-tagging/index.js';
import { fieldExtraction } from './field-extraction/index.js';
import { questionAnswering } from './question-answering/index.js';
import { findTaskError, getTask, listTasks } from './registry.js';
import { GRAPH_LINK_HEAD, getPairwiseHeadNames } from './relation-extraction/heads.js';
import { relationExtraction } from './relation-extraction/index.js';
import type { Task, TaskOptions } from './task.js';

/** The value of `task` that stands for whichever entity task `entityHead` selects. */
const ENTITIES = 'entities';

export interface TaskSelection extends TaskOptions {
  /**
   * `entities`, `links`, `fields`, `qa`, a registered name, an implementation, or a list of these. An entity task is
   * added if one of them requires it. Default: inferred from the annotations.
   */
  task?: string | Task | (string | Task)[];
}

/** Returns the valid values of the options that select tasks, and the default entity head. */
export function getTaskChoices(): Record<'task' | 'entityHead' | 'linkHead', string[]> & { defaultEntityHead: string } {
  const tasks = listTasks().filter((task) => task.decode);
  return {
    task: [ENTITIES, ...tasks.flatMap(({ name, shortName, entityHead }) => (entityHead ? [] : (shortName ?? name)))],
    entityHead: tasks.flatMap(({ entityHead }) => entityHead ?? []),
    linkHead: [GRAPH_LINK_HEAD, ...getPairwiseHeadNames()],
    defaultEntityHead: selectEntityTask({}).entityHead as string,
  };
}

function selectEntityTask({ entityHead, linkHead }: TaskOptions): Task {
  if (!entityHead) return linkHead && linkHead !== GRAPH_LINK_HEAD ? entityTagging : entityGraph;
  const task = listTasks().find((candidate) => candidate.entityHead === entityHead);
  if (task) return task;
  throw new InputError(`\`entityHead\` must be one of ${getTaskChoices().entityHead.join(', ')}, got "${entityHead}"`);
}

function inferTask(documents: readonly Document[], labels: readonly string[], options: TaskOptions): Task {
  if (options.linkHead) return relationExtraction;
  const entityTask = selectEntityTask(options);
  if (!hasEntities(documents)) {
    if (hasValues(documents)) return fieldExtraction;
    return hasQuestions(documents) ? questionAnswering : entityTask;
  }
  // BIO tagging is selected to reproduce published recipes, which train on entities only.
  if (entityTask !== entityGraph) return entityTask;
  if (hasLinks(documents)) return relationExtraction;
  return labels.some(isKeyLabel) ? entityTask : fieldExtraction;
}

/** Returns the `tasks` of the config of a model that is trained on `documents`. */
export function selectTasks(
  options: TaskSelection,
  {
    documents,
    labels,
    backbone,
  }: { documents: readonly Document[]; labels: readonly string[]; backbone: BackboneName },
): TaskEntry[] {
  const requested = [options.task ?? inferTask(documents, labels, options)]
    .flat()
    .map((task) => (task === ENTITIES ? selectEntityTask(options) : getTask(task)));
  const entityTasks = requested.filter(({ entityHead }) => entityHead);
  if (entityTasks.length === 0 && requested.some(({ requiresEntities }) => requiresEntities))
    entityTasks.push(selectEntityTask(options));
  const selected = new Set([...entityTasks, ...requested]);

  if (options.linkHead && !selected.has(relationExtraction))
    throw new InputError('`linkHead` requires the task "links"');
  if (options.types && !selected.has(fieldExtraction)) throw new InputError('`types` requires the task "fields"');
  if (!selected.values().some((task) => task.createObjectives))
    throw new InputError(`\`task\` must include one that can be fine-tuned: ${getTaskChoices().task.join(', ')}`);

  const tasks: TaskEntry[] = [];
  for (const task of selected)
    tasks.push({ name: task.name, ...task.createSettings?.(options, { tasks, backbone }, documents) });
  const error = findTaskError({ tasks, backbone });
  if (error) throw new InputError(error);
  return tasks;
}
