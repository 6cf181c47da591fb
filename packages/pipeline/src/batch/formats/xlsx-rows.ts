// A workbook cannot be appended to, so a job stores rows as JSON lines, from which xlsx.ts builds the workbook.
import { InputError } from '@relayout/utils';
import type { FormatContext, Serializer } from './format.js';
import { createDefaultTable, createItemsTable, createPairsTable, type ResultTable } from './tables.js';

/** Excel's limit. */
const MAX_CELL_LENGTH = 32_767;

function createTables(context: FormatContext): ResultTable[] {
  const { model } = context;
  const table = createDefaultTable(context);
  if (model && !model.fields) return [createPairsTable(), table];
  return model?.fields?.some(({ kind }) => kind === 'item') ? [table, createItemsTable(context)] : [table];
}

/** The header lists the worksheets with their columns. A record has one input's rows for each worksheet. */
export function createRowSerializer(context: FormatContext): Serializer {
  const tables = createTables(context);
  return {
    header: `${JSON.stringify(tables.map(({ name, columns }) => ({ name, columns })))}\n`,
    serialize(document) {
      const rows = tables.map(({ getRows }) => getRows(document));
      if (rows.flat(2).some((cell) => typeof cell === 'string' && cell.length > MAX_CELL_LENGTH))
        throw new InputError(`a value exceeds the XLSX limit of ${MAX_CELL_LENGTH} characters for one cell`);
      return `${JSON.stringify(rows)}\n`;
    },
  };
}
