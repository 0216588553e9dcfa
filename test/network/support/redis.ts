import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A real Redis of the test's own, which keeps nothing on disk. Gives its URL. */
export async function startRedis() {
  const port = await freePort();
  const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '']);
  onTestFinished(() => void redis.kill('SIGKILL'));
  let log = '';
  redis.stdout.on('data', (text) => (log += text));
  await expect.poll(() => log).toContain('Ready to accept connections');
  return `redis://127.0.0.1:${port}`;
}
