import type { Position } from '../errors.ts';
import type { Native } from './vm.ts';

/** A place where the machine can pause. */
export interface Site extends Position {
  /** Where its Line instruction is. */
  pc: number;
  /** The number of the routine that it is in. */
  routine: number;
  role: 'begin' | 'statement' | 'end';
}

/** A compiled program. Nothing in it changes while it runs, so it can be run many times. */
export interface Bytecode {
  code: Int32Array;
  natives: Native[];
  /** In the order of the code. */
  sites: Site[];

  // By routine number.
  entries: Int32Array;
  /** How much of a frame is cleared on entry: the arguments and the variables. */
  variableSlots: Int32Array;
  /** The whole frame, with its temporaries. */
  frameSlots: Int32Array;

  /** What memory holds at the start, where it is not zero. */
  data: { address: number; slots: number[] }[];
  constantsStart: number;
  constantsEnd: number;
}
