import { expect, test } from 'vitest';
import { type LineOptions, MAX_LINE_LENGTH } from '../../src/conio/index.ts';
import { start } from '../support/machine.ts';

async function reading(options: LineOptions = {}, before = '>') {
  const lines: string[] = [];
  const notices: string[] = [];
  const pc = await start(
    async ({ printf, gets }) => {
      printf('%s', before);
      for (;;) lines.push(await gets(options));
    },
    { devices: { notify: (message) => notices.push(message) } },
  );
  return { ...pc, lines, notices };
}

test.each([
  [['Backspace'], 'un deu'],
  [['ArrowLeft', 'ArrowLeft', 'Delete', 'é'], 'un deéx'],
  [['Home', 'Backspace', 'ArrowRight', '-', 'End', '!'], 'u-n deux!'],
  [['Home', 'Insert', 'U', 'N'], 'UN deux'],
  [['Ctrl+ArrowLeft', '+', 'Home', 'Ctrl+ArrowRight', '='], 'un =+deux'],
  [['Ctrl+Backspace'], 'un'],
  [['Escape', 'a'], 'a'],
  [['F7', 'ArrowUp', 'Alt+x'], 'un deux'],
  [['e', '\u0301'], 'un deuxé'],
])('"un deux" then %j gives %j', async (keys, expected) => {
  const pc = await reading();
  await pc.type('un deux');
  await pc.press(...keys, 'Enter');
  expect([pc.lines[0].trimEnd(), pc.text()]).toEqual([expected, `>${expected}`]);
});

test('a line wraps, scrolls the screen, and can still be edited at its start', async () => {
  const pc = await reading({}, `${'\n'.repeat(24)}>`);
  await pc.type('x'.repeat(100));
  await pc.press('Home', 'A');
  expect(pc.screen.rows().slice(23)).toEqual([`>A${'x'.repeat(78)}`, 'x'.repeat(22).padEnd(80)]);
  expect(pc.screen.cursor).toMatchObject({ x: 3, y: 24 });
});

test('a line longer than the screen is kept whole, up to the limit, which is said', async () => {
  const pc = await reading();
  await pc.paste(`${'x'.repeat(MAX_LINE_LENGTH - 1)}yz`);
  expect(pc.text().endsWith('xy')).toBe(true);
  await pc.press('Enter');
  expect([pc.lines[0].length, pc.notices]).toEqual([
    MAX_LINE_LENGTH,
    ['Ligne pleine : 4096 caractères au plus.'],
  ]);
});

test('a paste of several lines gives them one by one, and the transcript hears each once', async () => {
  const pc = await reading();
  await pc.paste('cœur\r\nà\tb\n');
  expect([pc.lines, pc.spoken()]).toEqual([['cœur', 'à\tb'], '>cœur\nà\tb\n']);
});

test('cgets takes a length, and stays on its line', async () => {
  const pc = await start(async ({ cgets, cputs }) => cputs(`=${await cgets(3)}`));
  await pc.type('abcdef\r');
  expect(pc.text()).toBe('abc=abc');
});
