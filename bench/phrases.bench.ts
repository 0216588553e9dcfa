// PHRASES on 10,000 and 100,000 lines in Chromium: its time, its gauge, and its answer to Ctrl+C.

import type { Page } from 'playwright-core';
import { median, printTable } from './support/report.ts';
import { buildSite } from './support/site.ts';
import { visit } from './support/visit.ts';

const SENTENCES = ["  L'informatique   est une science ", "L'été est là.", 'Il  pleut sur Tunis'];
const ROUNDS = 3;

function writeLines(page: Page, count: number) {
  const text = Array.from({ length: count }, (_, i) => `${SENTENCES[i % 3]}\n`).join('');
  return page.evaluate(
    (data) => window.bac2017.writeFile('LONG.TXT', new TextEncoder().encode(data)),
    text,
  );
}

/**
 * Runs the command until the prompt is back. With `breakAfter`, the time is counted from when Ctrl+C
 * is due, so that it includes the wait for the page's turn.
 */
function correct(page: Page, breakAfter?: number) {
  return page.evaluate(async (delay) => {
    const { bac2017 } = window;
    const gauges = new Set<string>();
    const watch = setInterval(() => gauges.add(/\d+ %/.exec(bac2017.screen()[0])?.[0] ?? ''), 20);
    const start = performance.now() + (delay ?? 0);
    if (delay !== undefined) setTimeout(() => bac2017.type('\x03'), delay);
    bac2017.type('CLS\nPHRASES LONG.TXT\n');
    await bac2017.idle();
    const ms = performance.now() - start;
    clearInterval(watch);
    gauges.delete('');

    const ending = delay === undefined ? 'Nombre de phrases' : '^C';
    if (!bac2017.screen().join().includes(ending))
      throw new Error(`PHRASES did not end on ${ending}`);
    return { ms, gauges: gauges.size };
  }, breakAfter);
}

async function measure(page: Page, lines: number) {
  await writeLines(page, lines);
  const runs = [];
  for (let i = 0; i < ROUNDS; i++) runs.push(await correct(page));
  const times = runs.map(({ ms }) => ms);
  const waits = [];
  for (const share of [0.1, 0.25, 0.4])
    waits.push((await correct(page, share * Math.min(...times))).ms);
  return { lines, ms: median(times), gauges: runs[0].gauges, wait: Math.max(...waits) };
}

export default async function benchmark() {
  const results = await visit(await buildSite(), {}, async ({ page }) => {
    await page.keyboard.press('Escape');
    await page.evaluate(() => window.bac2017.idle());
    await writeLines(page, 10_000);
    await correct(page);
    return [await measure(page, 10_000), await measure(page, 100_000)];
  });
  const perLine = results[0].ms / results[0].lines;
  printTable([
    [
      'Lines',
      'Median time',
      'Per line, against 10,000',
      'Gauge steps seen',
      'Longest wait for Ctrl+C',
    ],
    ...results.map(({ lines, ms, gauges, wait }) => [
      lines.toLocaleString('en'),
      `${ms.toFixed(0)} ms`,
      `${(ms / lines / perLine).toFixed(2)} ×`,
      gauges,
      `${wait.toFixed(0)} ms`,
    ]),
  ]);
}
