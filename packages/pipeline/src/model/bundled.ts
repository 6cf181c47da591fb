import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** `small` is the base for fine-tuning, `forms` finds key-value pairs, and `invoice` invoice fields. Each is a package. */
const BUNDLED = ['small', 'forms', 'invoice'] as const;
export type BundledModel = (typeof BUNDLED)[number];

export const isBundled = (name: string): name is BundledModel => BUNDLED.includes(name as BundledModel);

export function getBundledModelDirectory(name: BundledModel): string {
  return dirname(createRequire(import.meta.url).resolve(`@relayout/model-${name}/config.json`));
}
