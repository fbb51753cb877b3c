import { afterAll, onTestFinished } from 'vitest'
import { describeUnless } from '../../support/services.js'
import { findBinaries } from '../../support/services/local.js'

const binaries = findBinaries()

/** A suite that sends signals to PostgreSQL and Redis, and so needs them as processes and not as containers. */
export function describeWithBinaries(name: string, suite: () => void) {
  describeUnless(binaries.missing && `this machine has no ${binaries.missing}.`, name, suite)
}

export const startPostgres = () => forThisTest(binaries.postgres({ durable: true }))
export const startRedis = () => forThisTest(binaries.redis())

/** One server for the tests of a suite. Each of them but the last must leave it running. */
export function sharePostgres() {
  let starting
  afterAll(async () => (await starting)?.stop())
  return () => (starting ??= binaries.postgres({ durable: true }))
}

async function forThisTest(starting) {
  const server = await starting
  onTestFinished(server.stop)
  return server
}
