// EDIT: from a key to the drawn cells, in large files against a small one.

import { createHardware, keyPress, run } from '../src/conio/index.ts';
import { main } from '../src/editor/main.ts';
import { createRealClock } from '../src/hosts/real-clock.ts';

const MEGABYTE = 1_000_000;
const KEYS = 300;
const FRAME_MS = 1000 / 60;
const LINE = "  if mot[i] = 'é' then masque[i] := lettre; { trouvée }\n";

const filled = (piece: string, length: number) => piece.repeat(Math.ceil(length / piece.length));

const FILES = [
  ['2 KB of Pascal', 'A.PAS', filled(LINE, 2000)],
  ['1 MB of Pascal', 'A.PAS', filled(LINE, MEGABYTE)],
  ['1 MB on one line', 'A.TXT', filled("L'été est là. ", MEGABYTE)],
  ['1 MB on one line, with tabs', 'A.TXT', filled("L'été\test là. ", MEGABYTE)],
];

/** Types at the end of the text, where lines and columns cost most to find. The disk is in memory. */
async function measure(name: string, text: string) {
  const hardware = createHardware({ clock: createRealClock(setImmediate) });
  const { disk, keyboard, screen } = hardware;
  const timed = async (key: string) => {
    const start = performance.now();
    keyboard.push(keyPress(key));
    await keyboard.idle();
    return performance.now() - start;
  };
  await disk.writeText(name, text);
  const exit = run(hardware, main, { args: [name] });
  const opening = await timed('Ctrl+End');

  const times = [];
  for (let i = 0; i < KEYS; i++) times.push(await timed(i % 5 === 4 ? 'Backspace' : 'x'));
  if (!screen.rows().some((row) => row.includes('xxx'))) throw new Error('Nothing was typed.');
  keyboard.type('\x11n');
  await exit;
  times.sort((a, b) => a - b);
  return { opening, median: times[KEYS >> 1], p95: times[Math.floor(KEYS * 0.95)] };
}

export default async function benchmark() {
  await measure('A.PAS', filled(LINE, 2000));
  console.log(
    '| File | Open and go to the end | Key, median | Against 2 KB | Key, 95th percentile |',
  );
  console.log('| --- | --- | --- | --- | --- |');
  let reference: number | undefined;
  for (const [label, name, text] of FILES) {
    const { opening, median, p95 } = await measure(name, text);
    reference ??= median;
    const cells = [
      label,
      `${opening.toFixed(0)} ms`,
      `${median.toFixed(2)} ms`,
      `${(median / reference).toFixed(1)} ×`,
      `${(p95 / FRAME_MS).toFixed(2)} frame`,
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
