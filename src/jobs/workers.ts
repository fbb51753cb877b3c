import type { Logger } from 'pino'
import type { Games } from '../games/games.js'
import type { Courier } from '../notify/courier.js'
import { relayNotices } from '../notify/relay.js'
import { prune } from '../notify/upkeep.js'
import { queueReminders } from '../store/outbox.js'
import { type Chore, deadlines, letters, webhooks } from './chores.js'
import { heldGames } from './held-games.js'
import { lobby } from './lobby.js'
import { Loops } from './loops.js'
import { poll } from './poll.js'
import { type Broker, openQueue } from './queues.js'
import { keepCounting } from './statistics.js'
import { keepReadingTelegram } from './telegram.js'

type Stop = () => Promise<void>

const PRUNING_PAUSE_MS = 3_600_000

/**
 * Starts all that the server does unasked, and gives the function that stops it. `loops` watches the work that
 * players wait for, but not Telegram, whose faults are not this process's.
 */
export async function startWorkers(
  { games, courier, log }: { games: Games; courier: Courier; log: Logger },
  broker: Broker,
  loops = new Loops(log),
): Promise<Stop> {
  const failed = (work: string) => (err: unknown) => log.error({ err }, `${work} failed`)
  const stops = [
    await startChore(withWatchedJobs(deadlines(games), loops), broker, log, loops),
    await startChore(withWatchedJobs(lobby(games), loops), broker, log, loops),
    await startChore(webhooks(courier), broker, log, loops),
    await startChore(letters(courier), broker, log, loops),
    poll(
      loops.watch('held games', (stopping: AbortSignal) => heldGames(games, stopping)),
      failed('Making automatic moves'),
    ),
    poll(
      loops.watch('outbox', () => relayNotices(courier)),
      failed('The outbox relay'),
    ),
    poll(
      loops.watch('reminders', () => queueReminders(courier.db.sql, courier.clock())),
      failed('Reminding'),
    ),
    poll(() => prune(courier).then(() => 0), failed('Pruning'), PRUNING_PAUSE_MS),
    keepCounting(games, log),
  ]
  if (courier.telegram) stops.push(keepReadingTelegram(courier, broker, failed('Reading Telegram')))
  return async () => {
    await Promise.all(stops.map((stop) => stop()))
  }
}

/** For a chore whose jobs wait for no outside server. A job that fails has ended: one broken game is no stall. */
function withWatchedJobs<Job>(chore: Chore<Job>, loops: Loops): Chore<Job> {
  const settle = loops.watch(`${chore.name} jobs`, (done: Promise<void>) => done.catch(() => undefined))
  return {
    ...chore,
    perform(job) {
      const done = chore.perform(job)
      void settle(done)
      return done
    },
  }
}

async function startChore<Job>(chore: Chore<Job>, broker: Broker, log: Logger, loops: Loops): Promise<Stop> {
  const report = (err: unknown, job?: Job): void =>
    log.error({ err, queue: chore.name, job }, 'Background work failed')
  const queue = await openQueue(broker, chore, report)
  const feed = async (stopping: AbortSignal): Promise<number> => {
    if (await queue.isCrowded()) return 0
    const jobs = await chore.claim()
    await queue.add(jobs, stopping)
    return jobs.length
  }
  const stopFeeding = poll(loops.watch(chore.name, feed), report)
  return async () => {
    await stopFeeding()
    await queue.close()
  }
}
