// PHRASES on 10,000 and 100,000 lines: the time it takes, and how soon it answers Ctrl+C.

import { createHardware, Interrupted, keyPress, run } from '../src/conio/index.ts';
import { main } from '../src/games/phrases/main.ts';
import { createRealClock } from '../src/hosts/real-clock.ts';

const SENTENCES = ["  L'informatique   est une science ", "L'été est là.", 'Il  pleut sur Tunis'];
const ROUNDS = 5;

async function machineWith(lines: number) {
  const hardware = createHardware({ clock: createRealClock(setImmediate) });
  const text = Array.from({ length: lines }, (_, i) => `${SENTENCES[i % 3]}\n`).join('');
  await hardware.disk.writeText('LONG.TXT', text);
  return hardware;
}

async function duration(lines: number) {
  const hardware = await machineWith(lines);
  const start = performance.now();
  await run(hardware, main, { args: ['LONG.TXT'] });
  return performance.now() - start;
}

/** Counted from when the key is due, so that it includes the wait for the host's turn. */
async function breakDelay(lines: number, afterMs: number) {
  const hardware = await machineWith(lines);
  const due = performance.now() + afterMs;
  setTimeout(() => hardware.keyboard.push(keyPress('Ctrl+C')), afterMs);
  const outcome = await run(hardware, main, { args: ['LONG.TXT'] }).catch((error) => error);
  if (!(outcome instanceof Interrupted)) throw new Error('PHRASES was not stopped by Ctrl+C.');
  return performance.now() - due;
}

export default async function benchmark() {
  await duration(10_000);
  console.log('| Lines | Median time | Per line, against 10,000 | Longest wait for Ctrl+C |');
  console.log('| --- | --- | --- | --- |');
  let reference: number | undefined;
  for (const lines of [10_000, 100_000]) {
    const times = [];
    for (let i = 0; i < ROUNDS; i++) times.push(await duration(lines));
    times.sort((a, b) => a - b);
    const delays = [];
    for (let i = 0; i < ROUNDS; i++) delays.push(await breakDelay(lines, (times[0] * i) / 10));

    const median = times[ROUNDS >> 1];
    reference ??= median / lines;
    const ratio = (median / lines / reference).toFixed(2);
    const wait = Math.max(...delays).toFixed(0);
    console.log(
      `| ${lines.toLocaleString('en')} | ${median.toFixed(0)} ms | ${ratio} × | ${wait} ms |`,
    );
  }
}
