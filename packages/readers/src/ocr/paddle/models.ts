import { readFile } from 'node:fs/promises';
import { InputError } from '@relayout/utils';
import { DETECTION_NORMALIZATION } from './detection.js';
import { getInstallationPaths } from './installation.js';
import { loadNetwork, type Network } from './network.js';
import { RECOGNITION_NORMALIZATION, type Recognizer } from './recognition.js';

export interface PaddleModels {
  detector: Network;
  recognizer: Recognizer;
}

export interface ModelFiles {
  detectorPath: string;
  recognizerPath: string;
  alphabet: string[];
}

export async function loadModels({ detectorPath, recognizerPath, alphabet }: ModelFiles): Promise<PaddleModels> {
  return {
    detector: await loadNetwork(detectorPath, DETECTION_NORMALIZATION),
    recognizer: { network: await loadNetwork(recognizerPath, RECOGNITION_NORMALIZATION), alphabet },
  };
}

let loaded: { checksum: string; models: Promise<PaddleModels> } | undefined;

/** Loads the installed models, once for each `checksum`. */
export function loadInstalledModels(checksum: string): Promise<PaddleModels> {
  const { directory, detector, recognizer, alphabet } = getInstallationPaths();
  const load = async (): Promise<PaddleModels> => {
    try {
      const characters = JSON.parse(await readFile(alphabet, 'utf8'));
      return await loadModels({ detectorPath: detector, recognizerPath: recognizer, alphabet: characters });
    } catch (cause) {
      loaded = undefined;
      throw new InputError(`${directory}: cannot load the PP-OCR models; run: relayout setup paddleocr`, { cause });
    }
  };
  if (loaded?.checksum !== checksum) loaded = { checksum, models: load() };
  return loaded.models;
}
