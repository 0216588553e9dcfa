// Reads and plays a match from its screen alone, as a person does.

import { cs_aPieces, emptyWell, TetrisValeur } from '../../../src/games/tetris/tetris.ts';
import { plan, STRENGTHS } from '../../../src/games/tetris/versus/computer.ts';

const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  turn: 'ArrowUp',
  down: 'ArrowDown',
  drop: ' ',
};

/** One's own well, then the opponent's. */
export function wellsOf(rows: string[]) {
  return [18, 42].map((left) => rows.slice(2, 22).map((row) => row.slice(left, left + 20)));
}

export const codeOn = (text: string) => /Code : ([A-Z]+)/.exec(text)![1];

export const hasReceivedRows = (well: string[]) => well.some((row) => row.includes('▓▓▓▓'));

/** Whether no message hides the wells. */
export const isPlaying = (rows: string[]) =>
  wellsOf(rows).every((well) => well.every((row) => /^[ ·█▓]+$/.test(row))) &&
  rows.some((row) => row.includes('█▓'));

/** The keys that put the falling piece in a good place. */
export function goodKeys(rows: string[]) {
  const filled = wellsOf(rows)[0].flatMap((row, line) =>
    [...Array(10).keys()].filter((x) => row[2 * x + 1] === '▓').map((x) => [line, x]),
  );
  const [falling, stack] = [filled.slice(0, 4), filled.slice(4)];
  const shape = (cells: readonly (readonly number[])[], centre: number) =>
    cells.map(([line, x]) => [line - cells[0][0], x - centre]).join();
  const piece = cs_aPieces.findIndex(([cells]) => shape(cells, 0) === shape(falling, 5));
  if (piece < 0) return [' '];

  const [cells, settled] = [emptyWell(), emptyWell()];
  cells[1][5] = piece;
  for (const [line, x] of stack) settled[line][x] = TetrisValeur.CARRE_BLEU;
  return plan({ cells, settled }, STRENGTHS[2], () => 0).map((move) => KEYS[move]);
}
