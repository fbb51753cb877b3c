import type { Logger } from 'pino'
import type { Services } from '../operations/services.js'
import { relayNotices } from '../features/notifications/relay.js'
import { prune } from '../features/notifications/prune.js'
import { queueReminders } from '../features/notifications/outbox.js'
import { type JobDefinition, deadlines, letters, webhooks } from './jobs.js'
import { heldGames } from '../features/games/automatic/held-games-job.js'
import { lobby } from '../features/lobby/jobs.js'
import { Loops } from '../infra/queue/loops.js'
import { poll } from '../infra/queue/poll.js'
import { type Broker, openQueue } from '../infra/queue/queues.js'
import { keepCounting } from '../features/admin/jobs.js'
import { keepReadingTelegram } from '../features/notifications/channels/telegram-reader.js'

type Stop = () => Promise<void>

const PRUNING_PAUSE_MS = 3_600_000

/**
 * Starts all that the server does unasked, and gives the function that stops it. `loops` watches the work that
 * players wait for, but not Telegram, whose faults are not this process's.
 */
export async function startWorkers(
  services: Services,
  broker: Broker,
  loops = new Loops(services.log),
): Promise<Stop> {
  const { games, log } = services
  const failed = (work: string) => (err: unknown) => log.error({ err }, `${work} failed`)
  const stops = [
    await startChore(withWatchedJobs(deadlines(games), loops), broker, log, loops),
    await startChore(withWatchedJobs(lobby(games), loops), broker, log, loops),
    await startChore(webhooks(services), broker, log, loops),
    await startChore(letters(services), broker, log, loops),
    poll(
      loops.watch('held games', (stopping: AbortSignal) => heldGames(games, stopping)),
      failed('Making automatic moves'),
    ),
    poll(
      loops.watch('outbox', () => relayNotices(services)),
      failed('The outbox relay'),
    ),
    poll(
      loops.watch('reminders', () => queueReminders(services.db.sql, services.clock())),
      failed('Reminding'),
    ),
    poll(() => prune(services).then(() => 0), failed('Pruning'), PRUNING_PAUSE_MS),
    keepCounting(games, log),
  ]
  if (services.notifications.telegram)
    stops.push(keepReadingTelegram(services, broker, failed('Reading Telegram')))
  return async () => {
    await Promise.all(stops.map((stop) => stop()))
  }
}

/** For a chore whose jobs wait for no outside server. A job that fails has ended: one broken game is no stall. */
function withWatchedJobs<Job>(definition: JobDefinition<Job>, loops: Loops): JobDefinition<Job> {
  const settle = loops.watch(`${definition.name} jobs`, (done: Promise<void>) => done.catch(() => undefined))
  return {
    ...definition,
    perform(job) {
      const done = definition.perform(job)
      void settle(done)
      return done
    },
  }
}

async function startChore<Job>(
  definition: JobDefinition<Job>,
  broker: Broker,
  log: Logger,
  loops: Loops,
): Promise<Stop> {
  const report = (err: unknown, job?: Job): void =>
    log.error({ err, queue: definition.name, job }, 'Background work failed')
  const queue = await openQueue(broker, definition, report)
  const feed = async (stopping: AbortSignal): Promise<number> => {
    if (await queue.isCrowded()) return 0
    const jobs = await definition.claim()
    await queue.add(jobs, stopping)
    return jobs.length
  }
  const stopFeeding = poll(loops.watch(definition.name, feed), report)
  return async () => {
    await stopFeeding()
    await queue.close()
  }
}
