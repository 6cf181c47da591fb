import * as tf from '@tensorflow/tfjs-core';
import { countElements, isDynamic } from './graph.js';

/**
 * TensorFlow.js's gradients of Sum and Mean fill a host array of the input's size with ones, which is impossible at a
 * symbolic size. These broadcast instead, and give the same values.
 */
const TRACEABLE_GRADIENTS = ['Sum', 'Mean'].map(
  (kernelName): tf.GradConfig => ({
    kernelName,
    inputsToSave: ['x'],
    gradFunc: (dy, [x], attributes) => ({
      x: () => {
        const axes = tf.util.parseAxisParam(attributes.axis as number[], x.shape);
        const reducedShape = x.shape.map((size, axis) => (axes.includes(axis) ? 1 : size));
        const count = kernelName === 'Mean' ? countElements(axes.map((axis) => x.shape[axis])) : 1;
        if (isDynamic(count)) {
          throw new Error('The gradient of a mean over a dynamic dimension cannot be traced; use a weighted sum.');
        }
        return tf.broadcastTo(tf.reshape(tf.div(dy as tf.Tensor, count), reducedShape), x.shape);
      },
    }),
  }),
);

/**
 * Runs the synchronous `action` with the traceable gradients registered. The gradient registry is shared with the host
 * application, so the previous entries are restored afterward.
 */
export function withTraceableGradients<T>(action: () => T): T {
  const previous = new Map(TRACEABLE_GRADIENTS.map(({ kernelName }) => [kernelName, tf.getGradient(kernelName)]));
  for (const config of TRACEABLE_GRADIENTS) tf.registerGradient(config);
  try {
    return action();
  } finally {
    for (const [kernelName, config] of previous) {
      if (config) tf.registerGradient(config);
      else tf.unregisterGradient(kernelName);
    }
  }
}
