import { existsSync, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { hubFile } from '@relayout/hub';
import { InputError, parseJson } from '@relayout/utils';
import { getBundledModelDirectory, isBundled } from './bundled.js';

const HUB_ID = /^\w[\w.-]*(\/\w[\w.-]*)?$/;

/** The files of a model, in a directory or on the Hugging Face Hub. */
export class ModelSource {
  private readonly isDirectory: boolean;

  readonly name: string;

  /** A bundled model's name selects that model, unless a directory of that name has a config.json. */
  constructor(nameOrPath: string) {
    const name =
      isBundled(nameOrPath) && !existsSync(join(nameOrPath, 'config.json'))
        ? getBundledModelDirectory(nameOrPath)
        : nameOrPath;
    this.name = name;
    this.isDirectory = existsSync(name);
    if (this.isDirectory && !statSync(name).isDirectory()) {
      throw new InputError(`${name}: is a file, expected the model directory that contains config.json`);
    }
    // `runs/frist` with an existing `runs` directory is a typo, and must not be sent to the Hub.
    const repository = name.replace(/@.*/, '');
    const looksLocal = !HUB_ID.test(repository) || (repository.includes('/') && existsSync(dirname(repository)));
    if (!this.isDirectory && looksLocal) throw new InputError(`${name}: no such model directory`);
  }

  async find(file: string): Promise<string | undefined> {
    if (!this.isDirectory) return hubFile(this.name, file);
    return existsSync(join(this.name, file)) ? join(this.name, file) : undefined;
  }

  async require(file: string): Promise<string> {
    const path = await this.find(file);
    if (!path) throw new InputError(`${this.name}: this model has no ${file}`);
    return path;
  }

  /** Returns the only `.pt` file of a directory that has no config.json. */
  findBareCheckpoint(): string | undefined {
    if (!this.isDirectory || existsSync(join(this.name, 'config.json'))) return undefined;
    const files = readdirSync(this.name).filter((file) => file.endsWith('.pt'));
    if (files.length > 1) throw new InputError(`${this.name}: contains ${files.length} .pt files, expected one`);
    return files[0] && join(this.name, files[0]);
  }

  /** Returns the license in the model card. */
  async licence(): Promise<{ source: string; licence: string }> {
    const modelCard = await this.find('README.md');
    const licence = modelCard && /^license:\s*["']?([\w.+-]+)/m.exec(await readText(modelCard))?.[1];
    return { source: this.name, licence: licence || 'not stated' };
  }
}

export async function readText(path: string): Promise<string> {
  return new TextDecoder().decode(await readFile(path));
}

export async function readJson(path: string): Promise<object> {
  return Object(parseJson(await readText(path), path));
}
