import { randomUUID } from 'node:crypto'
import { afterAll, describe, it } from 'vitest'
import { connectSql } from '../../src/infra/database/connect.js'
import { findProvider, type Service } from './services/provider.js'

const provider = await findProvider()
const started: Promise<Service>[] = []
let postgres: Promise<Service> | undefined

afterAll(async () => {
  for (const result of await Promise.allSettled(started)) {
    if (result.status === 'fulfilled') await result.value.stop()
  }
})

/** A suite that needs real PostgreSQL or Redis. Without them it is skipped, or fails if they are required. */
export function describeWithServices(name: string, suite: () => void) {
  describeUnless('missing' in provider ? provider.missing : undefined, name, suite)
}

/** The same, for whatever else a suite may find missing. */
export function describeUnless(missing: string | undefined, name: string, suite: () => void) {
  if (missing === undefined) return void describe(name, suite)
  if (process.env.MAKLER_REQUIRE_SERVICES === '1') {
    return it(name, () => {
      throw new Error(`MAKLER_REQUIRE_SERVICES is set, but ${missing}`)
    })
  }
  process.stderr.write(`Skipping "${name}": ${missing}\n`)
  describe.skip(name, suite)
}

/** The url of a new, empty database. A test file's server starts on first use and ends with the file. */
export async function freshDatabase() {
  const server = await (postgres ??= start('postgres'))
  const name = `test_${randomUUID().replaceAll('-', '')}`
  const sql = connectSql(server.url, { max: 1 })
  try {
    await sql.unsafe(`CREATE DATABASE ${name}`)
  } finally {
    await sql.end()
  }
  return new URL(`/${name}`, server.url).href
}

/** The url of a new Redis server, which ends with the test file. */
export async function freshRedis(...flags: string[]) {
  return (await start('redis', flags)).url
}

function start(kind: 'postgres' | 'redis', flags?: string[]) {
  if ('missing' in provider) throw new Error(`Use describeWithServices: ${provider.missing}`)
  const service = kind === 'redis' ? provider.redis(flags) : provider.postgres()
  started.push(service)
  return service
}
