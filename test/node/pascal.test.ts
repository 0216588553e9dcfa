import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bac2017, builtCommand, startProcess } from './support/command.ts';
import { temporaryFolder } from './support/folders.ts';
import { onTerminal } from './support/terminal.ts';

/** Writes `eleve/prog.pas` and the other files, and gives the folder above them. */
function workspace(source: string, others: Record<string, string> = {}) {
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, 'eleve'));
  for (const [name, text] of Object.entries({ 'prog.pas': source, ...others })) {
    writeFileSync(join(cwd, 'eleve', name), text);
  }
  return cwd;
}

const RUN = ['pascal', 'eleve/prog.pas'];
const ECHO =
  "uses wincrt; var s: string; begin ClrScr; Write('Mot : '); ReadLn(s); WriteLn(s, Length(s)); ReadLn end.";

test.each([
  ['UTF-8', Buffer.from('été\n')],
  ['Windows-1252 and CRLF', Buffer.from('été\r\n', 'latin1')],
  ['UTF-16', Buffer.from('\ufeffété\r\n', 'utf16le')],
  ['no final newline', Buffer.from('été')],
])('runs on standard input in %s', async (_, input) => {
  expect(await bac2017(RUN, { cwd: workspace(ECHO), input })).toEqual({
    stdout: 'Mot : été3\n',
    stderr: '',
    status: 0,
  });
});

test('--check compiles without running, and errors name the file as it was given', async () => {
  const check = (source: string, others = {}) =>
    bac2017([...RUN, '--check'], { cwd: workspace(source, others) });
  expect(await check(ECHO)).toEqual({ stdout: '', stderr: '', status: 0 });
  expect(await check('begin\n  x := 1 end.')).toMatchObject({
    stderr: expect.stringMatching(/^eleve\/prog\.pas\(2,3\): Erreur 3 : /),
    status: 1,
  });
  const { stderr } = await check('uses Outils; begin end.', {
    'outils.pas': 'unit Outils; begin end.',
  });
  expect(stderr).toMatch(/^eleve\/outils\.pas\(1,14\): Erreur 55 : /);
});

test('a run-time error gives its line and its number', async () => {
  const cwd = workspace("var n: Byte; begin Write('a', #27'[2J');\nn := 1 div n end.");
  expect(await bac2017(RUN, { cwd })).toEqual({
    stdout: 'a←[2J',
    stderr: "eleve/prog.pas(2,1): Erreur d'exécution 200 : Division par zéro.\n",
    status: 200,
  });
});

test('files stay in the folder of the program', async () => {
  const cwd = workspace(`var f: Text; begin
    Assign(f, 'c:\\bac\\res.txt'); Rewrite(f); Write(f, 1);
    Assign(f, '..\\..\\..\\out.txt'); Rewrite(f); Write(f, 2) end.`);
  expect((await bac2017(RUN, { cwd })).status).toBe(0);
  expect(readFileSync(join(cwd, 'eleve/bac/res.txt'), 'utf8')).toBe('1');
  expect(readFileSync(join(cwd, 'eleve/out.txt'), 'utf8')).toBe('2');
  expect(existsSync(join(cwd, 'out.txt'))).toBe(false);
});

test.each(['while True do', 'ReadLn'])('Ctrl+C stops `%s` and keeps its file', async (wait) => {
  const cwd = workspace(
    `var f: Text; begin Assign(f, 'a'); Rewrite(f); Write(f, 1); Write('go'); ${wait} end.`,
  );
  const { child, output, ended } = startProcess([...builtCommand(), ...RUN], { cwd });
  await expect.poll(() => output.stdout).toBe('go');
  child.kill('SIGINT');
  expect((await ended).status).toBe(130);
  expect(readFileSync(join(cwd, 'eleve/a'), 'utf8')).toBe('1');
});

test('on a terminal, ClrScr hides what was typed and ReadKey needs no Enter', async () => {
  const cwd = workspace(`uses Crt; var s: string; begin
    Write('Mot ? '); ReadLn(s); ClrScr; Write('Touche ?'); repeat until KeyPressed; Write(ReadKey, Length(s)) end.`);
  const terminal = onTerminal([...builtCommand(), ...RUN], { cwd });
  await terminal.waitFor('Mot ?');
  terminal.type('secret\r');
  await terminal.waitFor('Touche ?');
  terminal.type('é');
  expect(await terminal.restored()).toBe(0);
  expect(terminal.text()).toBe('Touche ?é6');
});

test.each([
  [['pascal'], 2, 'Indiquez un fichier'],
  [['pascal', 'rien.pas'], 1, 'Fichier introuvable - rien.pas'],
])('refuses %j', async (args, status, message) => {
  expect(await bac2017(args, { cwd: temporaryFolder() })).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});
