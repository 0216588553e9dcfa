// Sets in memory: eight words of 32 bits. The arguments named after sets are their addresses.

import { SET_SLOTS } from './layout.ts';
import { copySlots } from './strings.ts';
import type { Native, Vm } from './vm.ts';

type WordOperator = (a: number, b: number) => number;

export const SET_OPERATORS = {
  '+': (a, b) => a | b,
  '-': (a, b) => a & ~b,
  '*': (a, b) => a & b,
} satisfies Record<string, WordOperator>;

export function addRange(
  slots: Float64Array | number[],
  set: number,
  low: number,
  high: number,
): void {
  for (let member = Math.max(low, 0); member <= Math.min(high, 255); member++) {
    slots[set + (member >> 5)] |= 1 << member;
  }
}

export function withRange(
  { memory }: Vm,
  to: number,
  set: number,
  low: number,
  high: number,
): void {
  copySlots(memory, to, set, SET_SLOTS);
  addRange(memory, to, low, high);
}

export function isMember({ memory }: Vm, value: number, set: number): number {
  return value >= 0 && value <= 255 ? (memory[set + (value >> 5)] >>> value) & 1 : 0;
}

export function membersOf(vm: Vm, set: number): number[] {
  return Array.from({ length: 256 }, (_, value) => value).filter((value) =>
    isMember(vm, value, set),
  );
}

export function combineSets(operator: WordOperator): Native {
  return ({ memory }, to, a, b) => {
    for (let i = 0; i < SET_SLOTS; i++) memory[to + i] = operator(memory[a + i], memory[b + i]);
  };
}

export function isSubset({ memory }: Vm, a: number, b: number): number {
  for (let i = 0; i < SET_SLOTS; i++) if (memory[a + i] & ~memory[b + i]) return 0;
  return 1;
}

export function setsAreEqual(vm: Vm, a: number, b: number): number {
  return isSubset(vm, a, b) & isSubset(vm, b, a);
}
