import type { Sql } from './database/connect.js'

/**
 * Lets identical concurrent reads share one result, which callers must not modify. A key must name immutable data,
 * such as a range of the log: otherwise a read that began before a write would hide that write.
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
