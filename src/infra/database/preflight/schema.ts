import { createHash } from 'node:crypto'
import pg from 'pg'

export interface Placement {
  /** Undefined if the URL names none and the role's `search_path` has none. */
  readonly schema?: string
  /** Whether Makler's tables are there already. */
  readonly installed: boolean
  /** The schema that would have been used if the data had not been found in another. */
  readonly skippedSchema?: string
}

/**
 * Finds Makler's schema. Version 1.0.0 ignored `?schema=`, and a role may be given a schema after Makler was
 * installed, so the data is looked for along the whole `search_path` before any is made.
 */
export async function findSchema(client: pg.Client, asked: string | undefined): Promise<Placement> {
  const { rows } = await client.query<{ name: string; installed: boolean }>(
    `SELECT name, (
        SELECT count(*) = 3 FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
        WHERE nspname = name AND relname IN ('_prisma_migrations', 'users', 'games')
          AND has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(pg_class.oid, 'SELECT')
      ) AS installed
    FROM unnest($1::text || current_schemas(false)::text[]) WITH ORDINALITY AS path (name, place)
    WHERE name IS NOT NULL ORDER BY place`,
    [asked],
  )
  const first = rows[0]?.name
  const installed = rows.filter((row) => row.installed).map(({ name }) => name)
  // `prisma migrate deploy` may have made empty tables in the schema that Makler ignored.
  const schema = (await firstWithUsers(client, installed)) ?? installed[0] ?? first
  return { schema, installed: installed.length > 0, skippedSchema: schema === first ? undefined : first }
}

/** Each installation has queues of its own. Null if the role may not make them. */
export async function findQueueSchema(client: pg.Client, schema = 'public'): Promise<string | null> {
  const suffix = /^\w{1,56}$/.test(schema)
    ? schema
    : createHash('sha256').update(schema).digest('hex').slice(0, 16)
  const name = schema === 'public' ? 'bullmq' : `bullmq_${suffix}`
  const { rowCount } = await client.query(
    `SELECT WHERE has_database_privilege(current_database(), 'CREATE')
      AND NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = $1 AND NOT has_schema_privilege(oid, 'CREATE'))`,
    [name],
  )
  return rowCount ? name : null
}

async function firstWithUsers(client: pg.Client, schemas: string[]): Promise<string | undefined> {
  for (const schema of schemas) {
    const { rowCount } = await client.query(`SELECT FROM ${pg.escapeIdentifier(schema)}.users LIMIT 1`)
    if (rowCount) return schema
  }
  return undefined
}
