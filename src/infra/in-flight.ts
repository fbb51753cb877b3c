import type { Sql } from './database/connect.js'

/**
 * Lets identical reads that overlap share one result, which nobody may then change. A key must name something that
 * never changes, such as a part of the log: a read that began before a write would else hide that write.
 */
export function inFlight<Result>(): (sql: Sql, key: string, read: () => Promise<Result>) => Promise<Result> {
  const byDatabase = new WeakMap<Sql, Map<string, Promise<Result>>>()
  return (sql, key, read) => {
    const reads = byDatabase.get(sql) ?? new Map<string, Promise<Result>>()
    byDatabase.set(sql, reads)
    const result = reads.get(key) ?? read().finally(() => reads.delete(key))
    reads.set(key, result)
    return result
  }
}
