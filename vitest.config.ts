import { defineConfig } from 'vitest/config';
import { tracePlugin } from './build/trace-plugin.ts';

/** In CI, a test that drives real processes on a busy machine gets a second chance. */
const retry = process.env.CI ? 1 : 0;
const slow = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } };

export default defineConfig({
  test: {
    projects: [
      {
        // The tests run the ports as they are shipped.
        plugins: [tracePlugin()],
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', 'test/node/**'],
          ...slow,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          globalSetup: 'test/support/build-site.ts',
          retry,
          ...slow,
        },
      },
      {
        test: {
          name: 'node',
          include: ['test/node/**/*.test.ts'],
          globalSetup: 'test/node/setup.ts',
          retry,
          ...slow,
        },
      },
    ],
  },
});
