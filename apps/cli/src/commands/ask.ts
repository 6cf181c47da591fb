import type { JobOptions } from '@relayout/pipeline';
import { type Command, InvalidArgumentError } from 'commander';
import { withEngineOptions, withReadOptions } from '../options.js';
import { print, printNote, reportFailure } from '../output.js';

function parseQuestion(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Expected a non-empty question.');
  return text;
}

export function addAsk(program: Command): void {
  const command = program
    .command('ask')
    .description('answer a question with a span of text from a document')
    .argument('<file>', 'a PDF, a scan or an OCR file')
    .argument('<question>', 'the question, in quotes', parseQuestion)
    .requiredOption('--model <model>', 'a model trained with --task qa')
    .option('--json', 'print the best five answers, with their boxes and scores');
  withEngineOptions(withReadOptions(command)).action(
    async (file: string, question: string, options: Omit<JobOptions, 'model'> & { model: string; json?: boolean }) => {
      const { Extractor, formatLicences } = await import('@relayout/pipeline');
      const extractor = await Extractor.open(options.model, options);
      if (extractor.config.licences.length > 0) printNote(`Licences: ${formatLicences(extractor.config)}`);
      const result = await extractor.ask(file, question, options).finally(() => extractor.close());
      const [best] = result.answers;
      if (options.json) print(JSON.stringify(result));
      else if (!best) reportFailure(`${file}: has no words to answer with`);
      else {
        print(best.text);
        printNote(`Page ${best.page + 1}, score ${best.score}`);
      }
    },
  );
}
