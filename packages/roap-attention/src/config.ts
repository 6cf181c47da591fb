export interface RoapSettings {
  /** The number of initial layers that RO-RPB biases. 0 disables it. */
  orderLayers: number;
  /** The number of final layers that TT-Prior biases. 0 disables it. */
  priorLayers: number;
  /** Ascending sequence lengths. TT-Prior has one network for each. */
  lengthBuckets: number[];
}

/** The paper's settings for FUNSD. */
export const ROAP_DEFAULTS: RoapSettings = {
  orderLayers: 6,
  priorLayers: 8,
  lengthBuckets: [128, 192, 256, 320, 384, 512],
};

/** The settings, and the encoder's number of layers and of attention heads. */
export interface RoapConfig extends RoapSettings {
  layers: number;
  heads: number;
}

/** A parameter's shape, and the range of its uniform initialization. */
export interface RoapParameter {
  shape: number[];
  range: [low: number, high: number];
}

/** A tensor's shape and values in host memory. */
export interface TensorData {
  shape: number[];
  data: Float32Array | Int32Array;
}
