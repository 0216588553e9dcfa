// The page's heap over an hour of TETRIS, played at random with the clocks running 60 times faster.

import { printTable } from './support/report.ts';
import { buildSite } from './support/site.ts';
import { type Visit, visit } from './support/visit.ts';

const FAST_CLOCKS = `
  const [now, after] = [performance.now.bind(performance), setTimeout];
  performance.now = () => now() * 60;
  window.setTimeout = (callback, ms = 0) => after(callback, ms / 60);`;

/** Four keys a second, and a new game after each loss. Gives the number of games lost. */
function play({ page }: Visit, minutes: number) {
  return page.evaluate(
    async (keyCount) => {
      const moves = [
        'ArrowLeft',
        'ArrowLeft',
        'ArrowRight',
        'ArrowRight',
        'ArrowUp',
        'ArrowDown',
        ' ',
      ];
      let games = 0;
      for (let i = 0; i < keyCount; i++) {
        const screen = window.bac2017.screen().join();
        const lost = screen.includes('Partie perdue');
        const key = screen.includes('Votre nom')
          ? 'Enter'
          : lost
            ? 'j'
            : moves[Math.floor(Math.random() * moves.length)];
        if (key === 'j') games++;
        for (const type of ['keydown', 'keyup'])
          document.activeElement!.dispatchEvent(
            new KeyboardEvent(type, { key, code: key, bubbles: true }),
          );
        await new Promise((resolve) => setTimeout(resolve, 250));
      }
      return games;
    },
    minutes * 60 * 4,
  );
}

export default async function () {
  const rows = await visit(
    await buildSite(),
    { query: '?run=TETRIS', script: FAST_CLOCKS },
    async (opened) => {
      const samples: (string | number)[][] = [];
      let [games, first] = [0, 0];
      await opened.page.keyboard.press('j');
      for (let minutes = 15; minutes <= 60; minutes += 15) {
        games += await play(opened, 15);
        await opened.devtools.send('HeapProfiler.collectGarbage');
        const { usedSize } = await opened.devtools.send('Runtime.getHeapUsage');
        const { nodes } = await opened.devtools.send('Memory.getDOMCounters');
        first ||= usedSize;
        samples.push([
          minutes,
          games,
          `${(usedSize / 1e6).toFixed(2)} MB`,
          `${(usedSize / first).toFixed(2)} ×`,
          nodes,
        ]);
      }
      return samples;
    },
  );
  printTable([['Minutes played', 'Games', 'Heap', 'Against the first', 'DOM nodes'], ...rows]);
}
