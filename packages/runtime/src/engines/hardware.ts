import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** Whether the CPU has bfloat16 matrix instructions. Detected on Linux only. */
export function cpuSupportsBfloat16(): boolean {
  return existsSync('/proc/cpuinfo') && /^flags.*\b(avx512|amx)_bf16\b/m.test(readFileSync('/proc/cpuinfo', 'utf8'));
}

/** Whether every NVIDIA GPU supports bfloat16, which needs compute capability 8.0 (Ampere) or later. */
export function gpuSupportsBfloat16(): boolean {
  const { status, stdout } = spawnSync('nvidia-smi', ['--query-gpu=compute_cap', '--format=csv,noheader']);
  return (
    status === 0 &&
    `${stdout}`
      .trim()
      .split('\n')
      .every((capability) => Number(capability) >= 8)
  );
}
