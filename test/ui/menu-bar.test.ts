import { expect, test } from 'vitest';
import { drawMenuBar, type Menu, offerToMenus, SEPARATOR } from '../../src/ui/menu-bar.ts';
import { start } from '../support/machine.ts';

async function open() {
  const ran: string[] = [];
  const command = (label: string, more = {}) => ({ label, run: () => ran.push(label), ...more });
  const menus: Menu[] = [
    {
      title: '&Fichier',
      items: [command('&Ouvrir', { keys: ['F3'], hint: 'Ouvre' }), SEPARATOR, command('&Quitter')],
    },
    {
      title: '&Édition',
      items: [command('&Couper', { keys: ['Ctrl+X'], enabled: () => false }), command('Co&ller')],
    },
  ];
  const pc = await start(async (machine) => {
    for (;;) {
      drawMenuBar(machine.screen, menus);
      if (!(await offerToMenus(machine, menus, await machine.getevent()))) ran.push('other');
    }
  });
  return { ...pc, ran };
}

test('a menu drops down with its keys and its hint, and is said aloud', async () => {
  const pc = await open();
  await pc.press('F10');
  expect(pc.text().replace(/\n+/g, '\n').split('\n')).toEqual([
    '  Fichier  Édition',
    ' ┌────────────┐',
    ' │ Ouvrir  F3 │',
    ' ├────────────┤',
    ' │ Quitter    │',
    ' └────────────┘',
    ' Échap Fermer │ Ouvre',
  ]);
  expect(pc.spoken()).toBe('Menu Fichier : Ouvrir, F3\n');
  await pc.press('Escape');
  expect(pc.text()).toBe('  Fichier  Édition');
});

test.each([
  [['F3'], ['&Ouvrir']],
  [['F10', 'ArrowDown', 'Enter'], ['&Quitter']],
  [['F10', 'ArrowLeft', 'ArrowUp', 'Enter'], ['Co&ller']],
  [['Alt+e', 'l'], ['Co&ller']],
  [['Alt+e', 'Alt+f', 'q'], ['&Quitter']],
  [['Ctrl+X', 'Alt+E', 'Enter', 'c'], []],
  [['f'], ['other']],
])('%j runs %j', async (keys, ran) => {
  const pc = await open();
  await pc.press(...keys);
  expect(pc.ran).toEqual(ran);
});

test('taps open, switch, choose and close', async () => {
  const pc = await open();
  await pc.clickOn('Fichier');
  await pc.click(60, 12);
  expect(pc.text()).not.toContain('Ouvrir');
  await pc.clickOn('Fichier');
  await pc.clickOn('Édition');
  await pc.clickOn('Coller');
  expect(pc.ran.filter((name) => name !== 'other')).toEqual(['Co&ller']);
});
