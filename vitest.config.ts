import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

const PURE = ['test/{engine,mechanics,titles,autoplay}/**/*.test.ts']

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Server tests spend much of their time waiting, so no core is kept free.
    maxWorkers: Math.min(8, Math.max(2, availableParallelism())),
    projects: [
      // Pure code keeps no state, so its tests can share loaded modules.
      { extends: true, test: { name: 'rules', include: PURE, isolate: false } },
      { extends: true, test: { name: 'server', include: ['test/**/*.test.ts'], exclude: PURE } },
    ],
  },
})
