// The environment variables of Hugging Face's Python client.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { getUserCacheDirectory } from '@relayout/utils/node';

const isEnabled = (name: string): boolean => /^(1|on|yes|true)$/i.test(process.env[name] ?? '');

/** A `.env` file or a service unit passes `~` through unexpanded. */
const readPath = (name: string): string | undefined => process.env[name]?.replace(/^~(?=$|[/\\])/, homedir);

const getHomeDirectory = (): string => readPath('HF_HOME') || join(getUserCacheDirectory(), 'huggingface');

export const getHubCacheDirectory = (): string => readPath('HF_HUB_CACHE') || join(getHomeDirectory(), 'hub');

export const getEndpoint = (): string => (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');

export const isOffline = (): boolean => isEnabled('HF_HUB_OFFLINE');

export function readOptionalFile(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, 'utf8').trim() : undefined;
}

/** The `Authorization` header for the Hub, if there is a token and sending it is not disabled. */
export function getAuthorization(): string | undefined {
  if (isEnabled('HF_HUB_DISABLE_IMPLICIT_TOKEN')) return undefined;
  const token =
    process.env.HF_TOKEN?.trim() || readOptionalFile(readPath('HF_TOKEN_PATH') || join(getHomeDirectory(), 'token'));
  return token ? `Bearer ${token}` : undefined;
}
