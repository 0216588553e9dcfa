// Run once before the tests of the `bac2017` command: builds it in a folder laid out as the package.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    packageFolder: string;
  }
}

export default function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'bac2017-package-'));
  for (const name of ['bin', 'package.json']) cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(realpathSync('node_modules'), join(folder, 'node_modules'), 'junction');

  for (const [config, output] of [
    ['vite.config.ts', 'dist'],
    ['vite.lib.config.ts', 'lib'],
  ]) {
    const options = ['--logLevel', 'warn', '--config', config, '--outDir', join(folder, output)];
    execFileSync('node', ['node_modules/vite/bin/vite.js', 'build', '--emptyOutDir', ...options], {
      stdio: 'inherit',
      env: { ...process.env, NODE_ENV: 'production' },
    });
  }
  project.provide('packageFolder', folder);
  return () => rmSync(folder, { recursive: true });
}
