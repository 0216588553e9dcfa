import { expect, test } from 'vitest';
import { newProfile, openTab, PHONE } from '../support/browser.ts';

const AT_PROMPT = /C:\\Bac2017>$/;
const ENDLESS = '@ECHO OFF\nECHO x >> DEPARTS.TXT\nECHO parti\n:encore\nGOTO encore\n';

test('the prompt completes, recalls, and runs PHRASES between two files', async () => {
  const tab = await openTab();
  await tab.writeFile('ENTREE.TXT', '1\nÇa   marche\n');
  await tab.press('Escape');
  await tab.type('phrases < ent');
  await tab.press('Tab');
  await tab.type(' > SORTIE.TXT\n');
  expect(await tab.readFile('SORTIE.TXT')).toContain('"Ça marche." et elle compte 2 mots.');
  await tab.press('ArrowUp');
  expect(await tab.text()).toMatch(/>phrases < ENTREE.TXT > SORTIE.TXT$/);
  await tab.press('Escape');
  await tab.type('dir/w\n');
  expect(await tab.text()).toMatch(/JEU.EXE\s+LISEZMOI.TXT/);
  await tab.press('F10');
  await tab.waitFor('Programmes');
});

test('an AUTOEXEC.BAT that never ends is stopped by Ctrl+C, and nothing is lost', async () => {
  const tab = await openTab();
  await tab.writeFile('MIEN.TXT', 'précieux');
  await tab.writeFile('AUTOEXEC.BAT', ENDLESS);
  await tab.reload();
  await tab.waitFor('parti');
  await tab.press('Control+c');
  expect(await tab.text()).toMatch(AT_PROMPT);
  expect(await tab.readFile('MIEN.TXT')).toBe('précieux');

  await tab.type('DEL AUTOEXEC.BAT\n');
  await tab.reload();
  await tab.waitFor('Programmes');
});

test('an AUTOEXEC.BAT that never ends is skipped by a tap', async () => {
  const tab = await openTab('', await newProfile(PHONE));
  await tab.writeFile('AUTOEXEC.BAT', ENDLESS);
  // The offer is short, and a loaded machine must not miss it: the program's time stands still.
  await tab.page.addInitScript(() => (performance.now = () => 0));
  await tab.reload();
  await tab.tapOn('Ignorer');
  expect(await tab.text()).toMatch(AT_PROMPT);
  expect(await tab.readFile('DEPARTS.TXT')).toBeUndefined();
});

test('TYPE of every byte, then of a huge file, leaves the machine usable', async () => {
  const tab = await openTab();
  await tab.page.evaluate(async () => {
    const everyByte = Uint8Array.from({ length: 254 }, (_, i) => (i < 25 ? i + 1 : i + 2));
    await window.bac2017.writeFile('OCTETS', everyByte);
    await window.bac2017.writeFile('GROS', new TextEncoder().encode('ligne\n'.repeat(4_000_000)));
  });
  await tab.press('Escape');
  await tab.type('TYPE OCTETS\n');
  expect(await tab.text()).toContain('ABCDEFGHIJ');
  await tab.page.keyboard.type('TYPE GROS\n');
  await tab.waitFor('ligne\nligne');
  await tab.press('Control+c');
  expect(await tab.text()).toContain('^C');
  await tab.type('ECHO vivant\n');
  expect(await tab.text()).toContain('\nvivant\n');
});
