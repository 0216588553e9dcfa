import { describe, expect, test } from 'vitest';
import { CP850, WINDOWS_1252 } from '../../src/disk/code-pages.ts';
import { DiskError, MemoryStore, type Store } from '../../src/disk/index.ts';
import { COMMANDS } from '../../src/shell/prompt/commands/index.ts';
import { PROMPT, startDos } from './dos.ts';

const files = {
  'A.TXT': 'un\n',
  'b.txt': 'deux\ntrois\n',
  'mon jeu de pendu.pas': 'begin end.\n',
  'TP/C.TXT': 'quatre\n',
};
const shipped = [{ path: 'C:\\Bac2017\\MOTS.TXT', load: async () => 'Pascal\n' }];
const numbered = (count: number) => Array.from({ length: count }, (_, i) => `${i + 1}\n`).join('');

describe('DIR', () => {
  test('gives the volume, the folder, its entries and the totals', async () => {
    const dos = await startDos({ files });
    expect((await dos.run('dir')).split('\n')).toEqual([
      " Le volume dans le lecteur C s'appelle BAC2017",
      ' Répertoire de C:\\Bac2017',
      '',
      'TP           <REP>         25/05/17  9:30  TP',
      'A        TXT            4  25/05/17  9:30  A.TXT',
      'B        TXT           13  25/05/17  9:30  b.txt',
      'MON JEU… PAS           12  25/05/17  9:30  mon jeu de pendu.pas',
      '        3 fichier(s)             29 octets',
      '                        268 435 419 octets libres',
    ]);
  });

  test.each([
    ['DIR/B *.txt', 'A.TXT\nb.txt'],
    ['DIR /B a', 'A.TXT'],
    ['DIR /B/O:-S /A:-D', 'b.txt\nmon jeu de pendu.pas\nA.TXT'],
    ['DIR /B /OE /A-D', 'mon jeu de pendu.pas\nA.TXT\nb.txt'],
    ['DIR /bac2017/tp/B', 'C.TXT'],
    ['DIR \\?.TXT /S /B', 'C:\\Bac2017\\A.TXT\nC:\\Bac2017\\b.txt\nC:\\Bac2017\\TP\\C.TXT'],
    ['DIR *.BAK', 'Fichier introuvable - *.BAK'],
    ['DIR NON\\*.*', 'Répertoire non valide - C:\\Bac2017\\NON'],
    ['DIR /X', 'Commutateur non valide - /X'],
    ['DIR A:', 'Lecteur non valide, seul C: existe - A:'],
  ])('%s', async (line, expected) => {
    expect(await (await startDos({ files })).run(line)).toBe(expected);
  });

  test("puts the user's files last, unless /O is given", async () => {
    const dos = await startDos({ files: { 'A.TXT': '' }, shipped });
    expect(await dos.run('DIR /B')).toBe('MOTS.TXT\nA.TXT');
    expect(await dos.run('DIR /B /O')).toBe('A.TXT\nMOTS.TXT');
  });

  test('/P waits after each screen', async () => {
    const many = Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`F${i}`, '']));
    const dos = await startDos({ files: many });
    expect(await dos.run('DIR')).toContain("DIR /P s'arrête");
    await dos.run('DIR /P');
    expect(dos.text()).toMatch(
      /^ Le volume.*\nAppuyez sur une touche pour continuer . . . .*Arrêter$/s,
    );
    await dos.press('x');
    expect(dos.text()).toContain('30 fichier(s)');
  });

  test('/W sets names in columns, and /S adds up', async () => {
    const dos = await startDos({ files });
    expect(await dos.run('DIR/W')).toContain(
      '\n[TP]            A.TXT           b.txt           mon',
    );
    expect(await dos.run('DIR /S')).toMatch(/listés :\n +4 fichier\(s\) +37 octets/);
  });
});

describe('folders', () => {
  test('are made, entered and removed', async () => {
    const dos = await startDos();
    await dos.run('MD "Mes TP/un"');
    for (const [line, cwd] of [
      ['cd mes tp/UN', 'C:\\Bac2017\\Mes TP\\un'],
      ['CD..', 'C:\\Bac2017\\Mes TP'],
      ['CD\\', 'C:\\'],
      ['CD ..', 'C:\\'],
      ['CD/bac2017', 'C:\\Bac2017'],
    ]) {
      await dos.run(line);
      expect(dos.lastRow()).toBe(`${cwd}>`);
    }
    expect(await dos.run('CD nulle')).toContain('Répertoire non valide');
    expect(await dos.run('MD "mes tp"')).toContain('Ce nom existe déjà');
    expect(await dos.run('MD a?b')).toContain('Nom non valide');
    expect(await dos.run('RD "mes tp"')).toContain("n'est pas vide");
    await dos.run('RD "mes tp\\un"');
    expect(await dos.names('mes tp')).toEqual([]);
  });

  test('RD /S asks, and UNDELETE brings the folder back', async () => {
    const dos = await startDos({ files });
    await dos.run('RD TP /S', 'n');
    expect(await dos.names()).toContain('TP');
    await dos.run('RD TP /S', 'o');
    expect(await dos.names()).not.toContain('TP');
    await dos.run('UNDELETE TP');
    expect(await dos.read('TP/C.TXT')).toBe('quatre\n');
    expect(await dos.run('RD \\ /S /Q')).toContain("en cours d'utilisation");
    expect(await dos.names()).toHaveLength(4);
  });

  test('TREE draws them', async () => {
    const dos = await startDos({ files: { 'A/B/X.TXT': '', 'A/Y.TXT': '', 'C/Z.TXT': '' } });
    expect(await dos.run('TREE')).toBe('C:\\Bac2017\n├───A\n│   └───B\n└───C');
    expect(await dos.run('TREE A /F /A')).toBe('C:\\Bac2017\\A\n|   Y.TXT\n\\---B\n        X.TXT');
  });
});

describe('COPY', () => {
  test('copies bytes and date to a name, a folder or a pattern', async () => {
    const bytes = Uint8Array.of(0, 255, 10, 26, 1);
    const dos = await startDos({ files: { ...files, 'X.BIN': bytes } });
    await dos.disk.write('X.BIN', bytes, { modified: 1e12 });
    expect(await dos.run('COPY x.bin Y.BIN')).toBe('        1 fichier(s) copié(s)');
    expect(await dos.disk.read('Y.BIN')).toEqual(bytes);
    expect((await dos.disk.stat('Y.BIN'))?.modified).toBe(1e12);
    await dos.run('COPY *.TXT TP');
    await dos.run('COPY *.TXT TP/*.BAK');
    expect(await dos.names('TP')).toEqual(['A.BAK', 'A.TXT', 'b.BAK', 'b.txt', 'C.TXT']);
    await dos.run('COPY TP\\C.TXT');
    expect(await dos.read('C.TXT')).toBe('quatre\n');
  });

  test('asks before replacing, by key or by tap', async () => {
    const dos = await startDos({ files });
    expect(await dos.run('COPY A.TXT B.TXT', 'xn')).toMatch(/b.txt \(O\/N\/T\) \? N\n +0 fichier/);
    expect(await dos.read('B.TXT')).toBe('deux\ntrois\n');
    await dos.run('COPY A.TXT B.TXT');
    await dos.clickOn('Oui');
    expect(await dos.read('B.TXT')).toBe('un\n');
    expect(dos.text()).not.toContain('Oui');
  });

  test('never loses a file to itself or to another source', async () => {
    const dos = await startDos({ files });
    expect(await dos.run('COPY A.TXT a.txt')).toContain('copié sur lui-même');
    expect(await dos.run('COPY *.TXT Z.* /Y')).toContain('le même nom');
    expect(await dos.run('COPY A.TXT NON\\')).toContain('Répertoire non valide');
    expect(await dos.read('A.TXT')).toBe('un\n');
    expect(await dos.names()).toHaveLength(4);
  });

  test('joins texts of different encodings', async () => {
    const dos = await startDos({ files: { ...files, 'L.TXT': Buffer.from('été', 'latin1') } });
    await dos.run('COPY L.TXT+A.TXT + "b.txt" X.OUT');
    expect(await dos.read('X.OUT')).toBe('été\nun\ndeux\ntrois\n');
    await dos.run('COPY *.TXT TOUT.TXT');
    await dos.run('COPY *.TXT TOUT.TXT /Y');
    expect(await dos.read('TOUT.TXT')).toBe('un\ndeux\ntrois\nété\n');
    await dos.run('COPY A.TXT+L.TXT');
    expect(await dos.read('A.TXT')).toBe('un\nété\n');
  });

  test.each(['Ctrl+Z', 'F6'])('CON takes what is typed, up to %s', async (key) => {
    const dos = await startDos();
    await dos.run('COPY CON F.TXT', 'été\rhiver\r');
    await dos.press(key);
    expect(await dos.read('F.TXT')).toBe('été\nhiver\n');
    await dos.run('COPY CON F.TXT /Y', 'perdu\r\x03');
    expect(await dos.run('COPY F.TXT CON')).toMatch(/^été\nhiver\n/);
    await dos.run('COPY NUL VIDE.TXT');
    expect(await dos.read('VIDE.TXT')).toBe('');
  });
});

describe('MOVE and REN', () => {
  test('move files and folders', async () => {
    const dos = await startDos({ files, shipped });
    await dos.run('MOVE *.TXT TP');
    await dos.run('MOVE TP \\');
    await dos.run('REN \\TP Cours');
    expect(await dos.names('\\Cours')).toEqual(['A.TXT', 'b.txt', 'C.TXT']);
    expect(await dos.run('MOVE \\Cours\\*.* SEUL.TXT')).toContain('Répertoire non valide');
    await dos.run('MOVE \\Cours\\A.TXT \\Cours\\C.TXT', 'n');
    expect(await dos.read('\\Cours\\C.TXT')).toBe('quatre\n');
  });

  test('REN renames all or nothing', async () => {
    const dos = await startDos({ files: { 'A.TXT': 'a', 'B.TXT': 'b', 'B.OLD': 'c' } });
    expect(await dos.run('REN *.TXT *.OLD')).toBe('Ce nom existe déjà - B.OLD');
    expect(await dos.run('REN *.TXT UN.TXT')).toContain('le même nom');
    expect(await dos.run('REN A.TXT ..\\A.TXT')).toContain('MOVE');
    expect(await dos.names()).toEqual(['A.TXT', 'B.OLD', 'B.TXT']);
    await dos.run('REN *.TXT *.BAK');
    await dos.run('REN B.OLD b.old');
    expect(await dos.names()).toEqual(['A.BAK', 'B.BAK', 'b.old']);
  });
});

describe('DEL and UNDELETE', () => {
  test('DEL *.* asks, spares what came with the machine, and can be undone', async () => {
    const dos = await startDos({ files, shipped });
    await dos.run('DEL *.*', 'N');
    expect(await dos.names()).toHaveLength(5);
    await dos.run('DEL *.*', 'O');
    expect(await dos.names()).toEqual(['MOTS.TXT', 'TP']);
    expect(await dos.run('DEL MOTS.TXT')).toContain('fourni avec la machine');
    expect(await dos.run('UNDELETE')).toMatch(/ 13 +1 {2}C:\\Bac2017\\b.txt/);
    await dos.run('ECHO neuf > A.TXT');
    expect(await dos.run('UNDELETE *.*')).toContain('2 fichier(s) restauré(s)');
    expect([await dos.read('A.TXT'), await dos.read('B.TXT')]).toEqual(['neuf\n', 'deux\ntrois\n']);
  });

  test('DEL warns when the trash cannot hold it all', async () => {
    const big = new Uint8Array(22 * 2 ** 20);
    const dos = await startDos({ files: { 'A.BIN': big, 'B.BIN': big, 'C.BIN': big } });
    expect(await dos.run('DEL *.BIN', 'N')).toContain('perdue pour de bon');
    expect(await dos.names()).toHaveLength(3);
  });

  test('DEL asks to do without the trash when storage is full', async () => {
    const memory = new MemoryStore();
    let full = false;
    const refuse = () => Promise.reject(new DiskError('full'));
    const store: Store = {
      transaction: (access, work) =>
        memory.transaction(access, (volume) => work(full ? { ...volume, put: refuse } : volume)),
    };
    const dos = await startDos({ files: { 'A.TXT': 'a', 'B.TXT': 'b' }, store });
    full = true;
    expect(await dos.run('DEL *.TXT', 'NO')).toContain('Supprimer A.TXT pour de bon');
    expect(await dos.names()).toEqual(['A.TXT']);
  });

  test('a name with spaces and no quotes deletes nothing', async () => {
    const dos = await startDos({ files });
    expect(await dos.run('DEL copie de A.TXT')).toMatch(/Trop de paramètres - de\n.*guillemets/);
    expect(await dos.run('DEL')).toContain('Paramètre requis manquant');
    expect(await dos.names()).toHaveLength(4);
  });

  test('UNDELETE gives back any kept version, and keeps the current one', async () => {
    const dos = await startDos();
    for (const word of ['un', 'deux', 'trois']) await dos.run(`ECHO ${word}>A.TXT`);
    await dos.run('UNDELETE a.txt /V:2');
    expect(await dos.read('A.TXT')).toBe('un\n');
    await dos.run('UNDELETE a.txt');
    expect(await dos.read('A.TXT')).toBe('trois\n');
    expect(await dos.run('UNDELETE B.TXT')).toContain('Fichier introuvable');
    await dos.run('UNDELETE /PURGE', 'O');
    expect(await dos.run('UNDELETE')).toBe('La corbeille est vide.');
  });
});

describe('text', () => {
  const clean = "Élève à l'école\r\nça a été fêté\r\n";
  const encode = (page: string) => Uint8Array.from(clean, (char) => page.indexOf(char));

  test.each([
    ['a BOM', Buffer.from(`\ufeff${clean}`)],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['Windows-1252', encode(WINDOWS_1252)],
    ['CP850', encode(CP850)],
    ['CR', Buffer.from(clean.replaceAll('\n', ''))],
    ['a final Ctrl+Z', Buffer.from(`${clean}\x1a`)],
    ['no final newline', Buffer.from(clean.trim())],
    ['decomposed accents', Buffer.from(clean.normalize('NFD'))],
  ])('with %s reads like any other', async (_, bytes) => {
    const dos = await startDos({ files: { 'mon texte.txt': bytes } });
    await dos.run('TYPE "mon texte.txt" > COPIE.TXT');
    expect(await dos.disk.read('COPIE.TXT')).toEqual(new TextEncoder().encode(clean));
    expect(await dos.run('SORT "mon texte.txt"')).toBe("ça a été fêté\nÉlève à l'école");
    expect(await dos.run('FIND /N "été" < "mon texte.txt"')).toBe('[2]ça a été fêté');
  });

  test('TYPE draws control characters, and names what is no text', async () => {
    const dos = await startDos({
      files: { 'E.TXT': '\x1b[2Ja\b\x07%s', 'D.PDF': '%PDF-1.4', 'X.BIN': Uint8Array.of(0, 0, 1) },
    });
    await dos.run('TYPE E.TXT');
    expect(dos.text()).toContain('\n←[2Ja◘•%s\n');
    expect(dos.tones).toEqual([]);
    expect(await dos.run('TYPE D.PDF')).toContain('D.PDF est un document PDF');
    expect(await dos.run('TYPE *.*')).toMatch(/PDF.*-- E.TXT.*X.BIN est un fichier binaire/s);
    expect(await dos.run('TYPE NON.TXT')).toBe('Fichier introuvable - NON.TXT');
  });

  test.each([
    ['many lines', 'x\n'.repeat(3_000_000)],
    ['one line', 'x'.repeat(30_000_000)],
  ])('TYPE of %s answers Ctrl+C', async (_, text) => {
    const dos = await startDos({ files: { 'GROS.TXT': `${text}FIN` } });
    dos.keyboard.type('TYPE GROS.TXT\r');
    await expect.poll(dos.text, { timeout: 30_000 }).toMatch(/^x/);
    await dos.press('Ctrl+C');
    expect(dos.text()).toMatch(/x\n\^C\n\nC:\\Bac2017>$/);
  });

  test('MORE shows each row once, a screen at a time', async () => {
    const dos = await startDos({ files: { 'N.TXT': 'x'.repeat(160) + '\n' + numbered(100) } });
    await dos.run('TYPE N.TXT | MORE');
    expect(dos.text()).toMatch(/^x{80}\nx{80}\n1\n.*\n22\n-- Suite --/s);
    await dos.clickOn('Page suivante');
    expect(dos.text()).toMatch(/^23\n.*\n46\n-- Suite --/s);
    await dos.press('ArrowDown', 'Escape');
    expect(dos.text()).toMatch(/\n46\n47\n\nC:\\Bac2017>$/);
    await dos.run('MORE < N.TXT > COPIE.TXT');
    expect(await dos.read('COPIE.TXT')).toBe(await dos.read('N.TXT'));
  });

  test.each([
    ['FIND "eu" b.txt', '---------- b.txt\ndeux'],
    ['FIND /I /C "U" *.TXT', '---------- A.TXT: 1\n---------- b.txt: 1'],
    ['FIND /V /N "eu" < b.txt', '[2]trois'],
    ['TYPE b.txt A.TXT | FIND /C /V ""', '3'],
    ['ECHO un "/V" ici | FIND """/V"""', 'un "/V" ici'],
    ['TYPE *.TXT | SORT /R', 'un\ntrois\ndeux'],
    ['SORT /+3 A.TXT b.txt', 'un\ntrois\ndeux'],
  ])('%s', async (line, expected) => {
    expect(await (await startDos({ files })).run(line)).toBe(expected);
  });
});

describe('the machine', () => {
  test.each([
    ['DATE', 'La date actuelle est jeu 25/05/2017'],
    ['TIME', "L'heure actuelle est 9:30:00,00"],
    ['DATE 01/01/99', "Impossible de changer la date : c'est celle de votre appareil."],
    ['ECHO  Été à 100% !', ' Été à 100% !'],
    ['ECHO.OFF', 'OFF'],
    ['SET', 'PATH=C:\\Bac2017\nPROMPT=$P$G'],
  ])('%s', async (line, expected) => {
    expect(await (await startDos()).run(line)).toBe(expected);
  });

  test('SET, PROMPT and CLS', async () => {
    const dos = await startDos();
    await dos.run('SET nom=Léa');
    expect(await dos.run('ECHO %NOM% %AUTRE%')).toBe('Léa %AUTRE%');
    await dos.run('PROMPT $e[1m%nom%$_$n$$');
    await dos.run('CLS');
    expect(dos.text()).toBe('Léa\nC$');
    await dos.run('PROMPT');
    await dos.run('CLS');
    expect(dos.text()).toBe(PROMPT);
  });

  test('HELP names every command on one screen', async () => {
    const dos = await startDos();
    await dos.press('F1');
    expect(dos.text()).toContain(`${PROMPT}HELP`);
    for (const { name } of COMMANDS) expect(dos.text()).toMatch(new RegExp(`\\b${name}\\b`));
  });

  test.each(COMMANDS)('$name /? fits the screen, and HELP says the same', async ({ name }) => {
    const dos = await startDos();
    const help = await dos.run(`${name}/?`);
    expect(help).toContain(`\n\n${name}`);
    expect(help.split('\n').filter((row) => row.length >= 80)).toEqual([]);
    expect(await dos.run(`help ${name.toLowerCase()}`)).toBe(help);
  });
});

test('TYPE of a long file leaves its end on screen, and all of it in the transcript', async () => {
  const lines = Array.from({ length: 300 }, (_, i) => `${1000 + i}\tété\x07`);
  const dos = await startDos({ files: { 'LONG.TXT': lines.join('\n') } });
  const shown = lines.map((line) => line.replace('\t', '    ').replace('\x07', '•'));
  expect(await dos.run('TYPE LONG.TXT')).toBe(shown.join('\n'));
  expect(dos.text().split('\n').slice(0, 23)).toEqual(shown.slice(-23));
});
