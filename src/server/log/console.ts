import { format } from 'node:util'
import { LRUCache } from 'lru-cache'
import type { Logger } from 'pino'

const QUIET_MS = 60_000

/** The console's other methods, such as `trace` and `table`, print through these. */
const LEVELS = {
  error: 'error',
  warn: 'warn',
  log: 'info',
  info: 'info',
  debug: 'debug',
  dir: 'debug',
} as const

/** Turns what libraries print to the console, and Node's warnings, into log entries: each text once a minute. */
export function captureConsole(log: Logger): void {
  const seen = new LRUCache<string, true>({ max: 1_000, ttl: QUIET_MS })
  for (const [method, level] of Object.entries(LEVELS)) {
    console[method as keyof typeof LEVELS] = (...values: unknown[]): void => {
      const err = values.find((value) => value instanceof Error)
      // Objects are left out, since they may hold queries, rows or secrets.
      const text =
        format(...values.filter((value) => typeof value !== 'object')) || 'A library printed a value'
      const key = `${text} ${err?.message ?? ''}`
      if (seen.has(key)) return
      seen.set(key, true)
      log[level]({ source: 'console', ...(err && { err }) }, text)
    }
  }
  // Node's own listener prints plain text.
  process.removeAllListeners('warning').on('warning', (err) => log.warn({ err }, 'Node warns'))
}
