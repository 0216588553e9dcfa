import { expect, test } from 'vitest';
import { newProfile, openTab, PHONE, type Tab } from '../support/browser.ts';

async function edit(tab: Tab, name: string) {
  await tab.press('Escape');
  await tab.waitFor('C:\\Bac2017>');
  await tab.type(`EDIT ${name}\n`);
  await tab.waitFor('Recherche');
  return tab;
}

test('text is typed, undone, replaced and saved with real keys', async () => {
  const tab = await edit(await openTab(), 'notes.txt');
  await tab.type('un chat\ndeux chats et trop');
  await tab.press('Control+z', 'Control+z', 'Control+y', 'Control+h');
  await tab.type('chat');
  await tab.press('Tab');
  await tab.type('zèbre');
  await tab.press('Alt+t', 'Control+s');
  await tab.waitFor('notes.txt enregistré');
  await tab.press('Alt+x');
  await tab.waitFor('C:\\Bac2017>');
  await tab.reload();
  expect(await tab.readFile('NOTES.TXT')).toBe('un zèbre\r\ndeux zèbres et ');
});

test.each([
  ['with its permission', false],
  ['over plain http, where it has no API', true],
])("the system's clipboard works %s", async (_, withoutApi) => {
  const permissions = withoutApi ? [] : ['clipboard-read', 'clipboard-write'];
  const profile = await newProfile({ permissions });
  if (withoutApi) {
    await profile.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard'));
  }
  const tab = await edit(await openTab('', profile), 'A.TXT');
  await tab.type('abc');
  await tab.press('Shift+Home', 'Control+c', 'End', 'Control+v');
  await tab.waitFor('║abcabc ');
  await tab.press('Shift+ArrowLeft', 'Shift+Delete', 'Home', 'Shift+Insert');
  await tab.waitFor('║cabcab ');

  const other = await profile.newPage();
  await other.setContent('<textarea></textarea>');
  await other.locator('textarea').press('Control+v');
  await expect.poll(() => other.locator('textarea').inputValue()).toBe('c');
});

test('the mouse selects and the wheel scrolls', async () => {
  const tab = await openTab();
  await tab.writeFile('L.TXT', Array.from({ length: 99 }, (_, i) => `ligne ${i + 1}.`).join('\n'));
  await edit(tab, 'L.TXT');
  const [from, to] = [await tab.locate('2.'), await tab.locate('5.')];
  await tab.page.mouse.move(from.x, from.y);
  await tab.page.mouse.down();
  await tab.page.mouse.move(to.x, to.y, { steps: 3 });
  await tab.page.mouse.up();
  await tab.press('Delete');
  expect(await tab.text()).toMatch(/ligne 1\..*\n║ligne 5\./);
  await tab.page.mouse.wheel(0, 5000);
  await tab.waitFor('ligne 99.');
});

test('unsaved work outlives its tab', async () => {
  const first = await edit(await openTab(), 'DEVOIR.TXT');
  await first.type('jamais enregistré');
  await first.page.close();

  const second = await edit(await openTab('', first.context), 'DEVOIR.TXT');
  await second.waitFor('Récupérer');
  await second.press('Enter', 'F2');
  await second.waitFor('DEVOIR.TXT enregistré');
  expect(await second.readFile('DEVOIR.TXT')).toBe('jamais enregistré');
});

test("a tab notices another's save, and neither text is lost", async () => {
  const first = await openTab();
  await first.writeFile('A.TXT', '.');
  const second = await edit(await openTab('', first.context), 'A.TXT');
  await edit(first, 'A.TXT');
  await first.type('un');
  await second.type('deux');
  await second.press('F2');

  await first.waitFor('Garder mon texte');
  await first.press('Enter', 'F2');
  await first.waitFor('Écraser');
  await first.type('\nB.TXT\n');
  await first.waitFor('B.TXT enregistré');
  expect([await first.readFile('A.TXT'), await first.readFile('B.TXT')]).toEqual(['deux.', 'un.']);
});

test('a phone opens, changes and saves a file by taps', async () => {
  const tab = await openTab('?run=EDIT', await newProfile(PHONE));
  await tab.writeFile('A.TXT', 'garder jeter');
  await tab.waitFor('Recherche');
  const taps = ['Fichier', 'Ouvrir', 'A.TXT', 'OK', ' jeter', 'Édition', 'Sélectionner jusqu'];
  for (const word of [...taps, '      ▲', 'Édition', 'Couper', 'Enregistrer']) {
    await tab.waitFor(word);
    await tab.tapOn(word);
  }
  await expect.poll(() => tab.readFile('A.TXT')).toBe('garder');
});
