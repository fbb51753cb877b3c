import { connectSql } from '../database/connect.js'

const CHECK_MS = 5_000
const MAX_WAL_BYTES = 64 * 2 ** 20

/**
 * Does the work of PostgreSQL's autovacuum and checkpointer, which PGlite lacks, by autovacuum's default thresholds.
 * It queues like any client, so moves can run between two tables.
 */
export async function runMaintenance(url: string): Promise<void> {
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

/**
 * Only a checkpoint frees the write-ahead log, so with timed checkpoints alone its size would depend on the rate of
 * writes.
 */
async function exceedsWalLimit(url: string): Promise<boolean> {
  const sql = connectSql(url, { max: 1 })
  try {
    const rows = await sql`
      SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_insert_lsn() - redo_lsn > ${MAX_WAL_BYTES}`
    return rows.length > 0
  } finally {
    await sql.end()
  }
}

/**
 * Runs maintenance every `intervalMs`, or sooner after many writes. Returns the function that stops it and waits for
 * the current run.
 */
export function scheduleMaintenance(
  url: string,
  intervalMs: number,
  hasRoom: () => boolean,
): () => Promise<void> {
  let round: Promise<void> | null = null
  let dueAt = performance.now() + intervalMs
  async function runIfDue(): Promise<void> {
    if (!hasRoom()) return
    if (performance.now() < dueAt && !(await exceedsWalLimit(url))) return
    dueAt = performance.now() + intervalMs
    await runMaintenance(url)
  }
  const check = (): void => {
    round ??= runIfDue()
      .catch((error: unknown) =>
        process.emitWarning(`Embedded database maintenance failed: ${String(error)}`),
      )
      .finally(() => (round = null))
  }
  const timer = setInterval(check, Math.min(CHECK_MS, intervalMs)).unref()

  return async () => {
    clearInterval(timer)
    await round
  }
}
