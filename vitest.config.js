import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.js'],
    globalSetup: '__tests__/support/global-setup.js',
    // Only a guard against a hang: speed belongs to the benchmark.
    testTimeout: 120_000,
    coverage: { include: ['src/probe/**', 'src/render/**'] },
  },
})
