import { perform, sequence } from '../checker/build.ts';
import type { CheckedProgram } from '../checker/scope.ts';
import type { Routine, RoutineCode } from '../checker/tree.ts';
import { isStructured } from '../checker/types.ts';
import { CompileFailure, compileError } from '../errors.ts';
import type { Bytecode } from '../vm/bytecode.ts';
import { DISCARD_ADDRESS, MARGIN_SLOTS } from '../vm/layout.ts';
import { Op } from '../vm/opcodes.ts';
import { Emitter, Frame, type Usage } from './emitter.ts';
import { StatementCompiler } from './statements.ts';

export interface CompiledRoutine extends Usage {
  routine: Routine;
  /** Where the Line of its `end` is. */
  endPc: number;
}

/** Turns a checked program into bytecode. The routines keep their order, and so their numbers. */
export function generate(program: CheckedProgram): {
  bytecode: Bytecode;
  routines: CompiledRoutine[];
} {
  const out = new Emitter(program.dataEnd + MARGIN_SLOTS);
  const table = (): Int32Array => new Int32Array(program.routines.length + 1);
  const [entries, variableSlots, frameSlots] = [table(), table(), table()];
  const routines = program.routines.map((routine) => {
    const frame = new Frame(routine);
    entries[routine.number] = out.code.length;
    const endPc = compileRoutine(out, frame);
    variableSlots[routine.number] = routine.slots;
    frameSlots[routine.number] = frame.size;
    return { routine, endPc, ...frame.usage };
  });
  // The interpreter fetches two operands ahead of every instruction, even the last.
  out.emit(Op.Halt, 0, 0);

  const { constantsStart, constants } = out;
  const bytecode: Bytecode = {
    code: new Int32Array(out.code),
    natives: [...out.natives.keys()],
    sites: out.sites,
    entries,
    variableSlots,
    frameSlots,
    data: [...program.data, { address: constantsStart, slots: constants }],
    constantsStart,
    constantsEnd: constantsStart + constants.length,
  };
  return { bytecode, routines };
}

function compileRoutine(out: Emitter, frame: Frame): number {
  const { routine } = frame;
  const { frameAddress, result } = routine;
  const { begin, body, end } = routine.code ?? standIn(routine);
  const statements = new StatementCompiler(out, frame);

  const outerFrame = frame.temporary();
  if (frameAddress !== undefined) {
    out.emit(Op.Move, outerFrame, frameAddress);
    out.emit(Op.Address, frameAddress, -1);
  }
  statements.compile(sequence(routine.prologue));
  out.line(begin, routine.number, 'begin');
  statements.compile(body);
  out.place(statements.exit);
  const endPc = out.code.length;
  out.line(end, routine.number, 'end');
  statements.compile(sequence(routine.epilogue));
  if (frameAddress !== undefined) out.emit(Op.Move, frameAddress, outerFrame);
  out.emit(Op.Return, result && !isStructured(result.type) ? result.address : DISCARD_ADDRESS);
  return endPc;
}

/** The body of a routine that does not compile: it ends the run with that routine's error. */
function standIn({ at, name, error }: Routine): RoutineCode {
  const failure = error ?? compileError(at, 59, `Le corps de ${name} n'est écrit nulle part.`);
  const body = perform(() => {
    throw new CompileFailure(failure);
  });
  return { begin: at, end: at, body };
}
