import type { PreparedPage } from '@relayout/processor';
import { TOKEN_EMBEDDINGS_NAME } from '@relayout/relayout-model';
import { type HostTensor, type HostTensors, hostTensor } from '@relayout/runtime';
import type { ModelConfig } from '@relayout/tasks';

/**
 * The tokens that occur in a dataset, renumbered from 0. The embedding of any other token has a zero gradient, so AdamW
 * only decays it. Training only the used rows is therefore exact, and saves most of the largest parameter's cost.
 */
export class UsedVocabulary {
  private readonly ids: Int32Array;
  private readonly rowByTokenId: Map<number, number>;

  /** `table` is the whole token table before training. `extraIds` are kept even if no page contains them. */
  constructor(
    pages: readonly PreparedPage[],
    private readonly table: HostTensor,
    extraIds: readonly number[],
  ) {
    const used = new Set(extraIds);
    for (const { windows } of pages) for (const { ids } of windows) for (const id of ids) used.add(id);
    this.ids = Int32Array.from(used).sort();
    this.rowByTokenId = new Map([...this.ids].map((id, row) => [id, row]));
  }

  shrinkConfig(config: ModelConfig): ModelConfig {
    return { ...config, encoder: { ...config.encoder, vocabularySize: this.ids.length } };
  }

  shrinkPage(page: PreparedPage): PreparedPage {
    const getRow = (id: number): number => this.rowByTokenId.get(id) as number;
    return { ...page, windows: page.windows.map((window) => ({ ...window, ids: window.ids.map(getRow) })) };
  }

  shrinkWeights(weights: HostTensors): HostTensors {
    const hiddenSize = this.table.shape[1];
    const rows = new Float32Array(this.ids.length * hiddenSize);
    for (const [row, id] of this.ids.entries())
      rows.set(this.table.data.subarray(id * hiddenSize, (id + 1) * hiddenSize), row * hiddenSize);
    return { ...weights, [TOKEN_EMBEDDINGS_NAME]: hostTensor(rows, hiddenSize) };
  }

  /** `decay` is the product of every step's weight decay so far. */
  expandWeights(weights: HostTensors, decay: number): HostTensors {
    const hiddenSize = this.table.shape[1];
    const data = new Float32Array(this.table.data);
    for (let i = 0; i < data.length; i++) data[i] *= decay;
    const rows = weights[TOKEN_EMBEDDINGS_NAME].data;
    for (const [row, id] of this.ids.entries())
      data.set(rows.subarray(row * hiddenSize, (row + 1) * hiddenSize), id * hiddenSize);
    return { ...weights, [TOKEN_EMBEDDINGS_NAME]: hostTensor(data, hiddenSize) };
  }
}
