// `npm start`. Arguments go to the `bac2017` command: `npm start -- --host 0.0.0.0`.

import { ensureDependencies, runOrExit } from './install.js';

ensureDependencies();
console.log('Construction de Bac2017…');
for (const config of ['vite.config.ts', 'vite.lib.config.ts']) {
  const vite = ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'];
  runOrExit(process.execPath, [...vite, '--config', config]);
}
await import('../bin/bac2017.js');
