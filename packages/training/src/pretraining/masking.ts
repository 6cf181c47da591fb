import { type MaskedSequence, maskSequence, type PretrainingSettings } from '@relayout/pretraining-heads';
import { type ModelWindow, maskOrderFeatures, maskTextFeatures } from '@relayout/processor';
import type { Example } from '@relayout/tasks';
import type { Random } from '@relayout/utils';

/** `segments` is empty while 2-TSC is disabled. */
export type MaskedExample = Example & Omit<MaskedSequence, 'ids'>;

/** Masks a window for MLM and 1-LOP, including the geometry features that would leak the targets. */
export function maskWindow(
  window: ModelWindow,
  settings: PretrainingSettings,
  { maskTokenId, isClustering, random }: { maskTokenId: number; isClustering: boolean; random: Random },
): MaskedExample {
  const { ids, mlmTargets, orderTargets, segments } = maskSequence(
    { ids: window.ids, wordIndices: window.words, segmentIndices: window.segments, boxes: window.boxes },
    { ...settings, maskTokenId },
    () => random.next(),
  );
  const positions = window.positions.slice();
  for (const token of orderTargets.tokenIndices) positions[token] = -1;

  const geometry = window.geometry?.slice();
  if (geometry) {
    const getWordIndices = (tokenIndices: number[]): Set<number> =>
      new Set(tokenIndices.map((token) => window.words[token]));
    for (const word of getWordIndices(mlmTargets.tokenIndices)) geometry[word] = maskTextFeatures(geometry[word]);
    for (const word of getWordIndices(orderTargets.tokenIndices)) geometry[word] = maskOrderFeatures(geometry[word]);
  }
  return {
    window: { ...window, ids, positions, geometry },
    mlmTargets,
    orderTargets,
    segments: isClustering ? segments : [],
  };
}
