// Random programs on which Turbo Pascal and Free Pascal must agree. Every operation is cast to the
// width that Turbo computes it in, functions have no side effects, and every loop is bounded.

import { createRandom } from '../../../src/conio/index.ts';

const INTEGER_TYPES = ['ShortInt', 'Byte', 'Integer', 'Word', 'LongInt'];
const ROUTINES = 4;

const DECLARATIONS = `
type
  Row = array[0..7] of Integer;
  Item = record n: LongInt; w: Word; name: string[6]; row: Row end;
var
  gs: ShortInt; gb: Byte; gi: Integer; gw: Word; gl: LongInt;
  s: string; short: string[9]; c: Char; flag: Boolean; seen: set of Byte;
  t: Row; grid: array[1..4, -2..1] of Byte; items: array[0..3] of Item; p: ^Item;
  digits: string; code, k1, k2: Integer;
procedure Dump;
var i: Integer;
begin
  Write(gs, ' ', gb, ' ', gi, ' ', gw, ' ', gl, ' [', s, '] [', short, '] ', c, ' ', flag, ' ', p^.n);
  for i := 0 to 7 do Write(' ', t[i], '/', grid[i mod 4 + 1, i div 4], '/', p^.row[i]);
  for i := 0 to 3 do with items[i] do Write(' ', n, name, w, row[i]);
  for i := 0 to 255 do if i in seen then Write(' ', i);
  WriteLn
end;`;

export function generateProgram(seed: number): string {
  const { random, srand } = createRandom();
  srand(seed);
  const pick = <T>(choices: readonly T[]): T => choices[random(choices.length)];
  const oneOf = (...makers: (() => string)[]): string => pick(makers)();
  const many = (count: number, make: (i: number) => string) =>
    Array.from({ length: count }, (_, i) => make(i));

  /** The routines written so far, which later ones may call. */
  let ready = 0;
  let locals: string[] = [];

  const index = (depth: number, mask: number) => `${integer(depth - 1)} and ${mask}`;
  const item = (depth: number) => (random(3) ? `items[${index(depth, 3)}]` : 'p^');

  function integerVariable(depth: number): string {
    if (depth <= 0 || random(2)) return pick(['gs', 'gb', 'gi', 'gw', 'gl', ...locals, ...locals]);
    return oneOf(
      () => `t[${index(depth, 7)}]`,
      () => `grid[(${index(depth, 3)}) + 1, (${index(depth, 3)}) - 2]`,
      () => `${item(depth)}.${pick(['n', 'w', `row[${index(depth, 7)}]`])}`,
    );
  }

  /** Never a constant, so that no compiler folds it, or finds it out of range. */
  function integer(depth: number): string {
    if (depth <= 0) return integerVariable(0);
    const [type, a] = [pick(INTEGER_TYPES), () => integer(depth - 1)];
    const b = () => (random(2) ? a() : String(1 + random(99)));
    return oneOf(
      () => integerVariable(depth),
      () => `${type}(${type}(${a()}) ${pick(['+', '-', '*'])} ${type}(${b()}))`,
      () => `LongInt(LongInt(${a()}) ${pick(['+', '*', 'and', 'or', 'xor'])} LongInt(${b()}))`,
      () => `(LongInt(${a()}) ${pick(['div', 'mod'])} (Byte(${a()}) + 1))`,
      () => `Word(Word(${a()}) ${pick(['shl', 'shr'])} ${random(16)})`,
      () => `${type}(${pick(['Abs', 'Sqr', 'Succ', 'Pred'])}(${type}(${a()})))`,
      () => `Trunc(Integer(${a()}) / 8 + 0.25)`,
      () => `Pos(${character(depth - 1)}, s + ${text(depth - 1)})`,
      () => `Length(s + ${text(depth - 1)})`,
      () => `Ord(flag xor ${condition(depth - 1)})`,
      () => (ready > 0 ? `F${random(ready)}(${a()}, ${text(depth - 1)})` : a()),
    );
  }

  function character(depth: number): string {
    return oneOf(
      () => 'c',
      () => `Chr(97 + Byte(${integer(depth)}) mod 6)`,
      () => 'UpCase(c)',
    );
  }

  function text(depth: number): string {
    if (depth <= 0) return pick(['s', 'short', "'abc'", "''", 'p^.name']);
    return oneOf(
      () => `${text(depth - 1)} + ${text(depth - 1)}`,
      () => `${text(depth - 1)} + ${character(depth - 1)}`,
      () => `Copy(s + ${text(depth - 1)}, ${1 + random(5)}, ${index(depth, 7)})`,
      () => `${item(depth)}.name`,
    );
  }

  function condition(depth: number): string {
    if (depth <= 0) return 'flag';
    const relation = pick(['=', '<>', '<', '<=', '>', '>=']);
    return oneOf(
      () => `(${integer(depth - 1)} ${relation} ${integer(depth - 1)})`,
      () => `(${text(depth - 1)} ${relation} short)`,
      () => `(${condition(depth - 1)} ${pick(['and', 'or', 'xor'])} ${condition(depth - 1)})`,
      () => `not ${condition(depth - 1)}`,
      () => `Odd(${integer(depth - 1)})`,
      () => `(Byte(${integer(depth - 1)}) in ${pick(['seen', '[0..99, 200]', 'seen + [gb]'])})`,
    );
  }

  function simpleStatement(): string {
    return oneOf(
      () => `${integerVariable(2)} := ${integer(3)}`,
      () => `${integerVariable(2)} := LongInt(${integer(2)}) + ${random(30000)}`,
      () => `${pick(['Inc', 'Dec'])}(${integerVariable(2)}, ${1 + random(99)})`,
      () => `${pick(['s', 'short', `${item(1)}.name`])} := Copy(${text(2)}, 1, 30)`,
      () => `Str(${integer(2)}, digits); Val(digits, ${pick(['gi', 'gl', 'p^.n'])}, code)`,
      () => `c := ${character(2)}`,
      () => `flag := ${condition(3)}`,
      () => `Delete(s, ${1 + random(4)}, ${index(1, 3)})`,
      () => `Insert(${character(1)}, short, ${1 + random(5)})`,
      () => `Str(${integer(2)}:${random(7)}, short)`,
      () => `seen := seen ${pick(['+', '+', '-'])} [Byte(${integer(1)}), ${random(256)}]`,
      () => `${item(1)} := ${item(1)}`,
      () => `${item(1)}.row := t`,
      () => `WriteLn(${integer(3)}:${random(9)}, ${condition(2)}:6, ' ', ${text(2)})`,
    );
  }

  function statement(depth: number): string {
    if (depth <= 0) return simpleStatement();
    const block = () => `begin ${statements(1 + random(3), depth - 1)} end`;
    const k = `k${depth}`;
    const escape = () => `if ${condition(1)} then ${pick(['Break', 'Continue'])}`;
    return oneOf(
      simpleStatement,
      () => `if ${condition(2)} then ${block()} else ${block()}`,
      () =>
        `for ${k} := ${random(2) ? `0 to ${index(1, 3)}` : '3 downto 1'} do begin ${block()}; ${escape()}; Inc(gl, ${k}) end`,
      () =>
        `${k} := 0; while (${k} < 3) and ${condition(1)} do begin Inc(${k}); ${escape()}; ${block()} end`,
      () => `${k} := 0; repeat Inc(${k}); ${block()} until (${k} > 2) or ${condition(1)}`,
      () => `case ${index(2, 7)} of 0, 3: ${block()}; 4..6: ${block()} else ${block()} end`,
      () => `with ${item(1)} do begin n := ${integer(2)}; w := n + row[2] end`,
      () => (ready > 0 ? `P${random(ready)}(t[${index(1, 7)}], ${item(1)}.row)` : block()),
    );
  }

  function statements(count: number, depth: number): string {
    return many(count, () => statement(depth)).join(';\n  ');
  }

  function routines(i: number): string {
    locals = ['a', 'Length(z)'];
    const formula = `function F${i}(a: ${pick(INTEGER_TYPES)}; z: string): ${pick(INTEGER_TYPES)};
begin F${i} := ${integer(1)}; if ${condition(1)} then Exit; F${i} := gb + Length(z) end;`;
    locals = ['v', 'own', 'copied[3]'];
    const action = `procedure P${i}(var v: Integer; copied: Row);
var own: ${pick(INTEGER_TYPES)}; k1: Integer;
  procedure Inner; begin ${statements(2, 0)} end;
begin own := 1; Inner; ${statements(3, 1)}; Inner; WriteLn(v, ' ', own, ' ', copied[3]) end;`;
    ready++;
    return `${formula}\n${action}`;
  }

  const declared = many(ROUTINES, routines).join('\n');
  locals = [];
  return `${DECLARATIONS}
${declared}
begin
  New(p); p^ := items[0]; c := 'a'; s := 'fade';
  gs := ${random(256) - 128}; gb := ${random(256)}; gi := ${-random(32000)}; gw := ${random(32000) * 2}; gl := ${random(32000) * 60000};
  ${many(10, () => `${statements(4, 2)};\n  Dump`).join(';\n  ')}
end.
`;
}
