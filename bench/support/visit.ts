import type {} from '../../src/hosts/web/page/page-api.ts';
import { launchChromium } from '../../test/support/chromium.ts';
import { type Link, serve } from './site.ts';

export interface VisitOptions {
  query?: string;
  link?: Link;
  /** How many times slower the page's main thread is made. */
  slowdown?: number;
  /** Runs in the page before anything else. */
  script?: string;
}

export type Visit = Awaited<ReturnType<typeof open>>;

/** Our page is usable once `bac2017` is there. The two others set `usable`. */
const REPORT_USABLE = `
  window.__name = (fn) => fn; // tsx wraps the functions that we send to the page in this.
  for (const name of ['bac2017', 'usable']) {
    Object.defineProperty(window, name, {
      configurable: true,
      set(value) {
        Object.defineProperty(window, name, { value });
        // In the next task, so that the painting of this frame is counted.
        const channel = new MessageChannel();
        channel.port1.onmessage = () => reportUsable(performance.now());
        channel.port2.postMessage(0);
      },
    });
  }`;

/** A first visit, in a new browser that can reach no host but this one, to the site in `folder`. */
export async function visit<T>(
  folder: string,
  options: VisitOptions,
  measure: (visit: Visit) => Promise<T> | T,
) {
  const opened = await open(folder, options);
  try {
    return await measure(opened);
  } finally {
    await opened.browser.close();
    opened.site.close();
  }
}

async function open(folder: string, { query = '', link, slowdown = 1, script = '' }: VisitOptions) {
  const site = await serve(folder, link);
  const browser = await launchChromium([
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--no-proxy-server',
  ]);
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const devtools = await page.context().newCDPSession(page);

  let report!: (firstScreen: { ms: number; bytes: number }) => void;
  const usable = new Promise<{ ms: number; bytes: number }>((resolve, reject) => {
    report = resolve;
    setTimeout(() => reject(new Error(`${folder} never became usable`)), 60_000).unref();
  });
  await page.exposeFunction('reportUsable', (ms: number) =>
    report({ ms, bytes: site.bytesAsked() }),
  );
  await page.addInitScript(`${REPORT_USABLE}\n${script}`);
  // Lets the browser finish its own start-up.
  await page.waitForTimeout(500);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.goto(site.url + query, { waitUntil: 'commit' });
  return { site, browser, page, devtools, firstScreen: await usable };
}

/** For each key, the milliseconds from its event to the end of the frame that shows its effect. */
export async function keyLatencies({ page }: Visit, keys: readonly string[], count: number) {
  const latencies = await page.evaluateHandle(() => {
    const measured: number[] = [];
    let pressedAt: number | undefined;
    const afterFrame = new MessageChannel();
    afterFrame.port1.onmessage = ({ data }) => measured.push(performance.now() - data);
    window.addEventListener('keydown', (event) => (pressedAt = event.timeStamp), true);
    // xterm.js changes its rows in an animation frame, so the next task comes after the painting.
    new MutationObserver(() => {
      if (pressedAt !== undefined) afterFrame.port2.postMessage(pressedAt);
      pressedAt = undefined;
    }).observe(document.querySelector('.xterm-rows')!, { childList: true, subtree: true });
    return measured;
  });
  for (let i = 0; i < count; i++) {
    await page.keyboard.press(keys[i % keys.length]);
    // Uneven, so that keys fall all over the frame.
    await page.waitForTimeout(35 + ((i * 7) % 17));
  }
  return latencies.jsonValue();
}
