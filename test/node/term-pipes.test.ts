import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bac2017, builtCommand, runProcess, startProcess } from './support/command.ts';
import { temporaryFolder } from './support/folders.ts';

function machine() {
  const disk = temporaryFolder();
  return {
    disk,
    term: (command: string[], input: string | Uint8Array = '') =>
      bac2017(['term', '--disk', disk, ...command], { input }),
    read: (name: string) => readFileSync(join(disk, name), 'utf8'),
    write: (name: string, text: string) => writeFileSync(join(disk, name), text),
  };
}

test('a game is played from standard input, and its transcript is plain text', async () => {
  const { status, stdout } = await machine().term(['JEU'], 'Pascal\r\na\r\ns\r\nc\r\n');
  expect(stdout).toMatch(/Saisir le mot à deviner : Pascal\n[^]*P----l\nEssais restants : 6\n/);
  expect(stdout).toContain('Bravo, vous avez gagné\n');
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
  expect(status).toBe(0);
});

test('without a command it is the whole machine, from the menu to EXIT', async () => {
  const { term, read } = machine();
  const { status, stdout } = await term([], '\x1bECHO a>> A.TXT\n\x1b[A\nEXIT\nECHO b>> A.TXT\n');
  expect(stdout).toMatch(/^Menu[^]*\nC:\\Bac2017>ECHO a>> A.TXT\n/);
  expect([status, read('A.TXT')]).toEqual([0, 'a\r\na\r\n']);
});

test.each([
  ['UTF-8 with a mark', Buffer.from('\ufeff1\nété  à Sfax\n')],
  ['UTF-16', Buffer.from('\ufeff1\r\nété  à Sfax\r\n', 'utf16le')],
  ['Windows-1252', Buffer.from('1\r\nété  à Sfax\r\n', 'latin1')],
  ['a file with no final newline', Buffer.from('1\nété  à Sfax')],
  ['separate accents', Buffer.from('1\nété  à Sfax\n'.normalize('NFD'))],
])('input in %s reaches a real file', async (_, input) => {
  const { term, read } = machine();
  await term(['PHRASES'], input);
  expect(read('PHR_COR.TXT')).toBe('"été à Sfax." et elle compte 3 mots.\r\n');
});

test('a command is one argument or several, and gives its exit code', async () => {
  const { term, write } = machine();
  write('mon texte.txt', 'b\na\n');
  expect(await term(['type', 'MON TEXTE.TXT'])).toMatchObject({ status: 0, stdout: 'b\na\n' });
  expect((await term(['TYPE "mon texte.txt" | SORT'])).stdout).toBe('a\nb\n');
  expect(await term(['TYPE', 'RIEN'])).toMatchObject({
    status: 1,
    stdout: 'Fichier introuvable - RIEN\n',
  });
});

test("a file's escape sequences never reach the output", async () => {
  const { term, write } = machine();
  write('A.TXT', 'Voici un texte \x1b[31mrouge\u009b0m\x07 et la suite de la ligne.\n');
  const { stdout } = await term(['TYPE A.TXT']);
  expect(stdout).toContain('[31mrouge');
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
});

test('Ctrl+C in the input stops a loop that never asks for a key', async () => {
  const { term, write } = machine();
  write('BOUCLE.BAT', '@ECHO OFF\n:A\nGOTO A\n');
  expect((await term(['BOUCLE'], '\x03')).status).toBe(130);
});

test('the end of the input does not cut short a program that is only busy', async () => {
  const { term, write, read } = machine();
  write('LONG.BAT', `@ECHO OFF\n${'ECHO x>> A.TXT\n'.repeat(100)}`);
  await term([], '\x1bLONG\n');
  expect(read('A.TXT')).toBe('x\r\n'.repeat(100));
});

test('it can be driven a key at a time, and stops when its reader does', async () => {
  const { child, output, ended } = startProcess([
    ...builtCommand(),
    'term',
    '--disk',
    machine().disk,
  ]);
  child.stdin.write('\x1b');
  await expect.poll(() => output.stdout).toContain('C:\\Bac2017>');
  child.stdout.destroy();
  child.stdin.write('DIR\n');
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test('nothing outside the folder is reached', async () => {
  const outside = temporaryFolder();
  const disk = join(outside, 'disk');
  writeFileSync(join(outside, 'S.TXT'), 'confidentiel');
  await bac2017(['term', '--disk', disk, 'VER']);
  symlinkSync(outside, join(disk, 'LIEN'));
  const lines = [
    'TYPE ..\\S.TXT',
    'TYPE ../../S.TXT',
    'TYPE LIEN\\S.TXT',
    `TYPE "${outside}/S.TXT"`,
  ];
  lines.push(
    'ECHO a > ..\\A.TXT',
    'ECHO a > LIEN\\A.TXT',
    'DEL LIEN\\S.TXT',
    'TREE \\',
    'ECHO fini',
  );
  const { stdout } = await bac2017(['term', '--disk', disk], {
    input: `\x1b${lines.join('\n')}\n`,
  });
  expect(stdout).toContain('\nfini\n');
  expect(stdout).not.toContain('confidentiel');
  expect(readdirSync(outside).sort()).toEqual(['S.TXT', 'disk']);
});

test('three processes on one folder lose nothing', async () => {
  const { term, write, read } = machine();
  write('AJOUTE.BAT', `@ECHO OFF\n${'ECHO %1>> A.TXT\n'.repeat(60)}`);
  await Promise.all(['a', 'b', 'c'].map((letter) => term(['AJOUTE', letter])));
  expect(read('A.TXT').split('\r\n').sort().join('')).toBe(
    ['a', 'b', 'c'].map((letter) => letter.repeat(60)).join(''),
  );
});

test('a process killed while it writes leaves whole files, and no lock', async () => {
  const { disk, term, write, read } = machine();
  const contents = ['a', 'b'].map((letter) => letter.repeat(2e6));
  write('A', contents[0]);
  write('B', contents[1]);
  write('COPIE.BAT', ':A\nCOPY /Y A C\nCOPY /Y B C\nGOTO A\n');
  for (const copies of [1, 2, 3]) {
    const { child, output, ended } = startProcess([
      ...builtCommand(),
      'term',
      '--disk',
      disk,
      'COPIE',
    ]);
    await expect.poll(() => output.stdout.split('copié').length).toBeGreaterThan(copies);
    child.kill('SIGKILL');
    await ended;
    expect(contents.includes(read('C'))).toBe(true);
  }
  expect((await term(['DEL C'])).status).toBe(0);
  expect(readdirSync(disk).sort()).toEqual(['.bac2017', 'A', 'B', 'COPIE.BAT']);
  expect(readdirSync(join(disk, '.bac2017'))).toEqual(['v1']);
});

test('a write that the system refuses halfway leaves the old file', async () => {
  const { disk, write, read } = machine();
  write('GROS', 'x'.repeat(1e6));
  write('A.TXT', 'ancien');
  const limited = ['sh', '-c', 'trap "" XFSZ; ulimit -f 100; exec "$@"', 'sh', ...builtCommand()];
  const { status, stdout } = await runProcess([
    ...limited,
    'term',
    '--disk',
    disk,
    'COPY /Y GROS A.TXT',
  ]);
  expect(stdout).toContain('Espace disque insuffisant');
  expect([status, read('A.TXT')]).toEqual([1, 'ancien']);
  expect(readdirSync(disk).sort()).toEqual(['A.TXT', 'GROS']);
});
