import type pg from 'pg'
import { type ConnectionLimit, connectionsAt, fewestConnections, type Needs } from './budget.js'
import { openPlainClient } from '../connection/pg-client.js'
import type { DatabaseUrl } from '../connection/url.js'

/** What is wrong and how to mend it, or undefined if nothing is. */
export type Fault = string | undefined

const MIN_VERSION = 15

export async function checkVersion(client: pg.Client): Promise<Fault> {
  const version = Math.floor(Number(await setting(client, 'server_version_num')) / 10_000)
  if (version >= MIN_VERSION) return undefined
  return `The server is PostgreSQL ${version}, and Makler needs ${MIN_VERSION} or later. Upgrade it.`
}

export async function checkEncoding(client: pg.Client): Promise<Fault> {
  const encoding = await setting(client, 'server_encoding')
  if (encoding === 'UTF8') return undefined
  return `The database's encoding is ${encoding}, and Makler needs UTF8. Make one with CREATE DATABASE … ENCODING 'UTF8' TEMPLATE template0.`
}

export async function checkRights(client: pg.Client, schema: string | undefined): Promise<Fault> {
  if (schema === undefined)
    return "The role's search_path has no schema that it may use. Name one with ?schema=, or GRANT USAGE, CREATE on one."
  if ((await setting(client, 'transaction_read_only')) === 'on')
    return 'The database is read-only. Connect to the primary, and see that default_transaction_read_only is off.'
  const { rows } = await client.query<{ grant: string }>(
    `WITH ours AS (SELECT oid FROM pg_namespace WHERE nspname = $1::text)
    SELECT format('GRANT CREATE ON DATABASE %I TO %I, or CREATE SCHEMA %I AUTHORIZATION %2$I',
      current_database(), current_user, $1::text) AS grant
    WHERE NOT EXISTS (SELECT FROM ours) AND NOT has_database_privilege(current_database(), 'CREATE')
    UNION ALL
    SELECT format('GRANT USAGE, CREATE ON SCHEMA %I TO %I', $1::text, current_user) FROM ours
    WHERE NOT (has_schema_privilege(oid, 'USAGE') AND has_schema_privilege(oid, 'CREATE'))
    UNION ALL
    SELECT format('GRANT %s TO %I', relowner::regrole, current_user)
    FROM ours JOIN pg_class ON relnamespace = ours.oid AND relname = '_prisma_migrations'
    WHERE NOT has_table_privilege(pg_class.oid, 'INSERT')`,
    [schema],
  )
  return rows[0] && `The role lacks the rights to keep tables in the schema ${schema}. Run ${rows[0].grant}.`
}

export function checkConnections(url: DatabaseUrl, needs: Needs, { free, limit }: ConnectionLimit): Fault {
  if (free >= fewestConnections(url, needs)) return undefined
  return `Too few connections are allowed: ${limit}. ${connectionsNeeded(url, needs)}`
}

export function connectionsNeeded(url: DatabaseUrl, needs: Needs): string {
  const [fewest, most] = [fewestConnections(url, needs), connectionsAt(url.poolSize, needs)]
  return `This process needs at least ${fewest} connections and can use ${most}. Raise the limit.`
}

/** A pooler makes up the process id that it gives a client at the start. */
export async function isBehindPooler(client: pg.Client): Promise<boolean> {
  return (await backendOf(client)) !== (client as pg.Client & { processID: number }).processID
}

/** In session mode, and only there, each client keeps one server process to itself. */
export async function checkPoolerMode(client: pg.Client, url: DatabaseUrl): Promise<Fault> {
  let other: pg.Client | undefined
  try {
    other = await openPlainClient(url)
    const [ours, theirs] = [new Set<number>(), new Set<number>()]
    for (const each of [client, client, other, client, other, other])
      (each === client ? ours : theirs).add(await backendOf(each))
    if (ours.size === 1 && theirs.size === 1 && new Set([...ours, ...theirs]).size === 2) return undefined
    return 'The pooler is in transaction mode or statement mode, and Makler needs session mode. Set pool_mode = session, or connect to PostgreSQL directly.'
  } catch (error) {
    return `The pooler gave no second connection (${(error as Error).message}). Raise its pool_size and max_client_conn.`
  } finally {
    await other?.end()
  }
}

async function backendOf(client: pg.Client): Promise<number> {
  return Number((await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]?.pid)
}

async function setting(client: pg.Client, name: string): Promise<string | undefined> {
  return (await client.query<{ value: string }>('SELECT current_setting($1) AS value', [name])).rows[0]?.value
}
