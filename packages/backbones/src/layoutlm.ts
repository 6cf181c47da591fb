// LayoutLM (Xu et al., 2020): BERT with six box embeddings, each of the full hidden size, added to its embeddings.
import {
  applyEncoder,
  type Backbone,
  concatWindows,
  embedTokens,
  getWindowSpan,
  lookupBoxEmbeddings,
} from '@relayout/relayout-model';
import type { BackboneEntry } from './backbone.js';

const encode: Backbone = (context, config, windows) => {
  const tokens = concatWindows(windows);
  const layout = lookupBoxEmbeddings(context, tokens.boxes, config.hiddenSize, config.hiddenSize);
  return applyEncoder(context, config, embedTokens(context, config, tokens, layout), windows.map(getWindowSpan));
};

export const layoutLm: BackboneEntry = {
  name: 'layoutlm',
  encode,
  separatorBox: 1000,
  transformers: { modelTypes: { layoutlm: { positionsAfterPadding: false } } },
};
