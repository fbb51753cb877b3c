import { readTelegram } from './telegram-link.js'
import type { Courier } from '../courier.js'
import { openLeaderLock } from '../../../infra/database/leader-lock.js'
import { poll } from '../../../infra/queue/poll.js'
import type { Broker } from '../../../infra/queue/queues.js'

/** Telegram serves one reader at a time, so one worker reads and the others stand by. Gives the way to stop. */
export function keepReadingTelegram(
  courier: Courier,
  { databaseUrl }: Broker,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const post = openLeaderLock(databaseUrl, 'telegram')
  const stop = poll(
    async (stopping) => ((await post.isOurs()) ? readTelegram(courier, stopping) : 0),
    onError,
  )
  return async () => {
    // Leaving also ends a question to a database that hangs.
    await Promise.all([post.leave(), stop()])
  }
}
