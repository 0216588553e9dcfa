// Tunes for the PC speaker.

import type { Note } from '../../conio/index.ts';
import type { Outcome } from './versus/well.ts';

const [C4, E4, G4, C5, E5, G5, C6] = [262, 330, 392, 523, 659, 784, 1047];

function tune(pitches: readonly number[], ms: number): Note[] {
  return pitches.map((hertz) => [hertz, ms]);
}

export const START_TUNE = tune([C4, E4, G4, C5], 60);
export const DROP_TUNE = tune([140, 90], 15);
export const GARBAGE_TUNE = tune([110, 80, 110, 80], 35);
export const LEVEL_TUNE = tune([C5, E5, G5, C6, 0, G5, C6, C6], 70);
export const WIN_TUNE = tune([C5, C5, 0, C5, E5, G5, G5], 90);
export const LOSS_TUNE = tune([G4, 370, 349, E4, E4], 110);

/** One note more for each line cleared, or the fanfare of a new level. */
export function linesTune(scoreBefore: number, score: number): readonly Note[] {
  if (Math.floor(score / 10) > Math.floor(scoreBefore / 10)) return LEVEL_TUNE;
  return tune([G4, C5, E5, G5, C6].slice(0, score - scoreBefore + 1), 55);
}

/** What a move in a match sounds like, if anything. */
export function moveTune(
  { cleared, risen }: Outcome,
  dropped: boolean,
): readonly Note[] | undefined {
  if (cleared > 0) return linesTune(0, cleared);
  if (risen > 0) return GARBAGE_TUNE;
  return dropped ? DROP_TUNE : undefined;
}
