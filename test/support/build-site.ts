// Run once before the browser tests: builds the site and serves it under a sub-path.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    /** The site on a plain static host, with no relay. */
    siteUrl: string;
    siteFolder: string;
  }
}

export default async function setup(project: TestProject) {
  const root = mkdtempSync(join(tmpdir(), 'bac2017-site-'));
  const siteFolder = join(root, 'classe', 'bac');
  execFileSync(
    'node',
    [
      'node_modules/vite/bin/vite.js',
      'build',
      '--logLevel',
      'warn',
      '--outDir',
      siteFolder,
      '--emptyOutDir',
    ],
    {
      stdio: 'inherit',
      env: { ...process.env, NODE_ENV: 'production' },
    },
  );

  const server = createServer(sirv(root));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  project.provide(
    'siteUrl',
    `http://127.0.0.1:${(server.address() as AddressInfo).port}/classe/bac/`,
  );
  project.provide('siteFolder', siteFolder);

  return () => {
    server.closeAllConnections();
    server.close();
    rmSync(root, { recursive: true });
  };
}
