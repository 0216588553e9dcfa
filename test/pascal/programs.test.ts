import { describe, expect, test } from 'vitest';
import { loadThemes } from './support/cases.ts';
import { runOnFreePascal } from './support/free-pascal.ts';
import { runHere } from './support/run.ts';

describe.each(loadThemes())('%s', (_, cases) => {
  test.each(cases)('$name', async (sample) => {
    expect(sample.output).not.toBe('');
    expect(sample.freePascal).not.toBe(sample.output);
    expect(await runHere(sample)).toBe(sample.output);
    expect(runOnFreePascal(sample), 'Free Pascal').toBe(sample.freePascal ?? sample.output);
  });
});
