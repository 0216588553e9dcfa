import { expect, test } from 'vitest';
import { openTab } from '../support/browser.ts';

test('a program is typed, mended, run, stepped and kept', async () => {
  const tab = await openTab('?run=TURBO');
  await tab.waitFor('Déboguer');
  await tab.type("var n: integer;\nbegin\nreadln(n);\nn = n * 2;\nwriteln('Résultat ', n)\nend.");
  await tab.press('F9');
  await tab.waitFor('Erreur 91, ligne 4');
  await tab.type(':');
  await tab.press('Control+F9');
  await tab.type('21\n');
  await tab.waitFor('Programme terminé');
  await tab.press('Alt+F5');
  expect(await tab.text()).toMatch(/^21\nRésultat 42\n/);

  await tab.press('Escape', 'Control+F8', 'Control+F9');
  await tab.type('4\n');
  await tab.waitFor('n = 4 ');
  await tab.press('F8');
  await tab.waitFor('n = 8 ');
  await tab.press('F1');
  await tab.waitFor('Aide : writeln');
  await tab.reload();
  expect(await tab.readFile('SANSNOM1.PAS')).toContain('n := n * 2');
});

test('Ctrl+C stops an endless loop', async () => {
  const tab = await openTab('?run=TURBO');
  await tab.writeFile('FIN.PAS', "begin\nwrite('parti');\nrepeat until false\nend.");
  await tab.waitFor('Déboguer');
  await tab.press('F3');
  await tab.type('fin\n');
  await tab.waitFor('repeat');
  await tab.page.keyboard.press('Control+F9');
  await expect.poll(tab.text).toBe('parti');
  await tab.press('Control+c');
  await tab.waitFor('interrompu par Ctrl+C à la ligne 3');
});
