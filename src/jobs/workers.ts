import type { Logger } from 'pino'
import type { Games } from '../games/games.js'
import type { Courier } from '../notify/courier.js'
import { relayNotices } from '../notify/relay.js'
import { prune } from '../notify/upkeep.js'
import { queueReminders } from '../store/outbox.js'
import { type Chore, deadlines, letters, webhooks } from './chores.js'
import { lobby } from './lobby.js'
import { poll } from './poll.js'
import { type Broker, openQueue } from './queues.js'
import { keepCounting } from './statistics.js'
import { keepReadingTelegram } from './telegram.js'

type Stop = () => Promise<void>

const PRUNING_PAUSE_MS = 3_600_000

/** Starts all that the server does unasked, and gives the function that stops it. */
export async function startWorkers(
  { games, courier, log }: { games: Games; courier: Courier; log: Logger },
  broker: Broker,
): Promise<Stop> {
  const failed = (work: string) => (err: unknown) => log.error({ err }, `${work} failed`)
  const stops = [
    await startChore(deadlines(games), broker, log),
    await startChore(lobby(games), broker, log),
    await startChore(webhooks(courier), broker, log),
    await startChore(letters(courier), broker, log),
    poll(() => relayNotices(courier), failed('The outbox relay')),
    poll(() => queueReminders(courier.db.sql, courier.clock()), failed('Reminding')),
    poll(() => prune(courier).then(() => 0), failed('Pruning'), PRUNING_PAUSE_MS),
    keepCounting(games, log),
  ]
  if (courier.telegram) stops.push(keepReadingTelegram(courier, broker, failed('Reading Telegram')))
  return async () => {
    await Promise.all(stops.map((stop) => stop()))
  }
}

export function keepBeating({ games, log }: { games: Games; log: Logger }): Stop {
  return poll(
    () => games.uptime.confirm().then(() => 0),
    (err) => log.error({ err }, 'The heartbeat failed'),
  )
}

async function startChore<Job>(chore: Chore<Job>, broker: Broker, log: Logger): Promise<Stop> {
  const report = (err: unknown, job?: Job): void =>
    log.error({ err, queue: chore.name, job }, 'Background work failed')
  const queue = await openQueue(broker, chore, report)
  const stopFeeding = poll(async (stopping) => {
    if (await queue.isCrowded()) return 0
    const jobs = await chore.claim()
    await queue.add(jobs, stopping)
    return jobs.length
  }, report)
  return async () => {
    await stopFeeding()
    await queue.close()
  }
}
