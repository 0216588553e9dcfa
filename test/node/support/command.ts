import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, inject, onTestFinished } from 'vitest';
import type {} from '../setup.ts';

export interface Options {
  input?: string | Uint8Array;
  cwd?: string;
  env?: Record<string, string>;
}

/** The built `bac2017`, as a program and its first arguments. */
export function builtCommand() {
  return [process.execPath, join(inject('packageFolder'), 'bin', 'bac2017.js')];
}

/** Starts a process, which is killed if it outlives the test. Its input stays open. */
export function startProcess([program, ...args]: string[], { cwd, env }: Options = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, REDIS_URL: '', ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  // A program need not read all of its input.
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(([status]) => ({ ...output, status: status as number }));
  return { child, output, ended };
}

/** Runs a process to its end, with no terminal. Gives `stdout`, `stderr` and `status`. */
export function runProcess(command: string[], options: Options = {}) {
  const { child, ended } = startProcess(command, options);
  child.stdin.end(options.input);
  return ended;
}

export function bac2017(args: string[], options?: Options) {
  return runProcess([...builtCommand(), ...args], options);
}

/** Starts a server on a free port, and waits for its address. */
export async function serve(options: Options = {}, command = [...builtCommand(), '--port', '0']) {
  const server = startProcess(command, options);
  const { child, output } = server;
  const settled = () => output.stdout.includes('Ctrl+C') || child.exitCode !== null;
  await expect.poll(settled, { timeout: 300_000 }).toBe(true);
  expect(child.exitCode, output.stderr).toBeNull();
  return { ...server, url: /prêt : (\S+)/.exec(output.stdout)![1] };
}
