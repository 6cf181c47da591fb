import { InputError } from '@relayout/utils';
import type { OcrEngine } from '../engine.js';
import { readInstalledChecksum } from './installation.js';

/** Increment when a change under `paddle/` changes results. */
const VERSION = 1;
/** The ISO 15924 scripts that the alphabet of PP-OCRv6 covers. */
const SCRIPTS = new Set(['Latn', 'Hans', 'Hant', 'Jpan']);
/** Latin-script languages with letters that the alphabet lacks. */
const UNSUPPORTED_LANGUAGES = new Set(['vie', 'yor']);

/** `code` is a Tesseract language code: an ISO 639 code, with an optional suffix for the script or variant. */
function supportsLanguage(code: string): boolean {
  const [language, suffix] = code.split('_');
  if (suffix === 'latn' || suffix === 'cyrl') return suffix === 'latn';
  return !UNSUPPORTED_LANGUAGES.has(language) && SCRIPTS.has(new Intl.Locale(language).maximize().script ?? '');
}

/** Returns the PP-OCR engine, or the reason why it cannot be used for `lang`. */
export function createPaddleEngine(lang: string): OcrEngine | InputError {
  const checksum = readInstalledChecksum();
  if (!checksum) return new InputError('the OCR engine "paddleocr" is not set up; run: relayout setup paddleocr');
  const unsupported = lang.split('+').find((code) => !supportsLanguage(code));
  if (unsupported)
    return new InputError(`the OCR engine "paddleocr" does not support \`lang\` "${unsupported}"; use "tesseract"`);
  return {
    name: 'paddleocr',
    version: `${VERSION}-${checksum.slice(0, 16)}`,
    async recognize(image) {
      const [{ loadInstalledModels }, { recognizePage }] = await Promise.all([
        import('./models.js'),
        import('./recognize.js'),
      ]);
      return recognizePage(await loadInstalledModels(checksum), image);
    },
  };
}

/**
 * Installs the PP-OCRv6 small models from the Hugging Face Hub, or from `sourceDirectory`, and returns the installation
 * directory. PP-OCR is then the default OCR engine.
 */
export async function setupPaddleOcr(sourceDirectory?: string): Promise<string> {
  return (await import('./setup.js')).installModels(sourceDirectory);
}
