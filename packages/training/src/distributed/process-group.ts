// Data parallelism over MPI. The only collective operation is an all-reduce sum.
import { InputError } from '@relayout/utils';

export interface ProcessGroup {
  /** From 0. Only rank 0 writes files and emits events. */
  rank: number;
  worldSize: number;
  /** Replaces `values` with their sum over all ranks. Blocks until every rank has called it. */
  allReduceSum(values: Float32Array): void;
}

export const SINGLE_PROCESS: ProcessGroup = { rank: 0, worldSize: 1, allReduceSum: () => {} };

const OPEN_MPI_LIBRARIES = ['libmpi.so.40'];
/** Debian's name, then that of MPICH's own build and of Intel MPI. */
const MPICH_LIBRARIES = ['libmpich.so.12', 'libmpi.so.12'];

/** The MPICH ABI has integer constants where Open MPI has the addresses of symbols. */
const MPICH_ABI = { handleType: 'int', commWorld: 0x44000000, float: 0x4c00040a, sum: 0x58000003, inPlace: -1 };

type Koffi = typeof import('koffi');
type Library = ReturnType<Koffi['load']>;

interface Launch {
  /** The MPI libraries that the launcher supports, in order of preference. */
  libraries: string[];
  /** The number of processes, if the launcher states it. */
  worldSize?: number;
}

/** Identifies the launcher from its environment variables. Returns undefined for a single process. */
function detectLaunch(env: NodeJS.ProcessEnv): Launch | undefined {
  const createLaunch = (libraries: string[], size?: string): Launch | undefined =>
    Number(size) <= 1 ? undefined : { libraries, worldSize: Number(size) || undefined };
  if (env.OMPI_COMM_WORLD_SIZE) return createLaunch(OPEN_MPI_LIBRARIES, env.OMPI_COMM_WORLD_SIZE);
  if (env.PMI_SIZE) return createLaunch([...MPICH_LIBRARIES, ...OPEN_MPI_LIBRARIES], env.PMI_SIZE);
  // Only srun sets SLURM_STEP_NUM_TASKS. SLURM_NTASKS is also set in a batch script, which is one process.
  if (env.PMIX_RANK) return createLaunch([...OPEN_MPI_LIBRARIES, ...MPICH_LIBRARIES], env.SLURM_STEP_NUM_TASKS);
  if (Number(env.SLURM_STEP_NUM_TASKS) > 1) {
    throw new InputError(
      `srun started ${env.SLURM_STEP_NUM_TASKS} tasks without MPI support; use srun --mpi=pmix, srun --mpi=pmi2 or mpirun`,
    );
  }
  return undefined;
}

async function loadLibrary(files: string[]): Promise<{ file: string; library: Library }> {
  const { default: koffi } = await import('koffi');
  const errors: string[] = [];
  for (const file of files) {
    try {
      return { file, library: koffi.load(file, { global: true }) };
    } catch (error) {
      errors.push((error as Error).message);
    }
  }
  throw new InputError(`cannot load ${files.join(' or ')} (${errors[0]}); set RELAYOUT_MPI to your MPI library`);
}

function getAbi(library: Library): Record<keyof typeof MPICH_ABI, unknown> {
  const getSymbol = (name: string): unknown => library.symbol(`ompi_mpi_${name}`, 'char');
  try {
    const commWorld = getSymbol('comm_world');
    return { handleType: 'void *', commWorld, float: getSymbol('float'), sum: getSymbol('op_sum'), inPlace: 1 };
  } catch {
    return MPICH_ABI;
  }
}

async function initializeMpi(launch: Launch): Promise<ProcessGroup> {
  const { RELAYOUT_MPI } = process.env;
  const { file, library } = await loadLibrary(RELAYOUT_MPI ? [RELAYOUT_MPI] : launch.libraries);
  const { handleType, commWorld, float, sum, inPlace } = getAbi(library);
  // MPI's default error handler aborts the job, so return codes need no check.
  library.func('int MPI_Init(void *, void *)')(null, null);
  const [rank, worldSize] = ['rank', 'size'].map((name) => {
    const result = new Int32Array(1);
    library.func(`int MPI_Comm_${name}(${handleType}, int *)`)(commWorld, result);
    return result[0];
  });
  // A library that cannot communicate with the launcher initializes every process as rank 0 of 1.
  if (launch.worldSize && worldSize !== launch.worldSize) {
    throw new InputError(
      `${file}: world size is ${worldSize}, but the launcher started ${launch.worldSize} processes; set RELAYOUT_MPI to the launcher's MPI library`,
    );
  }
  // A rank that fails exits without finalizing, which makes the launcher terminate the others.
  process.on('exit', (status) => status === 0 && library.func('int MPI_Finalize()')());
  const allReduce = library.func(
    `int MPI_Allreduce(intptr_t, float *, int, ${handleType}, ${handleType}, ${handleType})`,
  );
  return {
    rank,
    worldSize,
    allReduceSum: (values) => allReduce(inPlace, values, values.length, float, sum, commWorld),
  };
}

let mpiGroup: Promise<ProcessGroup> | undefined;

/** Joins the MPI job that started this process. Without one, it loads nothing and returns `SINGLE_PROCESS`. */
export async function joinProcessGroup(): Promise<ProcessGroup> {
  const launch = detectLaunch(process.env);
  if (!launch) return SINGLE_PROCESS;
  mpiGroup ??= initializeMpi(launch);
  return mpiGroup;
}

/** Returns true on every rank if `value` is true on any. */
export function allReduceAny(group: ProcessGroup, value: boolean): boolean {
  const count = Float32Array.of(Number(value));
  group.allReduceSum(count);
  return count[0] > 0;
}

export function waitForAllRanks(group: ProcessGroup): void {
  allReduceAny(group, true);
}
