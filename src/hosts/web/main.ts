// The site's entry: builds the PC in the page and boots it.

import { run } from '../../conio/index.ts';
import { boot } from '../../shell/boot.ts';
import { SHIPPED } from '../../shell/shipped.ts';
import { assemble } from './computer.ts';
import { watchKeyLabels } from './input/key-labels.ts';
import { connectControls } from './page/controls.ts';
import { byId } from './page/dom.ts';
import { readLink } from './page/link.ts';
import { notify } from './page/notice.ts';
import { createPageApi } from './page/page-api.ts';

async function main(): Promise<void> {
  const { seed, ...start } = readLink(location.search);
  const computer = await assemble(byId('desk'), {
    database: 'bac2017',
    shipped: SHIPPED,
    seed,
    devices: () => ({ notify, keyLabel: watchKeyLabels() }),
  });
  const { hardware } = computer;
  connectControls(computer);
  if (hardware.disk.warning) notify(hardware.disk.warning);

  const api = createPageApi(computer);
  // An AUTOEXEC.BAT that never ends never waits either.
  const firstScreen = Promise.race([
    api.idle(),
    new Promise((resolve) => setTimeout(resolve, 5000)),
  ]);
  void firstScreen.then(() => (window.bac2017 = api));

  await run(hardware, (machine) => boot(machine, start));
  // A tab has nowhere to exit to.
  for (;;) await run(hardware, (machine) => boot(machine, { skipAutoexec: true }));
}

void main();
