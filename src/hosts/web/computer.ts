import { createHardware, type Devices, type Hardware, Screen } from '../../conio/index.ts';
import { Disk, type ShippedFile } from '../../disk/index.ts';
import { createRealClock } from '../real-clock.ts';
import { clipboard } from './devices/clipboard.ts';
import { LiveRegion } from './devices/live-region.ts';
import { settings } from './devices/settings.ts';
import { WebSpeaker } from './devices/speaker.ts';
import { Desk } from './display/desk.ts';
import { prepareMonitors } from './display/monitor.ts';
import { connectKeyboard, type PressKey } from './input/keyboard.ts';
import { connectPointer } from './input/pointer.ts';
import { openStore } from './storage/indexed-db-store.ts';

export interface ComputerOptions {
  /** The IndexedDB database that holds drive C:. */
  readonly database: string;
  readonly shipped?: readonly ShippedFile[];
  readonly seed?: number;
  /** Devices beyond those that any page has. They may keep `computer` for later. */
  readonly devices?: (computer: () => Computer) => Devices;
}

export interface Computer {
  readonly hardware: Hardware;
  readonly desk: Desk;
  readonly speaker: WebSpeaker;
  readonly press: PressKey;
  /** Settles once the monitors and the screen reader's text show all that was written. */
  shown(): Promise<void>;
}

/** Builds a PC inside `element`: monitor, keyboard, mouse, speaker and disk. */
export async function assemble(element: HTMLElement, options: ComputerOptions): Promise<Computer> {
  const screen = new Screen();
  const [store, desk] = await Promise.all([
    openStore(options.database),
    prepareMonitors().then(() => new Desk(element, screen)),
  ]);
  const speaker = new WebSpeaker();
  const transcript = new LiveRegion(element);
  const hardware = createHardware({
    clock: createRealClock(nextTask),
    screen,
    disk: new Disk(store, { shipped: options.shipped }),
    speaker,
    transcript,
    seed: options.seed,
    devices: {
      clipboard,
      settings,
      hidden: () => document.hidden,
      ...options.devices?.(() => computer),
    },
  });

  const { keyboard, devices } = hardware;
  const { element: monitor, textarea } = desk.main;
  const press = connectKeyboard(textarea, keyboard, devices.notify);
  connectPointer(desk.main, (event) =>
    event.type === 'key' ? press(event) : keyboard.push(event),
  );
  monitor.addEventListener('click', () => textarea.focus({ preventScroll: true }));
  textarea.setAttribute('aria-label', 'Clavier de la machine');

  const computer: Computer = {
    hardware,
    desk,
    speaker,
    press,
    async shown() {
      transcript.flush();
      await Promise.all([desk.main.drawn(), desk.second?.drawn()]);
    },
  };
  return computer;
}

const tasks: (() => void)[] = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => tasks.shift()?.();

/** A message, since a timer would wait 4 ms, and far longer in a hidden tab. */
function nextTask(callback: () => void): void {
  tasks.push(callback);
  channel.port2.postMessage(undefined);
}
