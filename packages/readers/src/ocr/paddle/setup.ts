import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { BinaryReader } from '@bufbuild/protobuf/wire';
import { hubFile } from '@relayout/hub';
import { InputError } from '@relayout/utils';
import { writeAtomically } from '@relayout/utils/node';
import { parse as parseYaml } from 'yaml';
import { listFiles } from '../../directories.js';
import { WHITE } from '../preprocessing/gray-image.js';
import { getInstallationPaths } from './installation.js';
import { loadModels, type ModelFiles } from './models.js';

const DETECTOR_REPOSITORY = 'PaddlePaddle/PP-OCRv6_small_det_onnx';
const RECOGNIZER_REPOSITORY = 'PaddlePaddle/PP-OCRv6_small_rec_onnx';
const MODEL_FILE = 'inference.onnx';
const CONFIG_FILE = 'inference.yml';
/** The field number of `metadata_props` in ONNX's ModelProto. */
const METADATA_FIELD = 14;

/** Validates the models and copies them into the cache directory. A failure leaves an earlier installation usable. */
export async function installModels(sourceDirectory?: string): Promise<string> {
  const [detectorPath, recognizerPath] = sourceDirectory ? await findModels(sourceDirectory) : await downloadModels();
  const files = { detectorPath, recognizerPath, alphabet: await readAlphabet(recognizerPath) };
  await validateModels(files);

  const paths = getInstallationPaths();
  const contents = {
    [paths.detector]: await readFile(detectorPath),
    [paths.recognizer]: await readFile(recognizerPath),
    [paths.alphabet]: JSON.stringify(files.alphabet),
  };
  const hash = createHash('sha256');
  await rm(paths.checksum, { force: true });
  for (const [path, content] of Object.entries(contents)) {
    hash.update(content);
    await writeAtomically(path, content);
  }
  await writeAtomically(paths.checksum, hash.digest('hex'));
  return paths.directory;
}

async function downloadModels(): Promise<string[]> {
  const download = async (repository: string, file: string): Promise<string> => {
    const path = await hubFile(repository, file);
    if (!path) throw new InputError(`${repository}: ${file} not found`);
    return path;
  };
  await download(RECOGNIZER_REPOSITORY, CONFIG_FILE);
  return [await download(DETECTOR_REPOSITORY, MODEL_FILE), await download(RECOGNIZER_REPOSITORY, MODEL_FILE)];
}

/** Finds the ONNX files that have `det` and `rec` in their paths below `directory`. */
async function findModels(directory: string): Promise<string[]> {
  if (!existsSync(directory)) throw new InputError(`${directory}: no such directory`);
  const paths = (await listFiles(directory)).filter((path) => path.endsWith('.onnx'));
  return ['det', 'rec'].map((role) => {
    const matches = paths.filter((path) => new RegExp(`(?<![a-z])${role}`, 'i').test(relative(directory, path)));
    if (matches.length === 1) return matches[0];
    throw new InputError(`${directory}: expected 1 .onnx file with "${role}" in its path, found ${matches.length}`);
  });
}

/** Reads the character list from PaddleOCR's configuration file next to the model, or else from the model's metadata. */
async function readAlphabet(recognizerPath: string): Promise<string[]> {
  const configPath = join(dirname(recognizerPath), CONFIG_FILE);
  const hasConfig = existsSync(configPath);
  let alphabet: unknown;
  try {
    // The failsafe schema keeps digits and `~` as strings.
    alphabet = hasConfig
      ? parseYaml(await readFile(configPath, 'utf8'), { schema: 'failsafe' })?.PostProcess?.character_dict
      : readOnnxMetadata(await readFile(recognizerPath))
          .get('character')
          ?.replace(/\n$/, '')
          .split('\n');
  } catch (error) {
    throw new InputError(`${hasConfig ? configPath : recognizerPath}: cannot be parsed (${getFirstLine(error)})`);
  }
  if (Array.isArray(alphabet)) return alphabet.map(String);
  throw new InputError(`${recognizerPath}: no character list; expected PostProcess.character_dict in ${configPath}`);
}

function readOnnxMetadata(model: Uint8Array): Map<string, string> {
  const metadata = new Map<string, string>();
  for (const reader = new BinaryReader(model); reader.pos < reader.len;) {
    const [field, wireType] = reader.tag();
    if (field === METADATA_FIELD) {
      const entry = new BinaryReader(reader.bytes());
      const readField = (): string => (entry.pos < entry.len && entry.tag() ? entry.string() : '');
      metadata.set(readField(), readField());
    } else reader.skip(wireType);
  }
  return metadata;
}

/** Runs both models on a blank image, and checks their output shapes. */
async function validateModels(files: ModelFiles): Promise<void> {
  const { detectorPath, recognizerPath, alphabet } = files;
  const createBlank = (width: number, height: number) => ({
    width,
    height,
    data: new Uint8Array(width * height).fill(WHITE),
  });
  const shapes = await loadModels(files)
    .then(async ({ detector, recognizer }) => [
      (await detector.run(createBlank(64, 32))).shape,
      (await recognizer.network.run(createBlank(64, 48))).shape,
    ])
    .catch((error) => {
      throw new InputError(`${detectorPath}, ${recognizerPath}: cannot run the models (${getFirstLine(error)})`);
    });
  const checkShape = (path: string, shape: readonly number[], expected: number[]): void => {
    if (`${shape}` !== `${expected}`)
      throw new InputError(`${path}: expected output shape [${expected}], got [${shape}]`);
  };
  checkShape(detectorPath, shapes[0], [1, 1, 32, 64]);
  checkShape(recognizerPath, shapes[1], [1, 8, alphabet.length + 2]);
}

const getFirstLine = (error: unknown): string => (error as Error).message.split('\n')[0];
