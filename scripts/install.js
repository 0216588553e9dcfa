// Installs what is missing. It runs before any dependency is there, so it uses Node alone.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a command in the checkout, and ends this process if it fails. */
export function runOrExit(command, args, env = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, ...env },
    // npm is a batch file there.
    shell: process.platform === 'win32' && command === 'npm',
  });
  if (error) console.error(`${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs `npm ci` in `folder`, unless each package of its lockfile is there at the right version. */
export function ensureDependencies(folder = ROOT) {
  const readJson = (...path) => JSON.parse(readFileSync(join(folder, ...path), 'utf8'));
  const installed = ([path, { version, optional }]) =>
    path === '' ||
    optional ||
    (existsSync(join(folder, path, 'package.json')) &&
      readJson(path, 'package.json').version === version);

  if (Object.entries(readJson('package-lock.json').packages).every(installed)) return;
  runOrExit('npm', [
    'ci',
    '--prefix',
    folder,
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
  ]);
}

/** The programs that tests and benchmarks run, with their packages in Debian and in Homebrew. */
const TOOLS = {
  chromium: {
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    apt: ['chromium'],
    brew: ['chromium'],
  },
  fpc: { apt: ['fp-compiler', 'fp-units-rtl', 'binutils'], brew: ['fpc'] },
  'g++': { apt: ['g++'], brew: ['gcc'] },
  git: { apt: ['git'], brew: ['git'] },
  python3: { apt: ['python3'], brew: ['python'] },
  'redis-server': { apt: ['redis-server'], brew: ['redis'] },
};

function findOnPath(commands) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return paths.find((path) => existsSync(path));
}

/** The browser named by `CHROMIUM`, else the first on the path. */
export function findChromium() {
  return process.env.CHROMIUM ?? findOnPath(TOOLS.chromium.commands);
}

export function ensureTools(names = Object.keys(TOOLS)) {
  const missing = names.filter(
    (name) => !(name === 'chromium' ? findChromium() : findOnPath([name])),
  );
  if (missing.length === 0) return;
  console.log(`Installing ${missing.join(', ')}.`);

  if (findOnPath(['apt-get'])) {
    const [command, ...prefix] = process.getuid() === 0 ? ['apt-get'] : ['sudo', 'apt-get'];
    const aptGet = (...args) =>
      runOrExit(command, [...prefix, ...args], { DEBIAN_FRONTEND: 'noninteractive' });
    aptGet('update', '-qq');
    aptGet(
      'install',
      '-y',
      '-qq',
      '--no-install-recommends',
      ...missing.flatMap((name) => TOOLS[name].apt),
    );
  } else if (findOnPath(['brew'])) {
    runOrExit('brew', ['install', ...missing.flatMap((name) => TOOLS[name].brew)]);
  } else {
    console.error(
      'Neither apt-get nor brew is here. Install these, put them on the path, and try again.',
    );
    process.exit(1);
  }
}
