// Getting as much as possible to run, of a program that does not compile.

import { skipping } from '../../marker/calls.ts';
import type { Paper } from '../../marker/paper.ts';

export type ModuleName = 'Verif' | 'Masquer' | 'Deviner';

const EMPTY_MODULES: Readonly<Record<ModuleName, string>> = {
  Verif: 'function Verif(mot: string): boolean; begin end;',
  Masquer: 'function Masquer(mot: string): string; begin end;',
  Deviner: 'procedure Deviner(mot, masque: string); begin end;',
};
const NAMES = Object.keys(EMPTY_MODULES) as ModuleName[];

/**
 * A module that is not written yet, or whose header is wrong, must not cost the main program its
 * points: an empty one is put in its place, and listed in `absent`.
 */
export async function salvage(original: Paper): Promise<{ paper: Paper; absent: ModuleName[] }> {
  let paper = original;
  const absent: ModuleName[] = [];
  for (let name = neededBy(paper); name && !absent.includes(name); name = neededBy(paper)) {
    paper = await paper.declaring(EMPTY_MODULES[name]);
    absent.push(name);
  }
  // Such as a title page: the game can do without it.
  const modules = NAMES.map((name) => paper.routineNamed(name));
  for (const routine of paper.routines) {
    const takesNothing = routine.type.parameters.length === 0 && !routine.type.result;
    if (!routine.code && takesNothing && !modules.includes(routine))
      paper.standIns.push(skipping(routine));
  }
  return { paper, absent };
}

function neededBy(paper: Paper): ModuleName | undefined {
  const message = paper.mainError?.message.toLowerCase() ?? '';
  return NAMES.find(
    (name) => message.includes(`« ${name.toLowerCase()} »`) && !paper.routineNamed(name),
  );
}
