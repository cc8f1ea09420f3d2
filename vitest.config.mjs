// Runs the terminal and browser tests. Those on the public corpus join in when PALEE_SHARED names its folder.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{js,mjs}'],
    exclude: process.env.PALEE_SHARED ? [] : ['tests/corpus/**'],
    maxWorkers: 2,
    retry: 1,
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 40 } },
  },
});
