// Options whose choices and defaults come from a library's registries. Loading a library is slow, so that happens only
// when the option is given or its help is shown.
import { createRequire } from 'node:module';
import { InvalidArgumentError, Option } from 'commander';

const require = createRequire(import.meta.url);

export const requirePipeline = (): typeof import('@relayout/pipeline') => require('@relayout/pipeline');
export const requireTraining = (): typeof import('@relayout/training') => require('@relayout/training');

/** Creates an option whose description is computed when help is shown. */
export function createLazyOption(flags: string, describe: () => string): Option {
  return Object.defineProperty(new Option(flags), 'description', { get: describe });
}

/** Creates an option that accepts the values of `getChoices`. */
export function createRegistryOption(
  flags: string,
  description: string | (() => string),
  getChoices: () => readonly string[],
): Option {
  const option =
    typeof description === 'string' ? new Option(flags, description) : createLazyOption(flags, description);
  return Object.defineProperty(option, 'argChoices', { get: getChoices }).argParser((value) => {
    if (getChoices().includes(value)) return value;
    throw new InvalidArgumentError(`Allowed choices are ${getChoices().join(', ')}.`);
  });
}
