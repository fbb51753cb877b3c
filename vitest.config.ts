import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'

const PURE = ['test/rules/**/*.test.ts']
const SLOW = /\/test\/(faults|e2e|web|backup|package)\//

/** What `vitest --mode` sets, since shells differ in how a script sets a variable. */
const MODES: Record<string, Record<string, string>> = {
  services: { MAKLER_REQUIRE_SERVICES: '1' },
  faults: { MAKLER_REQUIRE_SERVICES: '1', MAKLER_FAULTS: 'long' },
}

/** A slow file that started last would keep one core busy and the rest idle. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId, project }: TestSpecification): number =>
      SLOW.test(moduleId) ? 0 : project.name === 'server' ? 1 : 2
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b))
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    env: MODES[mode],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000 } },
    // Server tests spend much of their time waiting, so there is a worker more than there are cores.
    maxWorkers: Math.min(8, availableParallelism() + 1),
    isolate: false,
    execArgv: ['--max-semi-space-size=64'],
    sequence: { sequencer: SlowFirst },
    projects: [
      // Pure code keeps no state, so its tests can share loaded modules.
      { extends: true, test: { name: 'rules', include: PURE } },
      {
        extends: true,
        test: {
          name: 'server',
          include: ['test/**/*.test.ts'],
          exclude: PURE,
          setupFiles: ['test/support/fresh-modules.ts'],
        },
      },
    ],
  },
}))
