import { Fault, finite } from './faults.ts';
import type { Op } from './opcodes.ts';
import { CALL_SIZE, CALLER_FRAME, RESULT_ADDRESS, RETURN_PC, ROUTINE, type Vm } from './vm.ts';

/** Why the interpreter came back. `vm.pc` is left on the instruction concerned. */
export type Pause = 'halted' | 'at a line' | 'waiting';

const LINE_SIZE = 2;
export const NATIVE_SIZE = 7;

/** An operand's address: adds the frame if it is negative, with no branch. */
function at(operand: number, frame: number): number {
  return operand + (frame & (operand >> 31));
}

/**
 * Runs instructions until one has to pause. It is one long function on purpose: the registers stay
 * in local variables, and cases that are plain numbers become a jump table. `satisfies` has the
 * type checker hold each number to its name.
 */
export function interpret(vm: Vm): Pause {
  const { calls, stops } = vm;
  const { code, natives, entries, variableSlots, frameSlots, constantsEnd } = vm.bytecode;
  if (vm.hasPaused) vm.jumpTo(vm.pc + LINE_SIZE);
  let { memory: m, pc, frame: f, fuel } = vm;
  try {
    for (;;) {
      const a = at(code[pc + 1], f);
      const b = at(code[pc + 2], f);
      switch (code[pc]) {
        case 0 satisfies Op.Halt:
          return 'halted';
        case 1 satisfies Op.Line:
          if (--fuel <= 0 || stops[a] !== 0) return 'at a line';
          pc += 2;
          break;

        case 2 satisfies Op.Move:
          m[a] = m[b];
          pc += 3;
          break;
        case 3 satisfies Op.Address:
          m[a] = b;
          pc += 3;
          break;
        case 4 satisfies Op.Load:
          m[a] = m[(m[b] | 0) + code[pc + 3]];
          pc += 4;
          break;
        case 5 satisfies Op.Store:
          m[(m[a] | 0) + code[pc + 2]] = m[at(code[pc + 3], f)];
          pc += 4;
          break;
        case 6 satisfies Op.Index: {
          const index = m[at(code[pc + 3], f)];
          const low = code[pc + 4];
          const high = m[at(code[pc + 5], f)];
          const address = m[b] + (index - low) * code[pc + 6];
          if (index < low || index > high) {
            const isTolerated = code[pc + 7] === 0 && vm.isWritable(address, code[pc + 6]);
            if (!isTolerated) throw outOfRange(201, index, low, high);
          }
          m[a] = address;
          pc += 8;
          break;
        }
        case 7 satisfies Op.Follow:
          if (!vm.isWritable(m[b], 1)) throw new Fault(216);
          m[a] = m[b];
          pc += 3;
          break;
        case 8 satisfies Op.Copy:
          m.copyWithin(m[a], m[b], m[b] + code[pc + 3]);
          fuel -= code[pc + 3] >> 6;
          pc += 4;
          break;

        case 9 satisfies Op.Add16:
          m[a] = ((m[b] + m[at(code[pc + 3], f)]) << 16) >> 16;
          pc += 4;
          break;
        case 10 satisfies Op.Subtract16:
          m[a] = ((m[b] - m[at(code[pc + 3], f)]) << 16) >> 16;
          pc += 4;
          break;
        case 11 satisfies Op.Multiply16:
          m[a] = (Math.imul(m[b], m[at(code[pc + 3], f)]) << 16) >> 16;
          pc += 4;
          break;
        case 12 satisfies Op.Add32:
          m[a] = (m[b] + m[at(code[pc + 3], f)]) | 0;
          pc += 4;
          break;
        case 13 satisfies Op.Subtract32:
          m[a] = (m[b] - m[at(code[pc + 3], f)]) | 0;
          pc += 4;
          break;
        case 14 satisfies Op.Multiply32:
          m[a] = Math.imul(m[b], m[at(code[pc + 3], f)]);
          pc += 4;
          break;
        case 15 satisfies Op.Div:
          m[a] = (m[b] / divisor(m[at(code[pc + 3], f)])) | 0;
          pc += 4;
          break;
        case 16 satisfies Op.Mod:
          m[a] = ((m[b] | 0) % (divisor(m[at(code[pc + 3], f)]) | 0)) | 0;
          pc += 4;
          break;
        case 17 satisfies Op.And:
          m[a] = m[b] & m[at(code[pc + 3], f)];
          pc += 4;
          break;
        case 18 satisfies Op.Or:
          m[a] = m[b] | m[at(code[pc + 3], f)];
          pc += 4;
          break;
        case 19 satisfies Op.Xor:
          m[a] = m[b] ^ m[at(code[pc + 3], f)];
          pc += 4;
          break;
        case 20 satisfies Op.ShiftLeft:
          m[a] = m[b] << m[at(code[pc + 3], f)];
          pc += 4;
          break;
        case 21 satisfies Op.ShiftRight:
          m[a] = (m[b] >>> m[at(code[pc + 3], f)]) | 0;
          pc += 4;
          break;
        case 22 satisfies Op.AddReal:
          m[a] = finite(m[b] + m[at(code[pc + 3], f)]);
          pc += 4;
          break;
        case 23 satisfies Op.SubtractReal:
          m[a] = finite(m[b] - m[at(code[pc + 3], f)]);
          pc += 4;
          break;
        case 24 satisfies Op.MultiplyReal:
          m[a] = finite(m[b] * m[at(code[pc + 3], f)]);
          pc += 4;
          break;
        case 25 satisfies Op.DivideReal:
          m[a] = finite(m[b] / divisor(m[at(code[pc + 3], f)]));
          pc += 4;
          break;

        case 26 satisfies Op.Narrow:
          m[a] = ((m[b] - code[pc + 3]) & code[pc + 4]) + code[pc + 3];
          pc += 5;
          break;
        case 27 satisfies Op.Check:
          if (m[a] < code[pc + 2] || m[a] > code[pc + 3]) {
            throw outOfRange(code[pc + 4], m[a], code[pc + 2], code[pc + 3]);
          }
          pc += 5;
          break;

        case 28 satisfies Op.Jump:
          pc = a;
          break;
        case 29 satisfies Op.JumpIfEqual:
          pc = m[a] === m[b] ? code[pc + 3] : pc + 4;
          break;
        case 30 satisfies Op.JumpIfDifferent:
          pc = m[a] !== m[b] ? code[pc + 3] : pc + 4;
          break;
        case 31 satisfies Op.JumpIfLess:
          pc = m[a] < m[b] ? code[pc + 3] : pc + 4;
          break;
        case 32 satisfies Op.JumpIfLessOrEqual:
          pc = m[a] <= m[b] ? code[pc + 3] : pc + 4;
          break;
        case 33 satisfies Op.CountUp:
          pc = m[a] < m[b] ? (m[a]++, code[pc + 3]) : pc + 4;
          break;
        case 34 satisfies Op.CountDown:
          pc = m[a] > m[b] ? (m[a]--, code[pc + 3]) : pc + 4;
          break;

        case 35 satisfies Op.Call: {
          const routine = m[b] | 0;
          if (routine < 1 || routine >= entries.length) throw new Fault(216);
          const callee = f - code[pc + 3];
          const count = code[pc + 4];
          const record = vm.depth * CALL_SIZE;
          if (callee - frameSlots[routine] < constantsEnd || record === calls.length) {
            throw new Fault(202);
          }
          const cleared = variableSlots[routine];
          for (let i = 0; i < count; i++) m[callee - 1 - i] = m[at(code[pc + 5 + i], f)];
          if (cleared > 32) m.fill(0, callee - cleared, callee - count);
          else for (let i = count; i < cleared; i++) m[callee - 1 - i] = 0;
          fuel -= cleared >> 6;
          calls[record + RETURN_PC] = pc + 5 + count;
          calls[record + CALLER_FRAME] = f;
          calls[record + RESULT_ADDRESS] = a;
          calls[record + ROUTINE] = routine;
          vm.depth++;
          f = callee;
          pc = entries[routine];
          break;
        }
        case 36 satisfies Op.Return: {
          const record = --vm.depth * CALL_SIZE;
          m[calls[record + RESULT_ADDRESS]] = m[a];
          f = calls[record + CALLER_FRAME];
          pc = calls[record + RETURN_PC];
          break;
        }
        case 37 satisfies Op.Native: {
          // The host may ask where the program is, and the native may use fuel or grow the memory.
          vm.pc = pc;
          vm.frame = f;
          vm.fuel = fuel;
          const result = natives[b](
            vm,
            m[at(code[pc + 3], f)],
            m[at(code[pc + 4], f)],
            m[at(code[pc + 5], f)],
            m[at(code[pc + 6], f)],
          );
          fuel = vm.fuel;
          m = vm.memory;
          if (typeof result === 'number') {
            m[a] = result;
          } else if (result) {
            vm.waiting = { promise: result, resultAddress: a };
            return 'waiting';
          }
          pc += 7;
          break;
        }
        default:
          throw new Error(`Unknown instruction ${code[pc]} at ${pc}`);
      }
    }
  } finally {
    vm.pc = pc;
    vm.frame = f;
    vm.fuel = fuel;
  }
}

function divisor(value: number): number {
  if (value === 0) throw new Fault(200);
  return value;
}

function outOfRange(number: number, value: number, low: number, high: number): Fault {
  return new Fault(number, `${value} n'est pas dans ${low}..${high}`);
}
