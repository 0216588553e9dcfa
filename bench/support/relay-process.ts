// A relay alone in its process, so that its memory and its processor time are its own.

import { startServer } from '../../src/hosts/node/server/server.ts';

export interface Usage {
  readonly url: string;
  readonly heapBytes: number;
  readonly residentBytes: number;
  readonly cpuMs: number;
}

// Any folder with an index.html will do: the page is never asked for.
const { url } = await startServer({ site: `${import.meta.dirname}/../floor`, port: 0 });

function report(): void {
  const { user, system } = process.cpuUsage();
  globalThis.gc?.();
  const { heapUsed, rss } = process.memoryUsage();
  const usage: Usage = {
    url,
    heapBytes: heapUsed,
    residentBytes: rss,
    cpuMs: (user + system) / 1000,
  };
  process.send?.(usage);
}

process.on('message', report).on('disconnect', () => process.exit());
report();
