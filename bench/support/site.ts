// Builds pages and serves them, gzipped, over a link of a given speed.

import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { build, type InlineConfig } from 'vite';

export interface Link {
  bitsPerSecond: number;
  msPerRequest: number;
}

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};
const PACKET_BYTES = 4096;

/** Builds the app, or what `config` says, into a folder that goes when the process ends. */
export async function buildSite(config: InlineConfig = {}) {
  const outDir = mkdtempSync(join(tmpdir(), 'bac2017-bench-'));
  process.on('exit', () => rmSync(outDir, { recursive: true }));
  await build({
    ...config,
    logLevel: 'error',
    build: { ...config.build, outDir, emptyOutDir: true },
  });
  return outDir;
}

const compressed = new Map<string, Buffer>();

export type Site = Awaited<ReturnType<typeof serve>>;

/** The link is slowed here and not in the browser, whose throttling misses workers' requests. */
export async function serve(folder: string, link?: Link) {
  let bytesAsked = 0;
  let linkFreeAt = 0;

  const server = createServer((request, response) => {
    const path = join(
      folder,
      new URL(request.url!, 'http://site').pathname.replace(/\/$/, '/index.html'),
    );
    if (!existsSync(path) || !statSync(path).isFile()) return void response.writeHead(404).end();
    if (!compressed.has(path)) compressed.set(path, gzipSync(readFileSync(path), { level: 9 }));
    const body = compressed.get(path)!;
    bytesAsked += body.length;
    response.writeHead(200, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      'content-encoding': 'gzip',
      'content-length': body.length,
      'cache-control': 'max-age=3600',
    });
    if (link)
      void trickle(body, link, (packet) => response.write(packet)).then(() => response.end());
    else response.end(body);
  });

  /** All responses share the link, a packet at a time. */
  async function trickle(
    body: Buffer,
    { bitsPerSecond, msPerRequest }: Link,
    send: (packet: Buffer) => void,
  ) {
    await sleep(msPerRequest);
    linkFreeAt = Math.max(linkFreeAt, performance.now());
    for (let start = 0; start < body.length; start += PACKET_BYTES) {
      const packet = body.subarray(start, start + PACKET_BYTES);
      linkFreeAt += (packet.length * 8000) / bitsPerSecond;
      await sleep(Math.max(0, linkFreeAt - performance.now()));
      send(packet);
    }
  }

  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    bytesAsked: () => bytesAsked,
    close: () => server.close().closeAllConnections(),
  };
}
