// The computer opponent. It sees what a player sees, and plays with the same five moves.

import { cs_aPieces, cs_Colonnes, cs_Lignes, TetrisValeur } from '../tetris.ts';
import type { Move, VersusWell } from './well.ts';

export interface Strength {
  readonly name: string;
  /** The time between two of its moves. */
  readonly moveMs: number;
  /** How far it may misjudge a place, in the points of `rate`. */
  readonly blur: number;
  /** It saves lines up to clear several at once. */
  readonly attacks: boolean;
}

export const STRENGTHS: readonly Strength[] = [
  { name: 'débutant', moveMs: 550, blur: 22, attacks: false },
  { name: 'confirmé', moveMs: 280, blur: 8, attacks: true },
  { name: 'expert', moveMs: 110, blur: 0, attacks: true },
];

/** True where a cell is filled. */
type Grid = readonly (readonly boolean[])[];

interface Position {
  readonly row: number;
  readonly column: number;
  readonly rotation: number;
}

const ENTRY: Position = { row: 1, column: cs_Colonnes / 2, rotation: 0 };
/** Above this many rows, the stack is too high to wait for a better clear. */
const SAFE_HEIGHT = 9;

/** The moves that take a piece that has just entered to its best place. `random` is from 0 to 1. */
export function plan(
  well: Pick<VersusWell, 'cells' | 'settled'>,
  { blur, attacks }: Strength,
  random: () => number,
): Move[] {
  const grid = well.settled.map((row) => row.map((cell) => cell !== TetrisValeur.TETRIS_RIEN));
  // Every piece covers its own centre.
  const piece = well.cells[ENTRY.row][ENTRY.column];
  let best = { moves: [] as Move[], points: -Infinity };
  for (const { moves, position } of reachable(grid, piece)) {
    const points = rate(grid, landing(grid, piece, position), attacks) + blur * random();
    if (points > best.points) best = { moves, points };
  }
  return [...best.moves, 'drop'];
}

/** Every position that some turns and then some steps to one side lead to. */
function* reachable(
  grid: Grid,
  piece: TetrisValeur,
): Generator<{ moves: Move[]; position: Position }> {
  for (let rotation = 0; rotation < 4 && fits(grid, piece, { ...ENTRY, rotation }); rotation++) {
    for (const step of [-1, 1]) {
      const moves = Array<Move>(rotation).fill('turn');
      let position = { ...ENTRY, rotation };
      while (fits(grid, piece, position)) {
        yield { moves: [...moves], position };
        moves.push(step < 0 ? 'left' : 'right');
        position = { ...position, column: position.column + step };
      }
    }
  }
}

function cellsOf(piece: TetrisValeur, { row, column, rotation }: Position): number[][] {
  return cs_aPieces[piece][rotation].map(([down, across]) => [row + down, column + across]);
}

function fits(grid: Grid, piece: TetrisValeur, position: Position): boolean {
  return cellsOf(piece, position).every(([row, column]) => grid[row]?.[column] === false);
}

/** The cells that the piece fills once dropped. */
function landing(grid: Grid, piece: TetrisValeur, position: Position): number[][] {
  const lower = { ...position, row: position.row + 1 };
  return fits(grid, piece, lower) ? landing(grid, piece, lower) : cellsOf(piece, position);
}

/** After Pierre Dellacherie's rule: land low, clear lines, leave a smooth stack without holes. */
function rate(before: Grid, cells: readonly number[][], attacks: boolean): number {
  const filled = before.map((row) => [...row]);
  for (const [row, column] of cells) filled[row][column] = true;
  const rows = filled.filter((row) => row.includes(true) && row.includes(false));
  const cleared = filled.filter((row) => !row.includes(false)).length;
  const height = cells.reduce((sum, [row]) => sum + cs_Lignes - row, 0) / cells.length;
  const { edges, holes, pits } = roughness(rows);

  const patient = attacks && holes === 0 && rows.length < SAFE_HEIGHT;
  const reward = patient ? [0, -14, 4, 14, 40][cleared] : 2 * cleared;
  // The empty rows above the stack each have two edges, against the walls.
  return reward - height - (edges + 2 * (cs_Lignes - rows.length)) - 4 * holes - pits;
}

/** Counts the edges between filled and empty, the covered cells, and the depth of narrow pits. */
function roughness(rows: Grid): { edges: number; holes: number; pits: number } {
  let [edges, holes, pits] = [0, 0, 0];
  for (let column = 0; column < cs_Colonnes; column++) {
    let [covered, above, depth] = [false, false, 0];
    for (const row of rows) {
      const [left, here, right] = [row[column - 1] ?? true, row[column], row[column + 1] ?? true];
      edges += Number(here !== above) + Number(here !== left);
      if (column === cs_Colonnes - 1 && !here) edges++;
      if (covered && !here) holes++;
      depth = left && right && !here ? depth + 1 : 0;
      pits += depth;
      [covered, above] = [covered || here, here];
    }
    if (!above) edges++;
  }
  return { edges, holes, pits };
}
