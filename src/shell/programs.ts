// The one table of programs. The menu, the prompt, DIR and `?run=` links all read it.

import type { Program } from '../conio/index.ts';

export interface MenuItem {
  readonly group: 'Jouer' | 'Apprendre' | 'Fichiers';
  /** Each of these characters chooses the item. */
  readonly keys: string;
  readonly args?: readonly string[];
  /** Where the program's own summary would not do. */
  readonly summary?: string;
  /** Wait for a key afterwards, since the program does not. */
  readonly pause?: boolean;
}

export interface ProgramEntry {
  /** In capitals: what the user types. */
  readonly name: string;
  /** One short French line. */
  readonly summary: string;
  /** It takes over the screen, so the caller's is put back when it ends. */
  readonly fullScreen?: boolean;
  readonly menu?: readonly MenuItem[];
  /** Gives the module whose `main` is the program. */
  load(): Promise<{ readonly main: Program }>;
}

export const PROGRAMS: readonly ProgramEntry[] = [];

export function findProgram(name: string): ProgramEntry | undefined {
  return PROGRAMS.find((program) => program.name === name.toUpperCase());
}
