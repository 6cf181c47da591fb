import { FORMAT_VERSION, findTaskError, type ModelConfig, modelConfigSchema } from '@relayout/tasks';
import { InputError, validateSchema } from '@relayout/utils';
import { migrateConfig } from './migration.js';

/** Rejects a file from a later release. This precedes validation, whose errors would be misleading for such a file. */
export function checkFormatVersion(version: unknown, source: string): void {
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new InputError(
      `${source}: format version ${version} is newer than this release reads (${FORMAT_VERSION}); upgrade ReLayout`,
    );
  }
}

/** Migrates and validates the contents of a config.json. `source` names the file in errors. */
export function parseConfig(json: { formatVersion?: unknown }, source: string): ModelConfig {
  checkFormatVersion(json.formatVersion, source);
  const config = validateSchema(modelConfigSchema, migrateConfig(json), source);
  const error = findTaskError(config);
  if (error) throw new InputError(`${source}: ${error}`);
  return config;
}
