import { RAND_MAX } from './constants.ts';

/** Chance, from stdlib.h. A seed gives the same numbers as in Turbo C. */
export interface Random {
  rand: () => number;
  /** From 0 to `limit` - 1. */
  random: (limit: number) => number;
  srand: (seed: number) => void;
  randomize: () => void;
}

/** `freshSeed` is what `randomize` seeds with. */
export function createRandom(freshSeed: () => number = Date.now): Random {
  let state = 1;

  function rand(): number {
    state = (Math.imul(state, 0x015a4e35) + 1) >>> 0;
    return (state >>> 16) & RAND_MAX;
  }

  function srand(seed: number): void {
    state = seed >>> 0;
  }

  return {
    rand,
    random: (limit) => Math.trunc((rand() * limit) / (RAND_MAX + 1)),
    srand,
    randomize: () => srand(freshSeed()),
  };
}
