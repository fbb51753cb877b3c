import { readTelegram } from '../notify/channels/telegram-link.js'
import type { Courier } from '../notify/courier.js'
import { openPost } from '../store/sole-post.js'
import { poll } from './poll.js'
import type { Broker } from './queues.js'

/** Telegram serves one reader at a time, so one worker reads and the others stand by. Gives the way to stop. */
export function keepReadingTelegram(
  courier: Courier,
  { databaseUrl }: Broker,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const post = openPost(databaseUrl, 'telegram')
  const stop = poll(
    async (stopping) => ((await post.isOurs()) ? readTelegram(courier, stopping) : 0),
    onError,
  )
  return async () => {
    // Leaving also ends a question to a database that hangs.
    await Promise.all([post.leave(), stop()])
  }
}
