// The listings of PHRASES and its port write the same files and the same totals.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FILE } from '../../src/conio/index.ts';
import { decodeText } from '../../src/disk/index.ts';
import { main } from '../../src/games/phrases/main.ts';
import { start } from '../support/machine.ts';
import { freePascal, ourPascal, type Outcome, python, UTF8 } from './support/compilers.ts';

const PIECES = [
  ' ',
  ' ',
  '   ',
  '\t',
  '\u00a0',
  '.',
  '?',
  '…',
  '"',
  'à',
  'Ça',
  "l'été",
  'cœur',
  'mot',
];
const sentence = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 20, size: 'max' });
const badCount = fc.constantFrom('', 'deux', '-1', '10000', '2.5', '3x', '70000');
const typed = (lines: string[]) => `${lines.length}\n${lines.join('\n')}\n`;

interface Case {
  input: string;
  files?: Record<string, string>;
}

const CASES: Case[] = [
  { input: "2\n  L'informatique   est une science \nÇa va ?\n" },
  { input: '2\n\n   \n' },
  { input: '0\n', files: { 'phrases.txt': 'déjà  là\n\nsans fin de ligne' } },
  { input: '0\n', files: { 'phrases.txt': '' } },
  // Means of 1.125 and 1.025, which lie between two hundredths.
  { input: typed(['a b', ...Array(7).fill('a')]) },
  { input: typed(['a b', ...Array(39).fill('a')]) },
  ...fc
    .sample(fc.tuple(fc.array(badCount, { maxLength: 2 }), fc.array(sentence, { minLength: 1 })), {
      seed: 2008,
      numRuns: 35,
    })
    .map(([bad, lines]) => ({ input: bad.map((count) => `${count}\n`).join('') + typed(lines) })),
];

async function runPort({ input, files }: Case): Promise<Outcome> {
  const stdout = new FILE();
  const { exit, disk } = await start(main, { stdin: new FILE(input), stdout, files });
  await exit;
  // DOS echoes a redirected answer after its prompt, which a pipe does not.
  const output = stdout.text.replace(/^(donner [^:]*: ).*\n/gm, '$1');
  return { output, read: async (name) => decodeText((await disk.read(name))!) };
}

async function results({ output, read }: Outcome) {
  return {
    shown: output.match(/donner [^:]*: |".* mots\.$|(Nombre|Moyenne) de .*/gm),
    sentences: await read('phrases.txt'),
    corrected: await read('phr_cor.txt'),
  };
}

test.each([
  ['Free Pascal', () => freePascal('PHRASES.PAS')],
  ['our Turbo Pascal', () => ourPascal('PHRASES.PAS')],
  ['Python', () => python('PHRASES.PY')],
])('%s corrects as the port does', async (_, build) => {
  const run = build();
  for (const { input, files } of CASES) {
    expect(await results(await run(input, files)), input).toEqual(
      await results(await runPort({ input, files })),
    );
  }
});

test('Free Pascal also takes PHRASES.PAS as it is exported, in UTF-8', async () => {
  const { read } = await freePascal('PHRASES.PAS', UTF8)("2\n  Il  va à l'école \nÇa va ?\n");
  expect(await read('phr_cor.txt')).toBe(
    '"Il va à l\'école." et elle compte 4 mots.\n"Ça va ?." et elle compte 3 mots.\n',
  );
});
