import { connectSql } from './connect.js'

/** A duty that one process holds at a time, until it leaves or its connection ends. */
export interface SolePost {
  /** Takes the post if it is vacant. */
  isOurs(): Promise<boolean>
  leave(): Promise<void>
}

export function openPost(url: string, name: string): SolePost {
  const sql = connectSql(url, { max: 1, max_lifetime: null, backoff: () => 1, query_timeout: 10 })
  let left = false
  return {
    async isOurs() {
      // Without keepalives, a holder whose machine has vanished would keep the post for hours.
      const asking = sql<{ ours: boolean }[]>`
        SELECT pg_try_advisory_lock(hashtext(${`makler ${name}`})) AS ours,
          set_config('tcp_keepalives_idle', '30', false), set_config('tcp_keepalives_interval', '5', false)`
      const rows = await asking.catch((error: unknown) => {
        if (left) return []
        throw error
      })
      return !left && rows[0]?.ours === true
    },
    leave() {
      left = true
      return sql.end({ timeout: 0 })
    },
  }
}
