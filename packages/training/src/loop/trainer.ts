import { getParameterSpecs } from '@relayout/pipeline';
import { getImageSpec } from '@relayout/processor';
import { referenceLength } from '@relayout/roap-attention';
import { countElements, type HostTensors, openSession, type Placement, type Session } from '@relayout/runtime';
import {
  buildInferencePrograms,
  createObjectives,
  type Example,
  type ModelConfig,
  type Objective,
  windowInputs,
} from '@relayout/tasks';
import { Random } from '@relayout/utils';
import { mapValues } from 'es-toolkit';
import { splitMicroBatches } from '../data/batches.js';
import { type ProcessGroup, SINGLE_PROCESS } from '../distributed/process-group.js';
import {
  type AdamBetas,
  buildUpdateInputs,
  buildUpdateProgram,
  getGradientName,
  getMomentNames,
  type StepSettings,
} from '../optimizer/adamw.js';
import { assignParameterGroups } from '../optimizer/parameter-groups.js';
import { createDropoutPools, sampleDropoutOffsets } from './dropout.js';
import { buildGradientProgram } from './gradient.js';

export interface TrainerOptions {
  placement: Placement;
  /** The number of windows in a micro-batch, including padding windows. See `chooseMaxPackedSequences`. */
  maxPackedSequences: number;
  /** Layer-wise learning rate decay: the embeddings use `learningRate × depthShare`. Default 1. */
  depthShare?: number;
  /** Default `[0.9, 0.999]`. */
  adamBetas?: AdamBetas;
  seed: number;
  /** Default: the objectives of the model's tasks. */
  objectives?: Objective[];
  /** The ranks among which each batch's micro-batches are distributed. Default: this process alone. */
  group?: ProcessGroup;
}

export interface StepResult {
  loss: number;
  /** The unweighted loss terms, and the other values that the objectives log. */
  terms: Record<string, number>;
  /** Before clipping. */
  gradientNorm: number;
}

/** The shapes of the tensors in a checkpoint: the weights and AdamW's moments. */
export function getCheckpointShapes(config: ModelConfig): Record<string, number[]> {
  const specs = Object.entries(getParameterSpecs(config));
  return Object.fromEntries(
    specs.flatMap(([name, { shape }]) => [name, ...getMomentNames(name)].map((key) => [key, shape])),
  );
}

/** A model and its optimizer on an engine. A step's result depends only on the state, the batch and the step index. */
export class Trainer {
  private constructor(
    /** It also runs the inference programs, with the current weights. */
    readonly session: Session,
    private readonly config: ModelConfig,
    private readonly objectives: Objective[],
    private readonly parameterNames: string[],
    readonly options: TrainerOptions,
  ) {}

  /** `state` holds the weights and, when resuming, the moments. The trainer may modify its arrays in place. */
  static async open(config: ModelConfig, state: HostTensors, options: TrainerOptions): Promise<Trainer> {
    const { objectives = createObjectives(config), depthShare = 1 } = options;
    const specs = getParameterSpecs(config);
    const names = Object.keys(specs);
    const shapes = {
      ...getCheckpointShapes(config),
      ...Object.fromEntries(names.map((name) => [getGradientName(name), specs[name].shape])),
    };
    const maxPositions = config.input.maxTokens + (getImageSpec(config)?.positions ?? 0);
    const initialState = {
      ...mapValues(shapes, (shape, name) => state[name] ?? { shape, data: new Float32Array(countElements(shape)) }),
      ...createDropoutPools(config.encoder, maxPositions, options.seed),
    };
    const programs = {
      gradient: buildGradientProgram(config, objectives, names, options.maxPackedSequences),
      update: buildUpdateProgram(assignParameterGroups(names, config, depthShare), options.adamBetas),
      ...buildInferencePrograms(config),
    };
    return new Trainer(
      await openSession(programs, initialState, options.placement),
      config,
      objectives,
      names,
      options,
    );
  }

  /** Takes one optimizer step. If the loss or the gradient is not finite, the weights are not updated. */
  async step(batch: readonly Example[], settings: StepSettings): Promise<StepResult> {
    const { maxPackedSequences, seed, adamBetas, group = SINGLE_PROCESS } = this.options;
    const { roapTolerance } = settings;
    const lengths = batch.map(({ window }) => window.ids.length);
    const batchReferenceLength =
      roapTolerance === undefined ? undefined : referenceLength(lengths, roapTolerance, this.config.input.maxTokens);
    const microBatches = splitMicroBatches(batch, maxPackedSequences);
    const sums: Record<string, number> = {};
    let gradientNorm = 0;
    // A rank without a micro-batch repeats another's to learn the names of the terms, and contributes zeros.
    const isIdle = group.rank >= microBatches.length;
    const firstIndex = group.rank % microBatches.length;
    for (let index = firstIndex; index < microBatches.length; index += group.worldSize) {
      const microBatch = microBatches[index];
      const { squaredNorm, ...terms } = await this.session.run('gradient', {
        ...(await windowInputs(this.config, microBatch.windows, [], batchReferenceLength)),
        ...Object.assign({}, ...this.objectives.map((objective) => objective.buildInputs(microBatch))),
        dropoutOffsets: sampleDropoutOffsets(new Random(seed, settings.step, index)),
        accumulate: { shape: [], data: Float32Array.of(index === firstIndex ? 0 : 1) },
      });
      for (const [name, { data }] of Object.entries(terms)) sums[name] = (sums[name] ?? 0) + data[0];
      gradientNorm = Math.sqrt(squaredNorm.data[0]);
    }
    if (group.worldSize > 1) gradientNorm = await this.allReduceGradients(group, sums, isIdle);

    const { loss, ...terms } = sums;
    const result: StepResult = { loss, terms, gradientNorm };
    if (isFiniteStep(result)) await this.session.run('update', buildUpdateInputs(settings, gradientNorm, adamBetas));
    return result;
  }

  /** Replaces `sums` and the stored gradients with their sums over all ranks, and returns the gradient norm. */
  private async allReduceGradients(
    group: ProcessGroup,
    sums: Record<string, number>,
    isIdle: boolean,
  ): Promise<number> {
    const allReduce = (values: Float32Array): void => group.allReduceSum(isIdle ? values.fill(0) : values);
    const totals = Float32Array.from(Object.values(sums));
    allReduce(totals);
    for (const [i, name] of Object.keys(sums).entries()) sums[name] = totals[i];

    const gradients = await this.readTensors(this.parameterNames.map(getGradientName));
    let squaredNorm = 0;
    for (const { data } of Object.values(gradients)) {
      allReduce(data as Float32Array);
      for (let i = 0; i < data.length; i++) squaredNorm += data[i] * data[i];
    }
    this.session.write(gradients);
    return Math.sqrt(squaredNorm);
  }

  private async readTensors(names: string[]): Promise<HostTensors> {
    const tensors = [...(await this.session.read(names))];
    return Object.fromEntries(names.map((name, i) => [name, tensors[i]]));
  }

  /** Returns the current weights. The next step may modify the arrays. */
  getWeights(): Promise<HostTensors> {
    return this.readTensors(this.parameterNames);
  }
}

export function isFiniteStep({ loss, gradientNorm }: StepResult): boolean {
  return Number.isFinite(loss + gradientNorm);
}
