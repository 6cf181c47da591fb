import { resolveOcrEngine } from '@relayout/readers/ocr';
import type { Placement } from '@relayout/runtime';
import type { Command } from 'commander';
import { createDeviceOption } from '../options.js';
import { print, reportFailure } from '../output.js';

export function addEngineCommands(program: Command): void {
  program
    .command('doctor')
    .description('train and extract on each engine, compare with the CPU, and say what is missing')
    .addOption(createDeviceOption())
    .action(async ({ device }: Partial<Placement>) => {
      const { checkEngines } = await import('@relayout/training');
      const checks = await checkEngines(device);
      for (const { engine, ok, detail } of checks)
        print(`${engine.padEnd(10)}  ${ok ? 'works' : 'unavailable'}: ${detail}`);
      const { name } = resolveOcrEngine();
      print(
        `${'OCR'.padEnd(10)}  ${name}${name === 'paddleocr' ? '' : '; for higher accuracy, run: relayout setup paddleocr'}`,
      );
      if (!checks.some(({ ok }) => ok)) reportFailure('no engine works');
    });
}
