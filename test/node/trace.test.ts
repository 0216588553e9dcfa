import { expect, test } from 'vitest';
import { builtCommand } from './support/command.ts';
import { temporaryFolder } from './support/folders.ts';
import { onTerminal } from './support/terminal.ts';

const F2 = '\x1bOQ';

test('in a terminal, SOURCE runs a program in turn with its trace', async () => {
  const command = [...builtCommand(), 'term', '--disk', temporaryFolder(), 'SOURCE', 'JEU'];
  const { type, waitFor, text, restored } = onTerminal(command);
  await waitFor('until Verif(mot);');
  type(F2);
  await waitFor('Pile des appels');
  type(F2);
  await waitFor('Joueur 1');
  type('Python\r');
  await waitFor('P----n');
  type(F2);
  await waitFor("Masquer(?????) = 'P----n'");
  expect(text()).not.toContain('Python');
  type('\x03');
  await waitFor('Voir le portage');
  type('\x1b');
  expect(await restored()).toBe(0);
});
