import { InputError } from '@relayout/utils';
import type { ModelConfig } from './config.js';
import { entityGraph } from './entity-graph/index.js';
import { entityTagging } from './entity-tagging/index.js';
import { fieldExtraction } from './field-extraction/index.js';
import { invoiceExtraction } from './invoice-extraction/index.js';
import { pretraining } from './pretraining/index.js';
import { questionAnswering } from './question-answering/index.js';
import { relationExtraction } from './relation-extraction/index.js';
import type { Task } from './task.js';

const BUILT_IN_TASKS: Task[] = [
  entityGraph,
  entityTagging,
  relationExtraction,
  fieldExtraction,
  invoiceExtraction,
  questionAnswering,
  pretraining,
];

const registry = new Map(BUILT_IN_TASKS.map((task) => [task.name, task]));

/** Makes `task` available by name, to `train` and to models whose config.json lists it. */
export function registerTask(task: Task): void {
  const existing = findTask(task.name);
  if (existing && existing !== task) throw new InputError(`another task is already registered as "${task.name}"`);
  registry.set(task.name, task);
}

export function listTasks(): Task[] {
  return [...registry.values()];
}

function findTask(name: string): Task | undefined {
  return registry.get(name) ?? listTasks().find(({ shortName }) => shortName === name);
}

/** Resolves a name or short name. An implementation is registered and returned. */
export function getTask(nameOrTask: string | Task): Task {
  if (typeof nameOrTask !== 'string') {
    registerTask(nameOrTask);
    return nameOrTask;
  }
  const task = findTask(nameOrTask);
  if (!task) throw new InputError(describeUnknownTask(nameOrTask));
  return task;
}

function describeUnknownTask(name: string): string {
  return `task must be one of ${[...registry.keys()].join(', ')}, or be added with registerTask(), got "${name}"`;
}

/** Returns a model's tasks, in execution order. */
export function getModelTasks({ tasks }: Pick<ModelConfig, 'tasks'>): Task[] {
  return tasks.map(({ name }) => getTask(name));
}

export function hasOnlyBuiltInTasks(config: ModelConfig): boolean {
  return getModelTasks(config).every((task) => BUILT_IN_TASKS.includes(task));
}

/** Returns an error message if a model's tasks are unknown or do not fit together. */
export function findTaskError(config: Pick<ModelConfig, 'tasks' | 'backbone'>): string | undefined {
  const unknown = config.tasks.find(({ name }) => !registry.has(name));
  if (unknown) return describeUnknownTask(unknown.name);
  const tasks = getModelTasks(config);
  for (const [index, task] of tasks.entries()) {
    const previous = tasks.slice(0, index);
    const hasEntityTask = previous.some(({ entityHead }) => entityHead);
    if (previous.includes(task)) return `task ${task.name} is listed twice`;
    if (task.entityHead && hasEntityTask) return `task ${task.name} cannot be combined with another entity task`;
    if (task.requiresEntities && !hasEntityTask) return `task ${task.name} must follow an entity task`;
    if (task.requiresQuestion && tasks.length > 1) return `task ${task.name} cannot be combined with another task`;
    const error = task.validateConfig?.(config);
    if (error) return error;
  }
  return undefined;
}
