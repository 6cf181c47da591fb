import { expect, it } from 'vitest';
import { registerTask, selectTasks } from '../src/index.js';

const entities = [{ label: 'question' }];
const DATASETS = {
  forms: { documents: [{ entities, links: [{ from: 0, to: 1 }] }], labels: ['question'] },
  keys: { documents: [{ entities }], labels: ['question'] },
  receipts: { documents: [{ entities }], labels: ['total'] },
  values: { documents: [{ fields: [{ key: 'total', value: 1 }] }], labels: [] },
  questions: { documents: [{ questions: [{ text: 'Who?', answers: ['Ada'] }] }], labels: [] },
};
const select = (dataset, options, backbone = 'relayout') =>
  selectTasks(options, { ...DATASETS[dataset], backbone })
    .map(({ name, head }) => (head ? `${name}:${head}` : name))
    .join(' ');

it.each([
  ['forms', {}, 'entity-graph relation-extraction:graph'],
  ['forms', { entityHead: 'tags' }, 'entity-tagging'],
  ['forms', { linkHead: 'biaffine' }, 'entity-tagging relation-extraction:biaffine'],
  ['forms', { task: 'entities' }, 'entity-graph'],
  ['forms', { task: ['links', 'entity-tagging'] }, 'entity-tagging relation-extraction:biaffine'],
  ['forms', { task: ['links', 'fields'] }, 'entity-graph relation-extraction:graph field-extraction'],
  ['keys', {}, 'entity-graph'],
  ['receipts', {}, 'entity-graph field-extraction'],
  ['values', { entityHead: 'tags' }, 'entity-tagging field-extraction'],
  ['questions', {}, 'question-answering'],
])('selects the tasks for %s with %j', (dataset, options, expected) => {
  expect(select(dataset, options)).toBe(expected);
});

it("defaults to GeoLayoutLM's link head on that backbone", () => {
  expect(select('forms', { task: 'links', entityHead: 'tags' }, 'geolayoutlm')).toMatch(/:geolayoutlm$/);
});

it.each([
  [{ task: 'summary' }, /must be one of .* got "summary"/],
  [{ task: 'pretraining' }, /can be fine-tuned/],
  [{ task: ['entities', 'qa'] }, /question-answering cannot be combined/],
  [{ task: ['entity-graph', 'entity-tagging'] }, /another entity task/],
  [{ entityHead: 'spans' }, /`entityHead` must be one of chains, tags/],
  [{ entityHead: 'chains', linkHead: 'biaffine' }, /`linkHead` must be graph/],
  [{ linkHead: 'geolayoutlm' }, /`linkHead` must be biaffine .* relayout backbone/],
  [{ task: 'entities', linkHead: 'graph' }, /`linkHead` requires/],
  [{ types: { total: 'amount' } }, /`types` requires/],
])('rejects %j', (options, message) => {
  expect(() => select('forms', options)).toThrow(message);
});

it('does not let a task replace another', () => {
  expect(() => registerTask({ name: 'entity-graph' })).toThrow('already registered');
});
