import type { Routine, Variable } from '../checker/tree.ts';
import type { Position } from '../errors.ts';
import type { Site } from '../vm/bytecode.ts';
import { Op } from '../vm/opcodes.ts';
import type { Native } from '../vm/vm.ts';

/** A place in the code, which jumps may name before it is known. */
export class Target {
  pc: number | undefined;
  readonly uses: number[] = [];
}

/** What a routine's own statements touch. */
export interface Usage {
  calls: Set<number>;
  globalsUsed: Set<Variable>;
  /** Assigned to, or handed to something that could assign to them. */
  globalsChanged: Set<Variable>;
}

/** The code, constants and tables of the whole program, as they are written. */
export class Emitter {
  readonly code: number[] = [Op.Halt];
  readonly sites: Site[] = [];
  readonly constants: number[] = [];
  readonly natives = new Map<Native, number>();
  private readonly constantAddresses = new Map<number, number>();

  constructor(readonly constantsStart: number) {}

  emit(op: Op, ...operands: number[]): void {
    this.code.push(op);
    for (const operand of operands) this.code.push(operand);
  }

  /** Emits an instruction whose last operand is a place in the code. */
  jump(op: Op, target: Target, ...operands: number[]): void {
    this.emit(op, ...operands, target.pc ?? 0);
    if (target.pc === undefined) target.uses.push(this.code.length - 1);
  }

  place(target: Target): void {
    target.pc = this.code.length;
    for (const use of target.uses) this.code[use] = target.pc;
  }

  line({ file, line, column }: Position, routine: number, role: Site['role'] = 'statement'): void {
    this.sites.push({ file, line, column, routine, role, pc: this.code.length });
    this.emit(Op.Line, this.sites.length - 1);
  }

  native(native: Native, result: number, args: readonly number[]): void {
    const number = this.natives.get(native) ?? this.natives.size;
    this.natives.set(native, number);
    const [a = 0, b = 0, c = 0, d = 0] = args;
    this.emit(Op.Native, result, number, a, b, c, d);
  }

  /** A slot that holds this number. */
  constant(value: number): number {
    const address = this.constantAddresses.get(value) ?? this.image([value]);
    this.constantAddresses.set(value, address);
    return address;
  }

  image(slots: readonly number[]): number {
    const address = this.constantsStart + this.constants.length;
    for (const slot of slots) this.constants.push(slot);
    return address;
  }
}

/** Hands out the temporaries of one routine, which lie below its variables. */
export class Frame {
  /** The slots in use. Putting back an earlier value frees the temporaries made since. */
  used: number;
  size: number;
  readonly usage: Usage = { calls: new Set(), globalsUsed: new Set(), globalsChanged: new Set() };

  constructor(readonly routine: Routine) {
    this.size = this.used = routine.slots;
  }

  temporary(slots = 1): number {
    this.used += Math.max(slots, 1);
    this.size = Math.max(this.size, this.used);
    return -this.used;
  }
}
