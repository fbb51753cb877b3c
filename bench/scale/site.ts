import { randomUUID } from 'node:crypto'
import { Agent, request } from 'node:http'
import { json } from 'node:stream/consumers'
import { startServer } from '../../src/server/server.js'
import { readSettings } from '../../src/server/settings.js'
import { connectSql, type Sql } from '../../src/infra/database/connect.js'
import { connectDatabase } from '../../src/infra/database/database.js'
import { migrate } from '../../src/infra/database/migrate.js'
import { seedGames } from './seed.js'
import { seedSideTables } from './side-tables.js'

export const ADMIN_TOKEN = randomUUID()

export type Ask = <Data>(token: string, query: string, variables?: object) => Promise<Data>

/** A seeded database with two API servers. What one has read, the other has not cached. */
export interface Site {
  readonly sql: Sql
  readonly ask: Ask
  readonly askOther: Ask
}

/** Adds to `stops` whatever must be undone, last first. */
export async function openSite(
  postgresUrl: string,
  games: number,
  stops: (() => Promise<unknown>)[],
): Promise<Site> {
  const name = `makler_scale_${randomUUID().slice(0, 8)}`
  const owner = connectSql(postgresUrl, { max: 1 })
  stops.push(() => owner.end())
  await owner`CREATE DATABASE ${owner(name)}`
  stops.push(() => owner`DROP DATABASE ${owner(name)} WITH (FORCE)`)

  const databaseUrl = new URL(`/${name}`, postgresUrl).href
  const db = connectDatabase(databaseUrl)
  stops.push(() => db.close())
  await migrate(db.sql)
  await seedGames(db, { games })
  await seedSideTables(db.sql)

  const env = {
    DATABASE_URL: databaseUrl,
    PORT: '0',
    MAKLER_LOG_LEVEL: 'warn',
    MAKLER_RATE_LIMIT: 'off',
    MAKLER_ADMIN_TOKEN: ADMIN_TOKEN,
  }
  const serve = async (): Promise<Ask> => {
    const server = await startServer(readSettings(env), 'api')
    stops.push(() => server.close())
    return clientOf(`${server.url}/graphql`)
  }
  return { sql: db.sql, ask: await serve(), askOther: await serve() }
}

/** Lighter than `fetch`, whose own time would flatter every ratio. */
function clientOf(url: string): Ask {
  const agent = new Agent({ keepAlive: true })
  return async <Data>(token: string, query: string, variables = {}) => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` }
    const reply = await new Promise((resolve, reject) => {
      request(url, { method: 'POST', agent, headers }, (response) => resolve(json(response)))
        .on('error', reject)
        .end(JSON.stringify({ query, variables }))
    })
    const { data, errors } = reply as { data: Data; errors?: unknown }
    if (errors) throw new Error(`${query} failed: ${JSON.stringify(errors)}`)
    return data
  }
}
