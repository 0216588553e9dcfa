/**
 * The instructions. Operands follow in the code, in the order given; they are slots (see
 * layout.ts) unless they are marked `#`, for a plain number, or `@`, for a place in the code.
 */
export enum Op {
  /** Returns to the host. */
  Halt = 0,
  /** #site: starts a statement. The machine can only pause here. */
  Line = 1,

  /** to, from */
  Move = 2,
  /** to, slot: takes the slot's address. */
  Address = 3,
  /** to, pointer, #offset */
  Load = 4,
  /** pointer, #offset, from */
  Store = 5,
  /** to, array's address, index, #low, high, #element size, #checked */
  Index = 6,
  /** to, pointer: refuses nil and wild pointers. */
  Follow = 7,
  /** destination's address, source's address, #size */
  Copy = 8,

  // to, left, right
  Add16 = 9,
  Subtract16 = 10,
  Multiply16 = 11,
  Add32 = 12,
  Subtract32 = 13,
  Multiply32 = 14,
  Div = 15,
  Mod = 16,
  And = 17,
  Or = 18,
  Xor = 19,
  ShiftLeft = 20,
  ShiftRight = 21,
  AddReal = 22,
  SubtractReal = 23,
  MultiplyReal = 24,
  DivideReal = 25,

  /** to, from, #low, #mask: wraps an integer into the type that starts at `low`. */
  Narrow = 26,
  /** value, #low, #high, #error */
  Check = 27,

  /** @target */
  Jump = 28,
  // left, right, @target
  JumpIfEqual = 29,
  JumpIfDifferent = 30,
  JumpIfLess = 31,
  JumpIfLessOrEqual = 32,
  // counter, limit, @body
  CountUp = 33,
  CountDown = 34,

  /** result, routine's number, #slots that the caller uses, #count, arguments… */
  Call = 35,
  /** value */
  Return = 36,
  /** result, #native, four arguments */
  Native = 37,
}
