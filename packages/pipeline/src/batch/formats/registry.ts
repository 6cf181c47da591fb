// The built-in output formats. Each imports its implementation on first use, so that listing them is fast.
import { InputError } from '@relayout/utils';
import type { OutputFormat } from './format.js';

/** Defines a CSV format from a function of `tables.ts`. */
function defineCsvFormat(name: string, createTable: keyof typeof import('./tables.js')): OutputFormat {
  return {
    name,
    hasByteOrderMark: true,
    async createSerializer(context) {
      const [tables, { createCsvSerializer }] = await Promise.all([import('./tables.js'), import('./csv.js')]);
      return createCsvSerializer(tables[createTable](context));
    },
  };
}

const items = defineCsvFormat('items', 'createItemsTable');

const OUTPUT_FORMATS: readonly OutputFormat[] = [
  { name: 'jsonl', createSerializer: () => ({ serialize: (document) => `${JSON.stringify(document)}\n` }) },
  { ...defineCsvFormat('csv', 'createDefaultTable'), extension: '.csv', itemsFormat: items },
  {
    name: 'xlsx',
    extension: '.xlsx',
    createSerializer: async (context) => (await import('./xlsx-rows.js')).createRowSerializer(context),
    render: async (header, records) => (await import('./xlsx.js')).renderWorkbook(header, records),
  },
  defineCsvFormat('entities', 'createEntitiesTable'),
  defineCsvFormat('pairs', 'createPairsTable'),
  items,
  {
    name: 'label-studio',
    showsPageImages: true,
    createSerializer: async (context) => (await import('./label-studio.js')).createLabelStudioSerializer(context),
  },
  {
    name: 'text',
    ignoresWordOrder: true,
    async createSerializer() {
      const { renderDocumentText } = await import('@relayout/layout');
      return { separator: '\f', serialize: (document) => `${renderDocumentText(document)}\n` };
    },
  },
  {
    name: 'markdown',
    extension: '.md',
    ignoresWordOrder: true,
    async createSerializer() {
      const { renderMarkdown } = await import('@relayout/layout');
      return { separator: '\n---\n\n', serialize: (document) => `${renderMarkdown(document)}\n` };
    },
  },
  {
    name: 'chunks',
    ignoresWordOrder: true,
    async createSerializer({ options }) {
      const { chunkDocument } = await import('@relayout/layout');
      // Rejects invalid options before any file is read.
      chunkDocument({ pages: [] }, options);
      return {
        serialize: (document) =>
          chunkDocument(document, options)
            .map((chunk) => `${JSON.stringify(chunk)}\n`)
            .join(''),
      };
    },
  },
  {
    name: 'tables',
    hasByteOrderMark: true,
    createSerializer: async () => ({ serialize: (await import('@relayout/layout')).renderCombinedCsv }),
  },
];

/** Returns the names of the built-in output formats. */
export function listOutputFormats(): string[] {
  return OUTPUT_FORMATS.map(({ name }) => name);
}

/** Resolves a name or an implementation. Without either, the extension of `out` decides, and the default is `jsonl`. */
export function resolveOutputFormat(format?: string | OutputFormat, out?: string): OutputFormat {
  if (typeof format === 'object') return format;
  const inferred = OUTPUT_FORMATS.find(({ extension }) => extension && out?.toLowerCase().endsWith(extension));
  const resolved = OUTPUT_FORMATS.find(({ name }) => name === (format ?? inferred?.name ?? 'jsonl'));
  if (resolved) return resolved;
  throw new InputError(`\`format\` must be one of ${listOutputFormats().join(', ')}, got "${format}"`);
}
