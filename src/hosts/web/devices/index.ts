import type { Devices } from '../../../conio/index.ts';
import type { Computer } from '../computer.ts';
import { watchKeyLabels } from '../input/key-labels.ts';
import { CONTROL_KEYS } from '../page/controls.ts';
import { byId } from '../page/dom.ts';
import { notify } from '../page/notice.ts';
import { importDropped } from './dropped-files.ts';
import { settings } from './settings.ts';
import { createTransfer } from './transfer.ts';

/** The devices that only the site has. Most are loaded when a program first asks for them. */
export function siteDevices(computer: () => Computer): Devices {
  return {
    notify,
    hostKeys: CONTROL_KEYS,
    keyLabel: watchKeyLabels(),
    transfer: createTransfer(byId('file-picker') as HTMLInputElement, (files) =>
      computer().hardware.keyboard.popUp(importDropped(files)),
    ),
    openPanel: async () => (await import('./panel.ts')).openPanel(computer()),
    network: async () => (await import('./network.ts')).createNetwork(),
    // `bac2017` adds this element to the page that it serves.
    hasRelay: () =>
      document.querySelector('meta[name="bac2017-relay"]') !== null || !!settings.get('relay'),
    openWindow: async (options) => (await import('./window.ts')).openWindow(computer(), options),
    watchGamepads: async (signal) =>
      (await import('./gamepads.ts')).watchGamepads(computer().hardware.keyboard, signal),
  };
}
