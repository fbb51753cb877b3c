import type { PoolConfig } from 'pg'
import postgres, { type Sql } from 'postgres'
import { pgClientFor, pgConfig } from './connection/pg-client.js'
import { withSetupSql } from './connection/postgres-setup.js'
import { sessionSetup } from './connection/session.js'
import { type DatabaseUrl, parseDatabaseUrl } from './connection/url.js'

export type { Sql } from 'postgres'
export type { DatabaseUrl } from './connection/url.js'

/**
 * DATABASE_URL goes through `inspectDatabase` first. A plain string is only for a URL that Makler made, such as the
 * embedded database's.
 */
export type Target = DatabaseUrl | string

export function urlOf(target: Target): DatabaseUrl {
  if (typeof target !== 'string') return target
  const url = parseDatabaseUrl(target)
  // This server has not been probed for TLS, so `sslmode=prefer` connects without it.
  return url.otherTls === false ? { ...url, tls: false } : url
}

/** The `postgres` client. End it with `end()`. */
export function connectSql(target: Target, options: postgres.Options<Record<string, never>> = {}): Sql {
  const url = urlOf(target)
  const { host, port, user, database, startupOptions, sslnegotiation } = url
  return postgres({
    ...{ host, port, user, database, sslnegotiation },
    password: () => url.password,
    ssl: url.tls,
    channel_binding: url.channelBinding,
    require_auth: url.authMethods.filter((method) => method !== 'oauth').join(),
    max: url.poolSize,
    connect_timeout: url.connectSeconds,
    ...url.tuning,
    ...(url.use === 'long' ? { idle_timeout: 0, query_timeout: 0 } : { idle_timeout: url.idleSeconds }),
    keep_alive: url.keepAliveSeconds,
    connection: { application_name: url.applicationName, ...(startupOptions && { options: startupOptions }) },
    ...withSetupSql(sessionSetup(url)),
    onnotice: () => undefined,
    // On meeting an enum, the client would look it up on a second connection while the first one waits. The
    // embedded database has one session and would deadlock. Enums are read as text anyway.
    fetch_types: false,
    ...options,
  })
}

/** The same database, with the same settings, for a pool of `pg`: Prisma's, or with its `searchPath` BullMQ's. */
export function poolConfig(target: Target, searchPath?: string): PoolConfig {
  const url = urlOf(target)
  const setup = sessionSetup(url, searchPath)
  return {
    ...pgConfig(url),
    Client: pgClientFor(url),
    max: url.poolSize,
    idleTimeoutMillis: url.idleSeconds * 1000,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it, though its type says not
    onConnect: (client) => client.query(setup),
  }
}
