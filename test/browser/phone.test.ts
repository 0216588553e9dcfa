import { expect, test } from 'vitest';
import { newProfile, openTab, PHONE, type Tab } from '../support/browser.ts';

const onPhone = async (address = '') => openTab(address, await newProfile(PHONE));
const tapKey = async ({ page, idle }: Tab, name: string) => {
  await page.getByRole('button', { name, exact: true }).tap();
  await idle();
};

test.each(['', '?run=TETRIS'])(
  'the whole screen and the keys are in view, whichever way and with the keyboard open (%s)',
  async (address) => {
    const tab = await onPhone(address);
    for (const [width, height] of [
      [390, 844],
      [390, 480],
      [844, 390],
      ...(address ? [] : [[844, 170]]),
      [820, 1180],
    ]) {
      await tab.page.setViewportSize({ width, height });
      const misplaced = () =>
        tab.page.evaluate(() => {
          const boxes = [...document.querySelectorAll('.xterm, button')]
            .map((element) => ({
              name: element.textContent.slice(0, 12),
              box: element.getBoundingClientRect(),
            }))
            .filter(({ box }) => box.width > 0);
          const overlap = (a: DOMRect, b: DOMRect) =>
            a.left < b.right - 1 &&
            b.left < a.right - 1 &&
            a.top < b.bottom - 1 &&
            b.top < a.bottom - 1;
          const outside = (box: DOMRect) =>
            box.left < -1 ||
            box.top < -1 ||
            box.right > innerWidth + 1 ||
            box.bottom > innerHeight + 1;
          return boxes
            .filter(
              ({ box }) =>
                outside(box) || boxes.some((other) => other.box !== box && overlap(box, other.box)),
            )
            .map(({ name }) => name);
        });
      await expect.poll(misplaced, { message: `${width} × ${height}`, timeout: 5000 }).toEqual([]);
    }
  },
);

test('a tap starts a program, and the keyboard opens only where text is taken', async () => {
  const tab = await onPhone();
  const inputMode = () => tab.page.locator('textarea').getAttribute('inputmode');
  expect(await inputMode()).toBe('none');
  await tab.tapOn('Le pendu du bac');
  expect(await tab.text()).toContain('Saisir le mot à deviner :');
  expect(await inputMode()).toBe('text');
  await tapKey(tab, 'Ctrl+C');
  expect([await tab.text(), await inputMode()]).toEqual([
    expect.stringContaining('Programmes'),
    'none',
  ]);
});

test('the bar has the keys that a phone lacks', async () => {
  const tab = await onPhone();
  await tapKey(tab, 'Échap');
  await tab.type('type lisez');
  await tapKey(tab, 'Tab');
  await tapKey(tab, 'Ctrl');
  await tapKey(tab, '←');
  await tapKey(tab, '\\');
  expect(await tab.text()).toContain('C:\\Bac2017>type \\LISEZMOI.TXT');
  expect(await tab.page.evaluate(() => document.activeElement!.tagName)).toBe('TEXTAREA');
});

test('a thumb held on the pad takes the piece to the wall', async () => {
  const tab = await onPhone('?run=TETRIS&seed=1');
  await tapKey(tab, 'Jouer');
  const atLeftWall = async () =>
    (await tab.rows()).slice(2, 22).some((row) => /[█▓▒]/.test(row[30]));
  expect(await atLeftWall()).toBe(false);

  const box = (await tab.page.getByRole('button', { name: '←' }).boundingBox())!;
  const devtools = await tab.context.newCDPSession(tab.page);
  await devtools.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: box.x + 20, y: box.y + 20 }],
  });
  await expect.poll(atLeftWall).toBe(true);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await tapKey(tab, 'Pause');
  expect(await tab.text()).toContain('Pause');
});
