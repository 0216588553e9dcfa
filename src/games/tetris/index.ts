// TETRIS and its switches. Only the lab's own game is loaded until another is asked for.

import type { Machine } from '../../conio/index.ts';
import { DosError } from '../../disk/index.ts';
import { main as playAlone } from './main.ts';

const HELP = `Joue à Tétris.

TETRIS

Les touches sont affichées pendant le jeu.
Les dix meilleurs scores sont gardés dans SCORES.TXT.
`;

export async function main(machine: Machine, args: readonly string[]): Promise<number | void> {
  if (args.includes('/?')) return void machine.printf('%s', HELP);
  if (args.length > 0) throw new DosError(`Paramètre non valide - ${args[0]}`);
  return playAlone(machine);
}
