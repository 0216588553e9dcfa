import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/install.js';

const QUIET_FLAGS = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function launchChromium(args: string[] = []) {
  return chromium.launch({ executablePath: findChromium(), args: [...QUIET_FLAGS, ...args] });
}
