import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.js'],
    globalSetup: '__tests__/support/global-setup.js',
    // Most of the time goes into child processes and their waits, so there are more workers than cores to spare.
    maxWorkers: availableParallelism() + 1,
    isolate: false,
    // Only a guard against a hang: speed belongs to the benchmark.
    testTimeout: 120_000,
    coverage: { include: ['src/basics/**', 'src/probe/**', 'src/render/**'] },
  },
})
