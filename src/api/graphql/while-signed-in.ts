import { Refusal } from '../../operations/refusal.js'
import type { Context } from './builder.js'

/**
 * Checks the token before each item, so that a subscription does not outlive it. A program's or an app's token is
 * also checked while no item comes, since its holder must learn that it needs another.
 */
export async function whileSignedIn(
  source: AsyncIterable<unknown>,
  context: Context,
): Promise<AsyncIterable<unknown>> {
  const { user, scopes, tokenId, expiresAt } = await context.caller()
  const items = source[Symbol.asyncIterator]()

  async function nextUnlessRefused(): Promise<IteratorResult<unknown>> {
    if (!user || !tokenId || scopes.includes('ACCOUNT')) return items.next()
    let stopWatching = (): void => undefined
    const refused = new Promise<never>((_, reject) => {
      stopWatching = context.services.accounts.watchToken({ userId: user.id, tokenId, expiresAt }, () =>
        context.caller({ cached: false }).catch((error: unknown) => {
          // An outage of the database is no reason to end a subscription.
          if (!(error instanceof Refusal)) throw error
          reject(error)
        }),
      )
    })
    return Promise.race([items.next(), refused]).finally(stopWatching)
  }

  const guarded: AsyncIterator<unknown> = {
    async next() {
      try {
        const item = await nextUnlessRefused()
        await context.caller()
        return item
      } catch (error) {
        // Not awaited: a generator that is waiting for an item returns only after it.
        items.return?.().catch(() => undefined)
        throw error
      }
    },
    return: items.return?.bind(items),
  }
  return { [Symbol.asyncIterator]: () => guarded }
}
