import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import type {} from '../../src/hosts/web/page/page-api.ts';
import { launchChromium } from './chromium.ts';

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** A browser profile of its own, with an empty disk, closed when the test ends. */
export async function newProfile(options: BrowserContextOptions = {}) {
  browser ??= launchChromium();
  const context = await (
    await browser
  ).newContext({ ...LAPTOP, locale: 'fr-FR', serviceWorkers: 'block', ...options });
  onTestFinished(() => context.close());
  return context;
}

export type Tab = Awaited<ReturnType<typeof openTab>>;

/**
 * Opens the built site and waits for its first screen. `address` is a query such as `?run=JEU`, or
 * a whole URL. The test fails if the page throws.
 */
export async function openTab(address = '', profile?: BrowserContext) {
  const context = profile ?? (await newProfile());
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  onTestFinished(() => expect(errors).toEqual([]));
  await page.goto(new URL(address, inject('siteUrl')).href);
  await booted(page);
  return { page, context, ...actionsOn(page) };
}

function booted(page: Page) {
  return page.waitForFunction(() => window.bac2017 !== undefined);
}

function actionsOn(page: Page) {
  const idle = () => page.evaluate(() => window.bac2017.idle());
  const rows = () => page.evaluate(() => window.bac2017.screen());
  const text = async () =>
    (await rows())
      .map((row) => row.trimEnd())
      .join('\n')
      .trimEnd();

  /** The middle of the first cell of `wanted`, in the window. */
  async function locate(wanted: string) {
    const screen = await rows();
    const y = screen.findIndex((row) => row.includes(wanted));
    if (y < 0) throw new Error(`"${wanted}" is not on screen:\n${screen.join('\n')}`);
    const box = (await page.locator('.xterm').first().boundingBox())!;
    return {
      x: box.x + ((screen[y].indexOf(wanted) + 0.5) * box.width) / screen[y].length,
      y: box.y + ((y + 0.5) * box.height) / screen.length,
    };
  }

  return {
    idle,
    rows,
    text,
    locate,
    /** Real key presses, by Playwright's names: `Enter`, `Control+c`. */
    async press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
      await idle();
    },
    /** Real key presses. `\n` is Enter. */
    async type(typed: string) {
      await page.keyboard.type(typed);
      await idle();
    },
    async clickOn(wanted: string) {
      const { x, y } = await locate(wanted);
      await page.mouse.click(x, y);
      await idle();
    },
    async tapOn(wanted: string) {
      const { x, y } = await locate(wanted);
      await page.touchscreen.tap(x, y);
      await idle();
    },
    waitFor: (wanted: string) => expect.poll(text, { timeout: 30_000 }).toContain(wanted),
    async reload() {
      await page.reload();
      await booted(page);
    },
    /** Decoded as UTF-8, with its line ends as they are. */
    readFile: (path: string) =>
      page.evaluate(async (name) => {
        const bytes = await window.bac2017.readFile(name);
        return bytes && new TextDecoder().decode(bytes);
      }, path),
    writeFile: (path: string, content: string) =>
      page.evaluate(
        ([name, data]) => window.bac2017.writeFile(name, new TextEncoder().encode(data)),
        [path, content],
      ),
  };
}
