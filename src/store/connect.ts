import postgres, { type Sql } from 'postgres'

export type { Sql } from 'postgres'

/** Parameters that Prisma's urls often carry, and that PostgreSQL would reject as unknown settings. */
const PRISMA_PARAMETERS = new Set(['schema', 'connection_limit', 'pool_timeout', 'pgbouncer'])

/** The `postgres` client for a PostgreSQL url, the embedded database's included. End it with `end()`. */
export function connectSql(url: string, options: postgres.Options<Record<string, never>> = {}): Sql {
  return postgres(withoutPrismaParameters(url), {
    onnotice: () => undefined,
    // On meeting an enum, the client would look it up on a second connection while the first one waits. The
    // embedded database has one session and would deadlock. Enums are read as text anyway.
    fetch_types: false,
    connection: { application_name: 'makler' },
    ...options,
  })
}

/**
 * The same database for whatever is built on `pg`: `new PrismaPg(poolConfig(url))`, or BullMQ's
 * `{ connection: { ...poolConfig(url), migrate: true } }`.
 */
export function poolConfig(url: string): { connectionString: string } {
  return { connectionString: withoutPrismaParameters(url) }
}

function withoutPrismaParameters(url: string): string {
  return url.replace(/\?(.*)$/, (_, query: string) => {
    const kept = query.split('&').filter((pair) => !PRISMA_PARAMETERS.has(pair.replace(/=.*/, '')))
    return kept.length > 0 ? `?${kept.join('&')}` : ''
  })
}
