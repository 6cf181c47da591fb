/** Maps parameter name patterns to checkpoint tensor names. Several tensors are concatenated along axis 0. */
export type NameTable = [RegExp, ...string[]][];

/** Names of encoder layers, given a pattern for our parameters' prefix and the prefix of the checkpoint's modules. */
export function buildLayerNames(parameterPrefix: string, modulePrefix: string): NameTable {
  const buildRow = (name: string, ...sources: string[]): NameTable[number] => [
    new RegExp(`^${parameterPrefix}layers\\.(\\d+)\\.${name}\\.`),
    ...sources.map((source) => `encoder.layer.$1.${source}.`),
  ];
  return [
    buildRow('attention.qkv', ...['query', 'key', 'value'].map((part) => `attention.self.${modulePrefix}${part}`)),
    buildRow('attention.output', `attention.${modulePrefix}output.dense`),
    buildRow('attention.norm', `attention.${modulePrefix}output.LayerNorm`),
    buildRow('feedForward.input', `${modulePrefix}intermediate.dense`),
    buildRow('feedForward.output', `${modulePrefix}output.dense`),
    buildRow('feedForward.norm', `${modulePrefix}output.LayerNorm`),
  ];
}

const BERT_NAMES: NameTable = [
  [/^embeddings\.token$/, 'embeddings.word_embeddings.weight'],
  [/^embeddings\.position$/, 'embeddings.position_embeddings.weight'],
  [/^embeddings\.type$/, 'embeddings.token_type_embeddings.weight'],
  [/^embeddings\.norm\./, 'embeddings.LayerNorm.'],
  [/^embeddings\.layout\.(\w)\w*$/, 'embeddings.$1_position_embeddings.weight'],
  ...buildLayerNames('', ''),
  [/^head\.entities\./, 'classifier.'],
];

/** The checkpoint tensors that make up the parameter `name`. `backboneNames` takes precedence over BERT's names. */
export function buildCheckpointNames(name: string, backboneNames: NameTable = []): string[] {
  const [pattern, ...sources] = [...backboneNames, ...BERT_NAMES].find(([candidate]) => candidate.test(name)) ?? [];
  return pattern ? sources.map((source) => name.replace(pattern, source)) : [];
}
