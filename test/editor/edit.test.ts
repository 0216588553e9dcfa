import { describe, expect, test } from 'vitest';
import { encodeText } from '../../src/disk/index.ts';
import { edit } from './support.ts';

const POEM = 'Un élève lit.\nUn ELEVE écrit.\nLes élèves (a+b) rient.\n';
const poem = () => edit('P.TXT', { files: { 'P.TXT': POEM } });
const numbers = Array.from({ length: 100 }, (_, i) => `ligne ${i + 1}`).join('\n');

test('the screen shows the file, the place and the keys', async () => {
  const pc = await poem();
  await pc.press('ArrowDown', 'x');
  const rows = pc.text().split('\n');
  expect(rows[0]).toBe('  Fichier  Édition  Recherche  Aide');
  expect(rows[1]).toMatch(/^╔═+ C:\\Bac2017\\P.TXT ═+╗$/);
  expect(rows[23]).toMatch(/^╚══ 2:2 ═+ modifié ═+◄■▒+►╝$/);
  expect(rows[24]).toBe(' F1 Aide  F2 Enregistrer  Ctrl+F Chercher  F10 Menu  Alt+X Quitter');
  expect(pc.screen.cursor).toMatchObject({ x: 3, y: 4 });
  expect(pc.spoken()).toContain('2 : Un ELEVE écrit.');
});

test('/? explains, and an unknown switch is refused', async () => {
  expect((await edit('/?')).text()).toContain('EDIT [fichier]');
  await expect((await edit('/Z')).exit).rejects.toThrow('Commutateur non valide - /Z');
});

describe('files as people save them', () => {
  const TEXT = 'Été à Tunis\nça va';
  const utf16 = Buffer.from(`\ufeff${TEXT.replace('\n', '\r\n')}`, 'utf16le');
  const FORMS = {
    BOM: Buffer.from(`\ufeff${TEXT}`),
    'UTF-16': utf16,
    'UTF-16 BE': Buffer.from(utf16).swap16(),
    'Windows-1252': Buffer.from(TEXT, 'latin1'),
    CP850: Buffer.from('\x90t\x82 \x85 Tunis\r\n\x87a va', 'latin1'),
    CR: Buffer.from(TEXT.replace('\n', '\r')),
    'Ctrl+Z': Buffer.from(`${TEXT}\x1a`),
    'decomposed accents': Buffer.from(TEXT.normalize('NFD')),
  };

  test.each(Object.entries(FORMS))('%s', async (_, bytes) => {
    const pc = await edit('mon texte.txt', { files: { 'mon texte.txt': bytes } });
    expect(pc.shown()).toBe(TEXT);
    await pc.press('Ctrl+End', '!', 'F2');
    expect(await pc.disk.read('mon texte.txt')).toEqual(encodeText(`${TEXT}!`));
  });

  test('what is no text is refused by name', async () => {
    const files = { 'A.PDF': '%PDF-1.4' };
    await expect((await edit('A.PDF', { files })).exit).rejects.toThrow(
      'A.PDF est un document PDF',
    );
    const pc = await edit(undefined, { files });
    await pc.type('gardé\x0fA.PDF\r');
    expect(pc.words()).toContain('A.PDF est un document PDF');
    await pc.press('Enter');
    expect(pc.shown()).toBe('gardé');
  });

  test('a text past the limit is refused', async () => {
    const pc = await edit('G.TXT', { files: { 'G.TXT': new Uint8Array(8_000_001).fill(65) } });
    await expect(pc.exit).rejects.toThrow('8 millions de caractères');
  });

  test('control characters are shown as signs and kept', async () => {
    const pc = await edit('A', { files: { A: 'a\x1b[2J\tb' } });
    expect(pc.shown()).toBe('a←[2J   b');
    await pc.press('x', 'F2');
    expect(await pc.disk.readText('A')).toBe('xa\x1b[2J\tb');
  });
});

describe('the clipboard', () => {
  test('works without the system, by both sets of keys', async () => {
    const pc = await edit();
    await pc.type('ab');
    await pc.press('Shift+Home', 'Ctrl+C', 'End', 'Ctrl+V', 'Shift+ArrowLeft', 'Shift+Delete');
    await pc.press('Home', 'Shift+Insert');
    expect(pc.shown()).toBe('baba');
  });

  test("is the system's when there is one, and ours when it will not tell", async () => {
    let held: string | undefined;
    const clipboard = { read: async () => held, write: async (text: string) => void (held = text) };
    const pc = await edit(undefined, { devices: { clipboard } });
    await pc.press('a', 'Ctrl+A', 'Ctrl+X');
    expect(held).toBe('a');
    held = 'x\0\r\ny';
    await pc.press('Shift+Insert');
    await pc.settle();
    held = undefined;
    await pc.press('Shift+Insert');
    await expect.poll(pc.shown).toBe('x\nya');
  });

  test('Ctrl+C with nothing selected says how to quit, and loses nothing', async () => {
    const pc = await edit();
    await pc.press('a', 'Ctrl+C');
    expect(pc.foot()).toContain('Pour quitter : Alt+X');
    expect(pc.shown()).toBe('a');
  });
});

describe('searching', () => {
  test('ignores case and accents, and goes round', async () => {
    const pc = await poem();
    await pc.type('\x06eleve\r');
    expect(pc.foot()).toContain(' 1:9 ');
    await pc.press('F3', 'F3');
    expect(pc.foot()).toContain(' 3:10 ');
    await pc.press('F3');
    expect(pc.foot()).toContain('Reprise au début');
    await pc.type('\x06.*\r');
    expect(pc.foot()).toContain('« .* » est introuvable.');
  });

  test('replaces all as plain text, in one step', async () => {
    const pc = await poem();
    await pc.press('Ctrl+H');
    await pc.type('(a+b)\t$&$1');
    await pc.press('Alt+T');
    expect(pc.shown()).toContain('Les élèves $&$1 rient.');
    await pc.press('Ctrl+Z');
    expect(pc.shown()).toBe(POEM.trimEnd());
    expect(pc.foot()).not.toContain('modifié');
  });

  test.each([
    ['Alt+E', 'Un X lit.\nUn X écrit.\nLes élèves (a+b) rient.'],
    ['Alt+M', 'Un X lit.\nUn ELEVE écrit.\nLes Xs (a+b) rient.'],
  ])('heeds the option %s', async (option, expected) => {
    const pc = await poem();
    await pc.press('Ctrl+H');
    await pc.type(option === 'Alt+E' ? 'eleve\tX' : 'élève\tX');
    await pc.press(option, 'Alt+T');
    expect(pc.shown()).toBe(expected);
  });

  test('replaces one by one, and not within its own replacement', async () => {
    const pc = await edit('A', { files: { A: 'a a a a' } });
    await pc.press('Ctrl+H');
    await pc.type('a\taa\r');
    await pc.press('o', 'n');
    await pc.clickOn('Tout le reste');
    expect(pc.shown()).toBe('aa a aa aa');
    expect(pc.foot()).toContain('3 remplacements.');
  });

  test('goes to a line', async () => {
    const pc = await edit('N', { files: { N: numbers } });
    await pc.type('\x0760\r');
    expect(pc.foot()).toContain(' 60:1 ');
    await pc.type('\x07douze\r');
    expect(pc.foot()).toContain("« douze » n'est pas un numéro");
  });
});

describe('the mouse', () => {
  test('drags a selection, and a double click takes a word', async () => {
    const pc = await poem();
    await pc.mouse({ action: 'down', x: 5, y: 3 });
    await pc.mouse({ action: 'drag', x: 11, y: 4 });
    await pc.mouse({ action: 'up', x: 11, y: 4 });
    await pc.press('Delete');
    await pc.mouse({ action: 'down', x: 8, y: 4, clicks: 2 });
    await pc.press('x');
    expect(pc.shown()).toBe('Un écrit.\nLes x (a+b) rient.');
  });

  test('selects with taps alone', async () => {
    const pc = await poem();
    for (const word of ['élève', 'Édition', "Sélectionner jusqu'à", 'lit.', 'Édition', 'Couper']) {
      await pc.clickOn(word);
    }
    expect(pc.shown()).toMatch(/^Un lit/);
  });

  test('scrolls by the wheel and the bar, and a key comes back to the cursor', async () => {
    const pc = await edit('N', { files: { N: numbers } });
    const first = () => pc.shown().split('\n')[0];
    await pc.mouse({ action: 'wheel', x: 9, y: 9, rows: 3 });
    await pc.clickOn('▼');
    expect(first()).toBe('ligne 5');
    await pc.mouse({ action: 'down', x: 80, y: 5 });
    await pc.mouse({ action: 'drag', x: 80, y: 25 });
    expect(first()).toBe('ligne 80');
    await pc.press('x');
    expect(first()).toBe('xligne 1');
  });
});

test('the end of a line of a megabyte can be edited', async () => {
  const pc = await edit('L', { files: { L: 'é\t'.repeat(400_000) } });
  await pc.press('End', 'o', 'k');
  expect(pc.shown()).toMatch(/é {7}ok$/);
  expect(pc.foot()).toContain(' 1:3200003 ');
});
