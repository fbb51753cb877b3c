import { readdirSync, readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { BaseSequencer, type TestSpecification } from 'vitest/node'
import { compiledSource } from './test/support/compiled-source.js'

const PURE = ['test/rules/**/*.test.ts']
/** Only a module that Vite runs can be replaced for those that import it. */
const MOCKING = readdirSync(new URL('test', import.meta.url), { recursive: true, encoding: 'utf8' })
  .map((path) => `test/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts'))
  .filter((path) => /\bvi\.(mock|doMock)\(/.test(readFileSync(new URL(path, import.meta.url), 'utf8')))
const SLOW = /\/test\/(faults|e2e|web|backup|package)\//

/** What `vitest --mode` sets, since shells differ in how a script sets a variable. */
const MODES: Record<string, Record<string, string>> = {
  services: { MAKLER_REQUIRE_SERVICES: '1' },
  faults: { MAKLER_REQUIRE_SERVICES: '1', MAKLER_FAULTS: 'long' },
  upgrade: { MAKLER_REQUIRE_SERVICES: '1' },
}

/** A slow file that started last would keep one core busy and the rest idle. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId, project }: TestSpecification): number =>
      SLOW.test(moduleId) ? 0 : project.name === 'server' ? 1 : project.name === 'mocking' ? 2 : 3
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
      {
        extends: true,
        plugins: [compiledSource()],
        test: { name: 'rules', include: PURE, exclude: MOCKING },
      },
      {
        extends: true,
        plugins: [compiledSource()],
        test: {
          name: 'server',
          include: ['test/**/*.test.ts'],
          exclude: [...PURE, ...MOCKING, ...(mode === 'upgrade' ? [] : ['test/upgrade/**'])],
          setupFiles: ['test/support/fresh-modules.ts'],
        },
      },
      { extends: true, test: { name: 'mocking', include: MOCKING, isolate: true } },
    ],
  },
}))
