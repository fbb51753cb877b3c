import { connectSql } from '../connect.js'

/**
 * Does the work of PostgreSQL's autovacuum and checkpointer, which PGlite lacks, by autovacuum's default
 * thresholds. It queues like any client, so moves get their turn between two tables.
 */
export async function tidy(url: string): Promise<void> {
  const sql = connectSql(url, { max: 1 })
  try {
    await sql`SELECT pg_stat_force_next_flush()`
    const tables = await sql<{ name: string }[]>`
      SELECT relid::regclass::text AS name
      FROM pg_stat_all_tables JOIN pg_class ON pg_class.oid = relid
      WHERE relkind IN ('r', 'm', 't') AND (
        n_dead_tup > 50 + 0.2 * reltuples
        OR n_mod_since_analyze > 50 + 0.1 * reltuples AND relkind <> 't' AND relid <> 'pg_statistic'::regclass
        OR age(relfrozenxid) > 200000000)`
    for (const { name } of tables) await sql.unsafe(`VACUUM (ANALYZE) ${name}`)
    await sql`CHECKPOINT`
  } finally {
    await sql.end()
  }
}

/** Tidies every `intervalMs`. Gives the way to stop, which waits for a round that is under way. */
export function scheduleUpkeep(url: string, intervalMs: number): () => Promise<void> {
  let round: Promise<void> | null = null
  const timer = setInterval(() => {
    round ??= tidy(url)
      .catch((error: unknown) => process.emitWarning(`Embedded database upkeep failed: ${String(error)}`))
      .finally(() => (round = null))
  }, intervalMs).unref()

  return async () => {
    clearInterval(timer)
    await round
  }
}
