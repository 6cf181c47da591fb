import type { ExportOptions } from '@relayout/pipeline';
import type { Command } from 'commander';
import { print, printNote } from '../output.js';
import { createRegistryOption, requirePipeline } from '../registry-option.js';

const getPrecisions = (): readonly string[] => requirePipeline().EXPORT_PRECISIONS;

export function addExport(program: Command): void {
  program
    .command('export')
    .description('export a model to ONNX, and verify the exported graphs')
    .requiredOption('--model <model>', 'a bundled model, a directory or a Hugging Face id')
    .requiredOption('--out <directory>', 'a new or empty output directory')
    .addOption(
      createRegistryOption(
        '--precision <precision>',
        () => `weight precision (default: ${getPrecisions()[0]})`,
        getPrecisions,
      ),
    )
    .action(async (options: ExportOptions) => {
      const { exportModel } = await import('@relayout/pipeline');
      for (const [graph, error] of Object.entries(await exportModel(options)))
        printNote(`${graph}.onnx: relative error ${error.toPrecision(2)}`);
      print(`Saved ${options.out}`);
    });
}
