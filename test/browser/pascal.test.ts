import { expect, test } from 'vitest';
import { openTab } from '../support/browser.ts';

test('a program is checked, run by its name, and its file outlives the page', async () => {
  const tab = await openTab();
  await tab.writeFile(
    'SALUT.PAS',
    `uses wincrt; var nom: string; f: Text;
     begin
       Write('Nom ? '); ReadLn(nom); WriteLn('Salut ', nom, Length(nom):2);
       Assign(f, 'c:\\bac\\nom.txt'); Rewrite(f); WriteLn(f, nom); ReadLn
     end.`,
  );
  await tab.press('Escape');
  await tab.type('TPC SALUT\n');
  await tab.waitFor('aucune erreur');
  await tab.type('SALUT\n');
  await tab.waitFor('Nom ?');
  await tab.type('Zoé\n');
  await tab.waitFor('Salut Zoé 3');
  await tab.reload();
  expect(await tab.readFile('C:\\BAC\\NOM.TXT')).toBe('Zoé\r\n');
});

test.each(['while True do', "repeat WriteLn('go') until False"])(
  'Ctrl+C stops `%s`',
  async (loop) => {
    const tab = await openTab();
    await tab.writeFile('BOUCLE.PAS', `begin WriteLn('go'); ${loop} end.`);
    await tab.press('Escape');
    // Not `tab.type`, which waits for the machine to be idle.
    await tab.page.keyboard.type('BOUCLE\n');
    await tab.waitFor('go');
    await tab.press('Control+c');
    await expect.poll(tab.text).toMatch(/\^C\s+C:\\Bac2017>$/);
  },
);
