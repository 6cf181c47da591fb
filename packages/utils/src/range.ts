import { InputError } from './errors.js';

/** Throws an InputError unless the option `name` is a number from `min` to `max`, inclusive. */
export function checkRange(name: string, value: number, min: number, max: number): void {
  if (!(value >= min && value <= max)) throw new InputError(`\`${name}\` must be from ${min} to ${max}, got ${value}`);
}
