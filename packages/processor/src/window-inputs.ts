// Converts token windows to the encoder's input tensors.
import { BACKBONES } from '@relayout/backbones';
import { roapInputSpecs, roapInputs } from '@relayout/roap-attention';
import { getBackboneConfig, getImageSpec, getRoapConfig, type ProcessorConfig } from './config.js';
import { buildGeometryInputs, GEOMETRY_SPECS } from './geometry/attention-buckets.js';
import { getPackedTokenIndices, packInputs, packSpecs } from './packing.js';
import type { ModelWindow } from './process.js';
import type { InputSpecs, InputTensors } from './tensors.js';

/** The properties of a window that the encoder reads. */
export type WindowData = Omit<ModelWindow, 'starts' | 'owned'>;

export interface EncoderInputOptions {
  /** TT-Prior's reference length (default: each window's own length). */
  referenceLength?: number;
  /** Decodes an image file to RGB bytes of the given size. Required by backbones with an image input. */
  loadPixels?(path: string, width: number, height: number): Promise<Uint8Array>;
}

/** Creates a window that fills an unused sequence of a packed batch. Its hidden states are never read. */
export function createPaddingWindow(length: number): WindowData {
  const zeros = new Int32Array(length);
  const unset = new Int32Array(length).fill(-1);
  return {
    ids: zeros,
    positions: zeros,
    boxes: new Int32Array(4 * length),
    words: unset,
    segments: unset,
    ranks: unset,
  };
}

/** Returns the input signature of one window of any length. */
export function getWindowSpec(config: ProcessorConfig): InputSpecs {
  const image = getImageSpec(config);
  const roap = getRoapConfig(config);
  return {
    ids: { dtype: 'int32', shape: ['tokens'] },
    positions: { dtype: 'int32', shape: ['tokens'] },
    boxes: { dtype: 'int32', shape: ['tokens', 4] },
    ...(image && { pixels: { dtype: 'float32', shape: [image.side, image.side, 3] } }),
    ...BACKBONES[config.backbone].segmentInputs?.specs(getBackboneConfig(config)),
    ...(config.input.positionMask && { positionMask: { dtype: 'float32', shape: ['tokens', 1] } }),
    ...(config.geometry && GEOMETRY_SPECS),
    ...(roap && roapInputSpecs(roap, 'tokens')),
  };
}

/** Returns the input signature of `sequenceCount` packed windows. `rows` selects the tokens to output. */
export function getPackedWindowSpecs(config: ProcessorConfig, sequenceCount: number): InputSpecs {
  return { rows: { dtype: 'int32', shape: ['words'] }, ...packSpecs(getWindowSpec(config), sequenceCount) };
}

async function buildPixelInput(
  { image }: WindowData,
  side: number,
  { loadPixels }: EncoderInputOptions,
): Promise<InputTensors[string]> {
  const data = new Float32Array(3 * side ** 2);
  if (image) {
    if (!loadPixels) throw new TypeError('loadPixels is required for a backbone with an image input');
    data.set(await loadPixels(image, side, side));
  }
  return { shape: [side, side, 3], data };
}

async function buildWindowTensors(
  config: ProcessorConfig,
  window: WindowData,
  options: EncoderInputOptions,
): Promise<InputTensors> {
  const image = getImageSpec(config);
  const roap = getRoapConfig(config);
  const { length } = window.ids;
  return {
    ids: { shape: [length], data: window.ids },
    positions: { shape: [length], data: window.positions.map((position) => Math.max(0, position)) },
    ...(config.input.positionMask && {
      positionMask: {
        shape: [length, 1],
        data: Float32Array.from(window.positions, (position) => Number(position < 0)),
      },
    }),
    boxes: { shape: [length, 4], data: window.boxes },
    ...(image && { pixels: await buildPixelInput(window, image.side, options) }),
    ...BACKBONES[config.backbone].segmentInputs?.values(getBackboneConfig(config), window),
    ...(config.geometry && buildGeometryInputs(Array.from(window.words, (word) => window.geometry?.[word]))),
    ...(roap && roapInputs(roap, window.ranks as Int32Array, options.referenceLength)),
  };
}

/**
 * Builds the tensors that `getPackedWindowSpecs` describes.
 *
 * @param outputTokens For each window, the indices of the tokens whose hidden states the encoder outputs.
 */
export async function buildEncoderInputs(
  config: ProcessorConfig,
  windows: readonly WindowData[],
  outputTokens: readonly number[][],
  options: EncoderInputOptions = {},
): Promise<InputTensors> {
  const tensors = await Promise.all(windows.map((window) => buildWindowTensors(config, window, options)));
  const rows = Int32Array.from(getPackedTokenIndices(windows, outputTokens).flat());
  return { ...packInputs(tensors), rows: { shape: [rows.length], data: rows } };
}
