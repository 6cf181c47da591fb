import { biaffine, type LinkHead } from '@relayout/relayout-model';
import { InputError } from '@relayout/utils';
import type { BackboneEntry } from './backbone.js';
import { bros } from './bros.js';
import { geoLayoutLm } from './geolayoutlm/index.js';
import { geometricLinks } from './geolayoutlm/links.js';
import { layoutLm } from './layoutlm.js';
import { layoutLmV3 } from './layoutlmv3.js';
import { lilt } from './lilt.js';
import { reLayout } from './relayout.js';

/** A key of `BACKBONES`. */
export type BackboneName = string;

/** The built-in and the registered backbones, by name. */
export const BACKBONES: Record<BackboneName, BackboneEntry> = Object.fromEntries(
  [reLayout, layoutLm, lilt, layoutLmV3, bros, geoLayoutLm].map((entry) => [entry.name, entry as BackboneEntry]),
);

/** Adds a backbone, so that models can be trained with it and loaded by its name. */
export function registerBackbone<Config>(backbone: BackboneEntry<Config>): BackboneEntry {
  const entry = backbone as unknown as BackboneEntry;
  if (entry.name in BACKBONES && BACKBONES[entry.name] !== entry) {
    throw new InputError(`a different backbone is already registered as "${entry.name}"`);
  }
  BACKBONES[entry.name] = entry;
  return entry;
}

/** Looks up a backbone by name, or registers an implementation. */
export function resolveBackbone<Config>(backbone: BackboneName | BackboneEntry<Config>): BackboneEntry {
  if (typeof backbone !== 'string') return registerBackbone(backbone);
  if (Object.hasOwn(BACKBONES, backbone)) return BACKBONES[backbone];
  throw new InputError(`\`backbone\` must be one of ${Object.keys(BACKBONES).join(', ')}, got "${backbone}"`);
}

/** The `geolayoutlm` head requires the `geolayoutlm` backbone. */
export const LINK_HEADS = { biaffine, geolayoutlm: geometricLinks } satisfies Record<string, LinkHead>;

export type LinkHeadName = keyof typeof LINK_HEADS;
