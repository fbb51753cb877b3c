import { vi } from 'vitest'

// Test files share a process, so that libraries and PGlite are loaded and compiled once. Our own modules are
// run anew for each file: no state of theirs is carried over, and their `afterAll` hooks belong to that file.
vi.resetModules()
vi.restoreAllMocks()
vi.unstubAllEnvs()
vi.useRealTimers()
