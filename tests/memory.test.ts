import { writeFileSync } from 'node:fs';
import { generateForms } from '@relayout/synthetic';
import { train } from '@relayout/training';
import { expect, it } from 'vitest';
import { createTemporaryPaths, ENGINES, FULL } from './support.js';

const path = createTemporaryPaths();

it.runIf(FULL).each(ENGINES)(
  'keeps memory flat over 500 steps on the %s engine',
  { timeout: 480_000 },
  async (engine) => {
    writeFileSync(
      path('forms.jsonl'),
      generateForms(40, 1)
        .map((form) => JSON.stringify(form))
        .join('\n'),
    );
    const memory = [];
    const onEvent = (event) => event.type === 'step' && memory.push(event.memory);
    await train({
      data: path('forms.jsonl'),
      model: 'scratch:tiny',
      out: path(engine),
      engine,
      steps: 500,
      validation: 0,
      onEvent,
    });
    // The first steps compile kernels. The least of a stretch leaves out what the garbage collector has yet to free.
    const floor = (from) => Math.min(...memory.slice(from, from + 100));
    expect(floor(400) / floor(150)).toBeLessThan(1.1);
  },
);
