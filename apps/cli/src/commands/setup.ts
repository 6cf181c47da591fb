import { setupPaddleOcr } from '@relayout/readers/ocr';
import type { Placement } from '@relayout/runtime';
import { Argument, type Command } from 'commander';
import { createDeviceOption } from '../options.js';
import { print, printNote } from '../output.js';

export function addSetup(program: Command): void {
  program
    .command('setup')
    .description('install an optional engine: tensorflow for training, or paddleocr for OCR')
    .addArgument(new Argument('<engine>').choices(['tensorflow', 'paddleocr']))
    .argument('[directory]', 'paddleocr only: a directory with the ONNX models (default: download from Hugging Face)')
    .addOption(createDeviceOption())
    .action(
      async (
        engine: string,
        directory: string | undefined,
        { device = 'cpu' }: Partial<Placement>,
        command: Command,
      ) => {
        if (engine === 'paddleocr') {
          if (device !== 'cpu') command.error('error: paddleocr runs only on the CPU');
          print(`The paddleocr engine is ready in ${await setupPaddleOcr(directory)}, and is now the default for OCR`);
        } else {
          if (directory) command.error('error: tensorflow takes no directory');
          const { setupTensorflow } = await import('@relayout/runtime');
          print(`The tensorflow engine is ready in ${await setupTensorflow(device, printNote)}`);
        }
      },
    );
}
