// This app beside js-dos, an emulator, and beside a bare xterm.js page, the floor.

import { resolve } from 'node:path';
import { ensureDependencies } from '../scripts/install.js';
import { median, percentile, printTable } from './support/report.ts';
import { buildSite } from './support/site.ts';
import { keyLatencies, type Visit, visit } from './support/visit.ts';

const SCHOOL = { link: { bitsPerSecond: 1_600_000, msPerRequest: 150 }, slowdown: 4 };
const START_ROUNDS = 11;
const KEY_ROUNDS = 5;
const IDLE_SECONDS = 15;

/** Takes turns, so that a busy moment of the machine weighs on all alike. */
async function inTurns<T>(rounds: number, measures: (() => Promise<T>)[]) {
  const results = measures.map((): T[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, measure] of measures.entries()) results[i].push(await measure());
  }
  return results;
}

/** The percentage of one core that all the browser's processes use, once `keys` are typed. */
async function idleLoad({ browser, page }: Visit, keys: string[] = []) {
  const system = await browser.newBrowserCDPSession();
  const seconds = async () =>
    (await system.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  for (const key of keys) await page.keyboard.press(key, { delay: 200 });
  await page.waitForTimeout(10_000);
  const before = await seconds();
  await page.waitForTimeout(IDLE_SECONDS * 1000);
  return (100 * ((await seconds()) - before)) / IDLE_SECONDS;
}

async function tetrisLatencies(opened: Visit) {
  await opened.page.waitForTimeout(2000);
  await opened.page.keyboard.press('j');
  return keyLatencies(opened, ['ArrowLeft', 'ArrowRight'], 120);
}

async function echoLatencies(opened: Visit) {
  await opened.page.waitForTimeout(2000);
  return keyLatencies(opened, ['a', 'b'], 120);
}

function verdict(ratio: number, limit: number, of: string) {
  const show = (value: number) =>
    value < 0.5 ? `1/${(1 / value).toFixed(1).replace('.0', '')} of` : `${value.toFixed(2)} ×`;
  return `${show(ratio)} ${of} (target ${show(limit).replace(' of', '')}${ratio <= limit ? '' : ', **missed**'})`;
}

export default async function () {
  const emulator = resolve('bench/js-dos');
  ensureDependencies(emulator);
  const app = await buildSite();
  const floor = await buildSite({ root: 'bench/floor', configFile: false, base: './' });

  const starts = await inTurns(
    START_ROUNDS,
    [app, emulator, floor].map(
      (site) => () => visit(site, SCHOOL, ({ firstScreen }) => firstScreen),
    ),
  );
  const kilobytes = starts.map((runs) => median(runs.map(({ bytes }) => bytes)) / 1000);
  const times = starts.map((runs) => median(runs.map(({ ms }) => ms)));

  const atPrompt = await visit(app, {}, (opened) => idleLoad(opened, ['Escape']));
  const paused = await visit(app, {}, (opened) => idleLoad(opened, ['3', 'j', 'p']));
  const others = [await visit(emulator, {}, idleLoad), await visit(floor, {}, idleLoad)];

  const latencies = await inTurns(KEY_ROUNDS, [
    () => visit(app, { query: '?run=TETRIS' }, tetrisLatencies),
    () => visit(floor, {}, echoLatencies),
  ]);
  const [key, echo] = latencies.map((runs) => percentile(runs.flat(), 0.95));

  const percent = (load: number) => `${load.toFixed(1)} %`;
  printTable([
    ['Figure', 'Bac2017', 'js-dos', 'Floor', 'Ratio'],
    [
      'Compressed bytes to the first usable screen',
      ...kilobytes.map((size) => `${size.toFixed(0)} KB`),
      verdict(kilobytes[0] / kilobytes[1], 1 / 5, 'js-dos'),
    ],
    [
      'Time to the first usable screen',
      ...times.map((ms) => `${(ms / 1000).toFixed(2)} s`),
      `${verdict(times[0] / times[1], 1 / 3, 'js-dos')}; ${verdict(times[0] / times[2], 1.2, 'the floor')}`,
    ],
    [
      'Processor at the prompt',
      ...[atPrompt, ...others].map(percent),
      verdict(atPrompt / others[0], 1 / 30, 'js-dos'),
    ],
    [
      'Processor in a paused game',
      percent(paused),
      '',
      '',
      verdict(paused / others[0], 1 / 30, 'js-dos'),
    ],
    [
      'Key to drawn cell, 95th percentile',
      `${key.toFixed(1)} ms`,
      '',
      `${echo.toFixed(1)} ms`,
      verdict(key / echo, 1.2, 'the floor'),
    ],
  ]);
}
