import { type Context, createInitialValues, type Initializer } from '@relayout/ops';
import { countElements, dryRun, type HostTensor, type HostTensors, mapValues } from '@relayout/runtime';
import { buildModelParts, type ModelConfig } from '@relayout/tasks';
import { InputError, Random } from '@relayout/utils';

export interface ParameterSpec {
  shape: number[];
  initializer: Initializer;
}

/** Lists a model's parameters by running it on symbolic tensors. */
export function getParameterSpecs(config: ModelConfig): Record<string, ParameterSpec> {
  const specs: Record<string, ParameterSpec> = {};
  dryRun((placeholder) => {
    const context: Context = {
      parameter(name, shape, initializer) {
        specs[name] = { shape, initializer };
        return placeholder(name, { dtype: 'float32', shape });
      },
      dropoutMask: () => undefined,
    };
    for (const { inputs, run } of Object.values(buildModelParts(config)))
      run(
        context,
        mapValues(inputs, (spec, name) => placeholder(name, spec)),
      );
  });
  return specs;
}

function initializeParameter(name: string, { shape, initializer }: ParameterSpec, seed: number): HostTensor {
  // Each parameter has its own random stream, so adding one does not change the others.
  return { shape, data: createInitialValues(shape, initializer, new Random(seed, ...Buffer.from(name))) };
}

/** Repeats the rows of `table` until it has `shape`. */
function tileRows(table: HostTensor, shape: number[]): HostTensor {
  if (table.shape[0] === shape[0]) return table;
  return { shape, data: new Float32Array(countElements(shape)).map((_, i) => table.data[i % table.data.length]) };
}

/** Returns all parameters of `config`: those in `weights`, with position embeddings tiled, and the rest initialized. */
export function completeWeights(config: ModelConfig, weights: HostTensors, seed: number): HostTensors {
  return mapValues(getParameterSpecs(config), (spec, name) =>
    weights[name] ? tileRows(weights[name], spec.shape) : initializeParameter(name, spec, seed),
  );
}

/** Returns the tensor `name` of a weight file, which must be float32 and have `shape`. */
export function requireTensor(tensors: HostTensors, name: string, shape: number[], source: string): HostTensor {
  const tensor = tensors[name];
  if (!tensor) throw new InputError(`${source}: tensor ${name} is missing`);
  if (tensor.shape.join() !== shape.join()) {
    throw new InputError(`${source}: tensor ${name} has shape [${tensor.shape}], but config.json calls for [${shape}]`);
  }
  if (!(tensor.data instanceof Float32Array))
    throw new InputError(`${source}: tensor ${name} has an integer type, expected floats`);
  return tensor;
}
