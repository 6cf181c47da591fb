import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from '@relayout/utils/node';

/** The files that `setupPaddleOcr` writes. The checksum is written last, and marks the installation as complete. */
export function getInstallationPaths(): Record<
  'directory' | 'detector' | 'recognizer' | 'alphabet' | 'checksum',
  string
> {
  const directory = join(cacheFolder(), 'paddleocr');
  return {
    directory,
    detector: join(directory, 'detector.onnx'),
    recognizer: join(directory, 'recognizer.onnx'),
    alphabet: join(directory, 'alphabet.json'),
    checksum: join(directory, 'sha256.txt'),
  };
}

/** Returns the SHA-256 of the installed models, or undefined if PP-OCR is not set up. */
export function readInstalledChecksum(): string | undefined {
  const { directory, ...files } = getInstallationPaths();
  return Object.values(files).every((path) => existsSync(path)) ? readFileSync(files.checksum, 'utf8') : undefined;
}
