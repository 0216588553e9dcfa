import type { Devices } from '../../../conio/index.ts';
import type { Computer } from '../computer.ts';
import { watchKeyLabels } from '../input/key-labels.ts';
import { notify } from '../page/notice.ts';

/** The devices that only the site has. Most are loaded when a program first asks for them. */
export function siteDevices(computer: () => Computer): Devices {
  return {
    notify,
    keyLabel: watchKeyLabels(),
    openWindow: async (options) => (await import('./window.ts')).openWindow(computer(), options),
    watchGamepads: async (signal) =>
      (await import('./gamepads.ts')).watchGamepads(computer().hardware.keyboard, signal),
  };
}
