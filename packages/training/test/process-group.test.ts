// Launcher detection, against a mock MPI library. apps/cli/test/mpi.test.ts runs real ranks.
import { afterEach, expect, it, vi } from 'vitest';

const mpi = vi.hoisted(() => ({ file: '', worldSize: 0 }));

vi.mock('koffi', () => ({
  default: {
    load(file) {
      if (file !== mpi.file) throw new Error('no such file');
      return {
        symbol(name) {
          if (file !== 'libmpi.so.40') throw new Error(`no symbol ${name}`);
          return name;
        },
        func: (signature) => (communicator, result) => {
          if (!signature.includes('MPI_Comm_')) return;
          expect(communicator).toBe(file === 'libmpi.so.40' ? 'ompi_mpi_comm_world' : 0x44000000);
          result[0] = signature.includes('size') ? mpi.worldSize : mpi.worldSize - 1;
        },
      };
    },
  },
}));

afterEach(() => vi.unstubAllEnvs());

async function joinWithEnvironment(environment, library = {}) {
  Object.assign(mpi, { file: '', worldSize: 2, ...library });
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  vi.resetModules();
  return (await import('../src/distributed/process-group.js')).joinProcessGroup();
}

it.each([
  [{ OMPI_COMM_WORLD_SIZE: '2' }, 'libmpi.so.40'],
  [{ PMI_SIZE: '2' }, 'libmpich.so.12'],
  [{ PMI_SIZE: '2' }, 'libmpi.so.12'],
  [{ PMIX_RANK: '1', SLURM_STEP_NUM_TASKS: '2' }, 'libmpi.so.40'],
  [{ PMIX_RANK: '1', SLURM_STEP_NUM_TASKS: '2' }, 'libmpi.so.12'],
])('joins the job that %j describes, through %s', async (environment, file) => {
  expect(await joinWithEnvironment(environment, { file })).toMatchObject({ rank: 1, worldSize: 2 });
});

it.each([
  { SLURM_NTASKS: '4', SLURM_PROCID: '0' },
  { PMIX_RANK: '0', SLURM_STEP_NUM_TASKS: '1' },
  { OMPI_COMM_WORLD_SIZE: '1', PMIX_RANK: '0' },
])('loads no library for the single process that %j describes', async (environment) => {
  expect(await joinWithEnvironment(environment)).toMatchObject({ rank: 0, worldSize: 1 });
});

it.each([
  [{ SLURM_STEP_NUM_TASKS: '2' }, {}, 'srun started 2 tasks without MPI support'],
  [{ PMI_SIZE: '2' }, {}, 'cannot load libmpich.so.12'],
  [{ PMIX_RANK: '1', SLURM_STEP_NUM_TASKS: '2' }, { file: 'libmpi.so.40', worldSize: 1 }, 'world size is 1'],
])('refuses to run as independent processes under %j', async (environment, library, message) => {
  await expect(joinWithEnvironment(environment, library)).rejects.toThrow(message);
});
