import { describe, expect, test } from 'vitest';
import { PROMPT, startDos } from './dos.ts';

async function output(lines: string[], args = '', files = {}) {
  const dos = await startDos({ files: { 'T.BAT': ['@ECHO OFF', ...lines].join('\n'), ...files } });
  return dos.run(`t ${args}`);
}

describe('a batch file', () => {
  test('shows its lines until ECHO OFF, which ends with it', async () => {
    const dos = await startDos({
      files: { 'T.BAT': 'ECHO a\n@ECHO b\n:: non\n@ECHO OFF\nECHO c' },
    });
    const expected = `\n${PROMPT}ECHO a\na\nb\nc`;
    expect([await dos.run('T'), await dos.run('t.bat')]).toEqual([expected, expected]);
  });

  test('has parameters, variables and SHIFT', async () => {
    const loop = [':encore', 'IF "%1"=="" GOTO fin', 'SET L=%L%[%1]', 'SHIFT', 'GOTO :ENCORE'];
    expect(await output(['ECHO %0 100%%', ...loop, ':fin', 'ECHO %l%'], 'a "b c" d')).toBe(
      't 100%\n[a]["b c"][d]',
    );
  });

  test.each([
    ['EXIST t.bat', true],
    ['EXIST *.PAS', false],
    ['EXIST "TP 1\\NUL"', true],
    ['EXIST NON\\*.*', false],
    ['NOT EXIST a:b', true],
    ['a==A', false],
    ['/I a == A', true],
    ['NOT "a b"=="a c"', true],
    ['ERRORLEVEL 1', true],
    ['ERRORLEVEL 2', false],
  ])('IF %s is %s', async (condition, holds) => {
    const lines = ['FIND "zzz" < NUL', 'REM', `IF ${condition} ECHO oui`];
    expect(await output(lines, '', { 'TP 1/A': '' })).toBe(holds ? 'oui' : '');
  });

  test('FOR takes words and files, whose names stay names', async () => {
    const files = { 'a b.txt': 'un\n', '%PATH%.txt': 'deux\n' };
    const lines = [
      'FOR %%f IN (*.TXT) DO TYPE %%f >> TOUT',
      'FOR %%f IN (a*.TXT) DO TYPE "%%f"',
      'FOR %%a IN (1,2) DO FOR %%b IN (x y) DO ECHO %%a%%b',
      'FOR %%n IN (1 2) DO GOTO %%n',
      ':1',
      'TYPE TOUT',
      ':2',
    ];
    expect(await output(lines, '', files)).toBe('un\n1x\n1y\n2x\n2y\ndeux\nun');
  });

  test('comes back from CALL, and not from a plain name', async () => {
    const lines = ['CALL U 1', 'IF ERRORLEVEL 4 ECHO retour', 'U 2', 'ECHO jamais'];
    const files = { 'U.BAT': 'ECHO u%1\nEXIT /B 4\nECHO jamais' };
    expect(await output(lines, '', files)).toBe('u1\nretour\nu2');
  });

  test('goes on after a line that fails, but not after a missing label', async () => {
    const lines = ['TYPE NON', 'IF ERRORLEVEL 1 ECHO suite', 'GOTO nulle', 'ECHO jamais'];
    expect(await output(lines)).toBe(
      'Fichier introuvable - NON\nsuite\nÉtiquette introuvable - nulle',
    );
  });

  test('is found through PATH, can be redirected, and replaces without asking', async () => {
    const dos = await startDos({ files: { 'T.BAT': '@COPY %1 %2', '\\A': 'a', '\\B': 'b' } });
    await dos.type('CD \\\rT A B > LOG\r');
    expect([await dos.read('B'), await dos.read('LOG')]).toEqual([
      'a',
      '        1 fichier(s) copié(s)\n',
    ]);
  });

  test('PAUSE and CHOICE wait for a key or a tap, or for a time', async () => {
    const text =
      '@PAUSE\n@CHOICE /C:abc Lequel\n@ECHO =%ERRORLEVEL%\n@CHOICE /T:N,5\n@ECHO =%ERRORLEVEL%';
    const dos = await startDos({ files: { 'T.BAT': text } });
    expect(await dos.run('T')).toBe('Appuyez sur une touche pour continuer . . .');
    await dos.clickOn('Continuer');
    await dos.type('z');
    await dos.click(dos.lastRow()!.lastIndexOf('C') + 1, dos.screen.cursor.y);
    await dos.advance(4900);
    expect(dos.text()).toMatch(/\?C\n=3\n\[O,N\]\? [^\n]*$/);
    await dos.advance(200);
    expect(dos.text()).toContain('[O,N]?N\n=2');
  });

  test('that calls itself is stopped whole at the limit', async () => {
    expect(await output(['CALL T', 'CALL T', 'ECHO jamais'])).toBe(
      'Trop de fichiers de commandes imbriqués (32 au plus)',
    );
  });

  test('cannot grow a line without end', async () => {
    expect(await output(['SET A=x', ...Array(14).fill('SET A=%A%%A%')])).toContain(
      'Ligne trop longue (4096 caractères au plus)',
    );
  });
});

describe('Ctrl+C stops', () => {
  test.each([
    ['a silent loop', ':a\nGOTO a'],
    ['a file that names itself', 'U'],
    ['a loop that fails at each turn', ':a\nTYPE NON\nGOTO a'],
    ['a loop on MENU', ':a\nMENU\nGOTO a'],
    [
      'nested FORs',
      [...'abcdefgh'].map((v) => `FOR %%${v} IN (${'x '.repeat(30)}) DO `).join('') + 'REM',
    ],
  ])('%s, and its caller', async (_, loop) => {
    const dos = await startDos({
      files: { 'T.BAT': '@ECHO OFF\nCALL U\nECHO x > APRES', 'U.BAT': `ECHO x > AVANT\n${loop}` },
    });
    dos.keyboard.type('T\r');
    await expect.poll(() => dos.read('AVANT'), { timeout: 30_000 }).toBeDefined();
    await dos.press('Ctrl+C');
    expect(dos.text()).toMatch(/\^C\n\nC:\\Bac2017>$/);
    expect(await dos.read('APRES')).toBeUndefined();
  });

  test('a loop on EDIT, which keeps that key for copying', async () => {
    const dos = await startDos({ files: { 'T.BAT': '@ECHO OFF\n:a\nEDIT\nGOTO a' } });
    await dos.run('T');
    await dos.press('Ctrl+C', 'Alt+X');
    await dos.clickOn('Arrêter le fichier de commandes');
    expect(dos.text()).toMatch(/\^C\n\nC:\\Bac2017>$/);
  });
});

describe('AUTOEXEC.BAT', () => {
  const boot = (text: string | Uint8Array) =>
    startDos({ files: { 'AUTOEXEC.BAT': text }, autoexec: 'C:\\Bac2017\\AUTOEXEC.BAT' });

  test('runs after a moment, and what it sets remains', async () => {
    const dos = await boot('@PROMPT Salut$G\n@EXIT');
    await dos.advance(1400);
    expect(dos.text()).toContain('Échap Ignorer');
    await dos.advance(200);
    expect(dos.lastRow()).toBe('Salut>');
  });

  test('is skipped by a tap', async () => {
    const dos = await boot(':a\nGOTO a');
    await dos.clickOn('Ignorer');
    expect(dos.lastRow()).toBe(PROMPT);
  });

  test('keeps the keys typed ahead', async () => {
    const dos = await boot('@SET A=1');
    await dos.type('ECHO =%A%\r');
    expect(dos.text()).toContain('\n=1\n');
  });

  test('that is no text gives a message and the prompt', async () => {
    const dos = await boot(new Uint8Array(8));
    await dos.advance(2000);
    expect(dos.text()).toContain('AUTOEXEC.BAT est un fichier binaire');
    expect(dos.lastRow()).toBe(PROMPT);
  });
});
