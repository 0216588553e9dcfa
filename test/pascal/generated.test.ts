import { expect, test } from 'vitest';
import { runOnFreePascal } from './support/free-pascal.ts';
import { generateProgram } from './support/generator.ts';
import { runHere } from './support/run.ts';

const SEEDS = Array.from({ length: Number(process.env.PASCAL_SEEDS ?? 40) }, (_, i) => i + 1);

test.each(SEEDS)('generated program %i prints what it prints under Free Pascal', async (seed) => {
  const source = generateProgram(seed);
  const expected = runOnFreePascal({ source });
  expect(expected.split('\n').length, expected).toBeGreaterThanOrEqual(10);
  expect(await runHere({ source })).toBe(expected);
});
