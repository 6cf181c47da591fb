import type { FieldSpec } from '@relayout/fields';

const STYLE_DESCRIPTIONS = {
  dmy: 'day first',
  mdy: 'month first',
  ymd: 'year first',
  '.': 'a decimal point',
  ',': 'a decimal comma',
};

const KIND_DESCRIPTIONS = { single: '', item: ' of each line item', parts: ', in parts' };

export function formatFieldSpec({ key, type, kind, defaultStyle }: FieldSpec): string {
  const style = defaultStyle ? `, read with ${STYLE_DESCRIPTIONS[defaultStyle.style]} where it is ambiguous` : '';
  return `${key}: ${type}${KIND_DESCRIPTIONS[kind]}${style}`;
}
