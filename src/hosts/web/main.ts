// The site's entry: builds the PC in the page and boots it.

import { run } from '../../conio/index.ts';
import { boot } from '../../shell/boot.ts';
import { loadFailure } from '../../shell/launch.ts';
import { SHIPPED } from '../../shell/shipped.ts';
import { assemble, type Computer } from './computer.ts';
import { siteDevices } from './devices/index.ts';
import { connectControls } from './page/controls.ts';
import { byId } from './page/dom.ts';
import { readLink } from './page/link.ts';
import { notify } from './page/notice.ts';
import { prepareOffline } from './page/offline.ts';
import { createPageApi } from './page/page-api.ts';

/** Leaves the network to the user's first choice. */
const OFFLINE_DELAY_MS = 300;

async function main(): Promise<void> {
  const { seed, ...start } = readLink(location.search);
  const computer = await assemble(byId('desk'), {
    database: 'bac2017',
    shipped: SHIPPED,
    seed,
    devices: siteDevices,
  });
  const { hardware } = computer;
  connectControls(computer);
  if (hardware.disk.warning) notify(hardware.disk.warning);

  void afterFirstScreen(computer);

  await run(hardware, (machine) => boot(machine, start));
  // A tab has nowhere to exit to.
  for (;;) await run(hardware, (machine) => boot(machine, { skipAutoexec: true }));
}

async function afterFirstScreen(computer: Computer): Promise<void> {
  const api = createPageApi(computer);
  // An AUTOEXEC.BAT that never ends may never wait either.
  const timeout = new Promise((resolve) => setTimeout(resolve, 5000));
  await Promise.race([Promise.all([api.idle(), connectTouch(computer)]), timeout]);
  window.bac2017 = api;
  setTimeout(() => void prepareOffline(), OFFLINE_DELAY_MS);
}

/** At once on a phone or a tablet, and on a laptop only when a finger touches the screen. */
async function connectTouch(computer: Computer): Promise<void> {
  let loading: Promise<void> | undefined;
  const load = (): Promise<void> =>
    (loading ??= import('./touch/touch.ts').then(
      ({ enableTouch }) => enableTouch(computer),
      () => notify(loadFailure('le clavier tactile').message),
    ));
  window.addEventListener('touchend', () => void load(), { once: true });
  if (matchMedia('(pointer: coarse)').matches) await load();
}

void main();
