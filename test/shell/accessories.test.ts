import { expect, test } from 'vitest';
import { PROMPT, startDos } from './dos.ts';

test('VOIR shows the file chosen, scrolls, and says what is no text', async () => {
  const lines = Array.from({ length: 100 }, (_, i) => `ligne ${i + 1}`).join('\n');
  const dos = await startDos({ files: { 'LONG.TXT': lines, 'COURS.PDF': '%PDF-1.4' } });
  await dos.run('VOIR', 'cours.pdf\r');
  expect(dos.text()).toContain('COURS.PDF est un document PDF');
  await dos.type('\rnon.txt\r');
  expect(dos.text()).toContain('Fichier introuvable - non.txt');
  for (const label of ['OK', 'LONG.TXT', 'OK', 'Bas']) await dos.clickOn(label);
  expect(dos.text()).toContain('ligne 100');
  await dos.type('x\x1b\x1b');
  expect(dos.lastRow()).toBe(PROMPT);
  expect(await dos.read('LONG.TXT')).toBe(lines);
});

test('CORBEILLE brings back the file chosen, and asks before replacing or emptying', async () => {
  const dos = await startDos({ files: { 'A.TXT': 'vieux', 'B.TXT': 'b' } });
  await dos.type('DEL B.TXT\rECHO neuf>A.TXT\rCLS\rCORBEILLE\r');
  for (const label of ['B.TXT', 'Restaurer', 'OK', 'Restaurer']) await dos.clickOn(label);
  expect(dos.text()).toContain('Remplacer A.TXT ?');
  await dos.type('o\r');
  expect([await dos.read('A.TXT'), await dos.read('B.TXT')]).toEqual(['vieux', 'b']);

  await dos.clickOn('Tout vider');
  await dos.press('Enter');
  expect(await dos.disk.deleted()).toHaveLength(1);
  await dos.clickOn('Tout vider');
  await dos.clickOn('Oui');
  expect(await dos.disk.deleted()).toEqual([]);
  expect(dos.lastRow()).toBe(PROMPT);
});
