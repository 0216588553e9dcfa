// `npm test`. Arguments go to vitest: `npm test -- test/conio`.

import { ensureDependencies, ensureTools, runOrExit } from './install.js';

ensureDependencies();
ensureTools();
runOrExit(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)]);
