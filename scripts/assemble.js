// npm runs this when it installs ReLayout from a git URL. It builds the packages and lays them out in standalone/, as
// they would be installed. The libraries that they need are the root's dependencies, which npm then installs itself.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGES, ROOT, readManifest } from './workspace.js';

const modules = join(ROOT, 'standalone', 'node_modules');
// pnpm runs it too, in every checkout, where there is nothing to do.
if (/\bnpm-cli\.js$/.test(process.env.npm_execpath ?? '')) {
  // npm passes its own flags on, and `--global` would send pnpm elsewhere.
  const { npm_config_global, npm_config_location, npm_config_prefix, npm_config_user_agent, ...env } = process.env;
  const pnpm = (line) =>
    execSync(`npx --yes ${readManifest(ROOT).packageManager} ${line}`, { cwd: ROOT, env, stdio: ['ignore', 2, 2] });
  pnpm('install --frozen-lockfile --ignore-scripts');
  pnpm('build');
  rmSync(modules, { recursive: true, force: true });
  for (const { directory, manifest } of PACKAGES) {
    for (const file of ['package.json', ...manifest.files].filter((name) => existsSync(join(directory, name))))
      cpSync(join(directory, file), join(modules, manifest.name, file), { recursive: true });
  }
}
