import { defineConfig } from 'vitest/config';
import { tracePlugin } from './build/trace-plugin.ts';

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
          ...slow,
        },
      },
      {
        test: {
          name: 'node',
          include: ['test/node/**/*.test.ts'],
          globalSetup: 'test/node/setup.ts',
          ...slow,
        },
      },
    ],
  },
});
