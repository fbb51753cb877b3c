import { vi } from 'vitest'
// The features fill the registries of notices and refusals, which must not depend on the files that ran before.
import '../../src/api/app.js'

// Test files share a process, so that the server, its libraries and PGlite are loaded and compiled once. The
// modules under `test` are run anew for each file, so that their state and `afterAll` hooks belong to that file.
vi.resetModules()
vi.restoreAllMocks()
vi.unstubAllEnvs()
vi.useRealTimers()
