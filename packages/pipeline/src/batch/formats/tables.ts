// Results as rows and columns, for CSV and XLSX.
import type { Document, DocumentPart, Field } from '@relayout/document';
import { type FieldSpec, splitSpecs } from '@relayout/fields';
import { InputError } from '@relayout/utils';
import type { FormatContext } from './format.js';
import { listRegions } from './regions.js';

export type Cell = string | number | boolean | null | undefined;

export interface Column {
  name: string;
  /** Whether the cells are dates, as `YYYY-MM-DD`. */
  isDate?: boolean;
}

export interface ResultTable {
  /** The name of its worksheet. */
  name: string;
  columns: Column[];
  getRows(document: Document): Cell[][];
}

const BOX_COLUMNS = ['x0', 'y0', 'x1', 'y1'];

const createColumns = (...names: string[]): Column[] => names.map((name) => ({ name }));

/** Returns the documents in a file: its `documents`, or else the whole file as one. */
function listParts({ documents, pages, fields = [], items, checks }: Document): DocumentPart[] {
  return documents ?? [{ pages: [...pages.keys()], fields, items, checks }];
}

/** A row for each entity. Each page's other words follow, a row for each line, so that no text is lost. */
export function createEntitiesTable(): ResultTable {
  return {
    name: 'entities',
    columns: createColumns('source', 'page', 'id', 'label', 'text', 'score', 'linked_to', ...BOX_COLUMNS),
    getRows(document) {
      const linksBySource = Map.groupBy(document.links ?? [], ({ from }) => from);
      return listRegions(document).flatMap((regions, pageIndex) =>
        regions.map(({ text, box, entity }) => {
          const linkedIds = entity && linksBySource.get(entity.id)?.map(({ to }) => to);
          return [
            document.source,
            pageIndex,
            entity?.id,
            entity?.label,
            text,
            entity?.score,
            linkedIds?.join(' '),
            ...box,
          ];
        }),
      );
    },
  };
}

/** A row for each key-value pair or named field. */
export function createPairsTable(): ResultTable {
  return {
    name: 'pairs',
    columns: createColumns('source', 'page', 'key', 'value', 'score'),
    getRows: (document) =>
      listParts(document).flatMap(({ fields }) =>
        fields.map(({ page, key, value, score }) => [document.source, page, key, value, score]),
      ),
  };
}

/** A column for each property of each field. `listRecords` returns the fields of each row of one document. */
function createFieldTable(
  name: string,
  specs: readonly FieldSpec[],
  partColumns: Record<string, (part: DocumentPart) => Cell>,
  listRecords: (part: DocumentPart) => Field[][],
): ResultTable {
  const fieldColumns = specs.flatMap(({ key, type }) => {
    const isParsed = type === 'date' || type === 'amount';
    const properties = isParsed ? (['value', 'text', 'readings', 'score'] as const) : (['value', 'score'] as const);
    return properties.map((property) => ({ key, property, isDate: type === 'date' && property === 'value' }));
  });
  const getCells = (fields: Field[]): Cell[] =>
    fieldColumns.map(({ key, property }) => {
      const cell = fields.find((field) => field.key === key)?.[property];
      return Array.isArray(cell) ? cell.join(' or ') : cell;
    });
  return {
    name,
    columns: [
      ...createColumns('source', ...Object.keys(partColumns)),
      ...fieldColumns.map(({ key, property, isDate }) => ({
        name: property === 'value' ? key : `${key}_${property}`,
        isDate,
      })),
    ],
    getRows: (document) =>
      listParts(document).flatMap((part) => {
        const partCells = Object.values(partColumns).map((getCell) => getCell(part));
        return listRecords(part).map((fields) => [document.source, ...partCells, ...getCells(fields)]);
      }),
  };
}

/** Page numbers as a viewer shows them. A spreadsheet would read the range `1-2` as a date. */
const formatPages = ({ pages }: DocumentPart): string => pages.map((index) => index + 1).join(' ');

const formatFailedChecks = ({ checks = [] }: DocumentPart): string =>
  [...new Set(checks.flatMap(({ name, passed }) => (passed ? [] : name)))].join('; ');

/** A row for each document if the model has named fields, and otherwise the entities. */
export function createDefaultTable({ model }: FormatContext): ResultTable {
  if (!model?.fields) return createEntitiesTable();
  const partColumns = { ...(model.hasChecks && { pages: formatPages, failed_checks: formatFailedChecks }) };
  return createFieldTable('documents', splitSpecs(model.fields).singles, partColumns, ({ fields }) => [fields]);
}

/** A row for each line item. */
export function createItemsTable({ model }: FormatContext): ResultTable {
  const { columns } = splitSpecs(model?.fields ?? []);
  if (columns.length === 0) throw new InputError('the format "items" needs a model that was trained on line items');
  const partColumns = { ...(model?.hasChecks && { pages: formatPages }) };
  return createFieldTable('items', columns, partColumns, ({ items = [] }) => items);
}
