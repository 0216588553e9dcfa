import { expect, test } from 'vitest';
import { codeOn, isPlaying, wellsOf } from '../network/support/wells.ts';
import { openTab } from '../support/browser.ts';
import { bac2017, builtCommand, serve } from './support/command.ts';
import { temporaryFolder } from './support/folders.ts';
import { onTerminal } from './support/terminal.ts';

test('a terminal player meets a browser player', async () => {
  const { url } = await serve();
  const term = ['term', '--disk', temporaryFolder()];
  // The relay is remembered with the disk.
  await bac2017([...term, '--relay', url, 'VER']);
  const terminal = onTerminal([...builtCommand(), ...term, 'TETRIS', '/RESEAU']);
  await terminal.waitFor('Code : ');
  const link = `${url}?run=TETRIS&room=${codeOn(terminal.text())}`;
  await terminal.waitFor(link);

  const tab = await openTab(link);
  await tab.waitFor("L'autre joueur est là.");
  await tab.press('j');
  terminal.type('j');
  await expect.poll(() => isPlaying(terminal.rows())).toBe(true);
  await expect
    .poll(async () => {
      terminal.type('\x1b[D ');
      return tab.text();
    })
    .toContain('Vous avez gagné');
  await terminal.waitFor('Vous avez perdu');
  const bottoms = (rows: string[]) => wellsOf(rows).map((well) => well.slice(14));
  expect(bottoms(terminal.rows())).toEqual(bottoms(await tab.rows()).reverse());

  terminal.type('q');
  expect(await terminal.restored()).toBe(0);
  await tab.waitFor("L'autre joueur a quitté la salle.");
});

test('leaving the terminal is leaving the room, not a lost connection', async () => {
  const { url } = await serve();
  const term = () => [...builtCommand(), 'term', '--disk', temporaryFolder(), '--relay', url];
  const host = onTerminal([...term(), 'TETRIS', '/RESEAU']);
  await host.waitFor('Code : ');
  const guest = onTerminal([...term(), 'TETRIS', '/RESEAU', codeOn(host.text())]);
  await host.waitFor("L'autre joueur est là.");
  guest.type('\x1c');
  await host.waitFor("L'autre joueur a quitté la salle.");
});
