import { openLeaderLock } from '../../../infra/database/leader-lock.js'
import { poll } from '../../../infra/queue/poll.js'
import type { Broker } from '../../../infra/queue/queues.js'
import type { Services } from '../../../operations/services.js'
import { readTelegram } from './telegram-link.js'

/** Telegram serves one reader at a time, so one worker reads and the others stand by. Gives the way to stop. */
export function keepReadingTelegram(
  services: Services,
  { databaseUrl }: Broker,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const post = openLeaderLock(databaseUrl, 'telegram')
  const stop = poll(
    async (stopping) => ((await post.isOurs()) ? readTelegram(services, stopping) : 0),
    onError,
  )
  return async () => {
    // Leaving also ends a question to a database that hangs.
    await Promise.all([post.leave(), stop()])
  }
}
