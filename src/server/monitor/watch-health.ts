import type { Logger } from 'pino'
import type { Health } from './health.js'
import type { Games } from '../../features/games/games.js'
import { LoopMonitor } from '../../infra/queue/loop-monitor.js'
import { poll } from '../../infra/queue/poll.js'
import { checkWritable } from '../../infra/database/health/writable.js'
import type { Stop, Storage } from '../storage.js'

const WRITE_CHECK_PAUSE_MS = 10_000
/** A single failure may be only a lost connection. */
const MAX_WRITE_FAILURES = 2

/** Starts the heartbeat and the write check. Returns the process's health, and the monitor for the workers' loops. */
export function watchHealth(
  { games, log }: { games: Games; log: Logger },
  { database: breaker, redis }: Pick<Storage, 'database' | 'redis'>,
  stops: Stop[],
): { health: Health; loops: LoopMonitor } {
  breaker?.on('cut', () => log.warn('A silent connection to PostgreSQL was cut'))
  const isDown = (): boolean => breaker?.up === false
  const writes = new LoopMonitor(log, isDown)
  // The embedded database has one session, which a backup may rightly hold for long. Then these writes wait too.
  const loops = new LoopMonitor(log, breaker ? isDown : () => writes.running)
  if (breaker) stops.push(writes.start())
  stops.push(loops.start())

  const keepWriting = (name: string, write: () => Promise<void>, pauseMs?: number): Stop =>
    poll(
      writes.watch(name, () => write().then(() => 0), MAX_WRITE_FAILURES),
      (err) => log.error({ err }, `The ${name} failed`),
      { pauseMs },
    )
  stops.push(
    keepWriting('heartbeat', () => games.uptime.confirm()),
    keepWriting('write check', () => checkWritable(games.db.sql), WRITE_CHECK_PAUSE_MS),
  )

  const database = {
    get up(): boolean {
      return !isDown() && writes.stalled.length === 0
    },
  }
  return { health: { draining: false, database, redis, loops }, loops }
}
