import { describe, expect, test } from 'vitest';
import type { Machine } from '../../src/conio/index.ts';
import { askButtons, askText, confirm, pickFromList, showMessage } from '../../src/ui/dialogs.ts';
import { start } from '../support/machine.ts';

/** Opens a dialog over a screen that holds a clickable word. */
async function open<T>(dialog: (machine: Machine) => Promise<T>) {
  const result: { value?: T } = {};
  const pc = await start(async (machine) => {
    machine.screen.draw(1, 1, 'Dessous', 7, 'o');
    result.value = await dialog(machine);
  });
  return { ...pc, result };
}

describe('a question', () => {
  const ask = () => open((machine) => confirm(machine, 'Titre', 'Continuer ?'));

  test('is framed, said aloud, and leaves the screen as it was', async () => {
    const pc = await ask();
    expect(
      pc
        .text()
        .replace(/^ {27}/gm, '')
        .split('\n')
        .slice(9, 16),
    ).toEqual(
      [
        '╔═[■]═══ Titre ════════╗',
        '║                      ║',
        '║  Continuer ?         ║',
        '║                      ║',
        '║  ► Oui  ◄▄   Non   ▄ ║',
        '║   ▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀▀ ║',
        '╚══════════════════════╝',
      ].map((row) => ` ${row}`),
    );
    expect(pc.spoken()).toBe('Titre\nContinuer ?\nBoutons : Oui, Non\n');
    await pc.press('Escape');
    expect(pc.text()).toBe('Dessous');
    expect(pc.screen.cell(1, 1).key).toBe('o');
  });

  test.each([
    [['Enter'], true],
    [['o'], true],
    [['Alt+O'], true],
    [['N'], false],
    [['Escape'], false],
    [['Tab', 'Enter'], false],
    [['ArrowRight', 'ArrowRight', ' '], true],
  ])('%j answers %s', async (keys, answer) => {
    const pc = await ask();
    await pc.press(...keys);
    expect(pc.result).toEqual({ value: answer });
  });

  test('takes clicks on its buttons, and none on what lies below', async () => {
    const pc = await open((machine) => askButtons(machine, 'T', '?', ['&Oui', '&Non']));
    await pc.clickOn('Dessous');
    expect(pc.running()).toBe(true);
    await pc.clickOn('Non');
    expect(pc.result.value).toBe(1);
  });

  test('is not answered by a paste', async () => {
    const pc = await ask();
    await pc.paste('oui\n');
    expect(pc.running()).toBe(true);
  });

  test('keeps its button on screen whatever the text', async () => {
    const pc = await open((machine) =>
      showMessage(machine, 'T'.repeat(200), 'mot '.repeat(99_999)),
    );
    await pc.clickOn('OK');
    expect(pc.running()).toBe(false);
  });
});

describe('a field', () => {
  const ask = () =>
    open((machine) => askText(machine, 'T', '&Nom :', { initial: 'abc', maxLength: 8 }));

  test.each([
    [['é', '😀'], 'é😀'],
    [['End', 'd'], 'abcd'],
    [['Home', 'Delete', 'ArrowRight', 'x'], 'bxc'],
    [['ArrowLeft', 'Backspace'], 'ac'],
    [['Home', 'Backspace'], 'abc'],
    [['Backspace'], ''],
    [['e', '\u0301'], 'é'],
  ])('%j gives %j', async (keys, value) => {
    const pc = await ask();
    await pc.press(...keys, 'Enter');
    expect(pc.result.value).toBe(value);
  });

  test('takes the first line of a paste, up to its limit', async () => {
    const pc = await ask();
    await pc.paste('un\ndeux');
    await pc.paste('0123456789');
    await pc.clickOn('OK');
    expect(pc.result.value).toBe('un012345');
  });
});

describe('a list', () => {
  const items = [...Array.from({ length: 40 }, (_, i) => `Ligne ${i}.`), 'Zèbre'];
  const pick = () => open((machine) => pickFromList(machine, 'T', items));

  test('scrolls, says the row, and finds one by its letter', async () => {
    const pc = await pick();
    await pc.press('PageDown', 'ArrowDown');
    expect(pc.spoken()).toMatch(/Ligne 15., 16 sur 41\n$/);
    await pc.press('z');
    expect(pc.text()).toContain('►Zèbre');
    await pc.press('Enter');
    expect(pc.result.value).toBe(40);
  });

  test('one tap chooses and a second submits', async () => {
    const pc = await pick();
    await pc.clickOn('Ligne 0.');
    await pc.clickOn('▼');
    await pc.clickOn('Ligne 3.');
    expect(pc.running()).toBe(true);
    await pc.clickOn('Ligne 3.');
    expect(pc.result.value).toBe(3);
  });

  test('gives nothing when it is empty', async () => {
    const pc = await open((machine) => pickFromList(machine, 'T', []));
    await pc.press('ArrowDown', 'Enter');
    expect(pc.result).toEqual({ value: undefined });
  });
});
