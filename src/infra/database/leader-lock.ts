import { connectSql, type Target, urlOf } from './connect.js'

/** A lock that one process holds at a time, until it releases it or its connection ends. */
export interface LeaderLock {
  /** Takes the lock if it is free, and says whether this process holds it. */
  tryAcquire(): Promise<boolean>
  release(): Promise<void>
}

export function openLeaderLock(target: Target, name: string): LeaderLock {
  const url = urlOf(target)
  // Advisory locks belong to the database, which installations in several schemas may share.
  const key = (url.schema ?? 'public') === 'public' ? `makler ${name}` : `makler ${name} in ${url.schema}`
  const sql = connectSql(url, {
    max: 1,
    max_lifetime: null,
    idle_timeout: 0,
    backoff: () => 1,
    query_timeout: 10,
  })
  let released = false
  let lastPid = 0
  return {
    async tryAcquire() {
      // Without keepalives, a holder whose machine has vanished would keep the lock for hours. This process's
      // previous session is ended, since the server may not have noticed that its connection was cut.
      const asking = sql<{ ours: boolean; pid: number }[]>`
        SELECT pg_try_advisory_lock(hashtext(${key})) AS ours, pg_backend_pid() AS pid,
          (SELECT count(pg_terminate_backend(pid)) FROM pg_locks
           WHERE ${lastPid} <> pg_backend_pid() AND pid = ${lastPid} AND objid = hashtext(${key})::oid),
          set_config('tcp_keepalives_idle', '30', false), set_config('tcp_keepalives_interval', '5', false)`
      const rows = await asking.catch((error: unknown) => {
        if (released) return []
        throw error
      })
      lastPid = rows[0]?.pid ?? lastPid
      return !released && rows[0]?.ours === true
    },
    release() {
      released = true
      return sql.end({ timeout: 0 })
    },
  }
}
