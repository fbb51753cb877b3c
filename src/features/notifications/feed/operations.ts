import pLimit, { type LimitFunction } from 'p-limit'
import { z } from 'zod'
import type { Budget } from '../../../operations/budget.js'
import { id, object, text } from '../../../operations/fields.js'
import { orElse } from '../../../operations/input.js'
import { defineOperation } from '../../../operations/operation.js'
import { DEFAULT_KEYED_PAGE, MAX_KEYED_PAGE, Page, pageOf, within } from '../../../operations/paging.js'
import { defineRefusal } from '../../../operations/refusal.js'
import { streamUpdates } from '../../games/live/stream.js'
import { encodeCursor, feedCursor } from './cursor.js'
import { readFeed } from './read.js'
import { feedTopic } from './topic.js'

const firstAndLast = defineRefusal('INVALID_INPUT', 'FIRST_AND_LAST', {
  en: 'Give either first or last, not both.',
  ru: 'Укажите либо first, либо last, но не оба сразу.',
})

const entryShape = object('FeedEntry', 'One message of your feed.', {
  id: id('It never changes.'),
  cursor: text('Send it as `after` to go on from here.'),
  type: text('Its type of event, such as `turn.due`.'),
  body: text('The JSON that a webhook would be sent.'),
})

const count = orElse(z.int32().min(0), null)

const readers = new WeakMap<Budget, LimitFunction>()

/** A page's size is known only once it is read, so one request's pages are read one by one, while its budget lasts. */
function oneAtATime<Result>(budget: Budget | undefined, read: () => Promise<Result>): Promise<Result> {
  if (!budget) return read()
  const limit = readers.get(budget) ?? pLimit(1)
  readers.set(budget, limit)
  return limit(() => {
    budget.spend(0)
    return read()
  })
}

export const feed = defineOperation({
  description:
    "Lists what a webhook would have been told in the last 30 days, oldest first. It is kept while you have a webhook, on or off, or a program's or an app's token.",
  scope: 'READ',
  route: 'GET /me/feed',
  input: {
    first: count.describe(`How many: ${DEFAULT_KEYED_PAGE} by default, ${MAX_KEYED_PAGE} at most.`),
    after: orElse(feedCursor, null).describe('Only those after this cursor.'),
    last: count.describe(
      'How many of the latest, instead of `first`. With 0, `endCursor` is the present end.',
    ),
  },
  output: pageOf('Feed', 'A page of your feed. It has an `endCursor` even if it is empty.', entryShape),
  async run(call, { first, after, last }) {
    if (first !== null && last !== null) throw firstAndLast()
    const fromEnd = last !== null
    const count = within(MAX_KEYED_PAGE, fromEnd ? 'last' : 'first', last ?? first ?? DEFAULT_KEYED_PAGE)
    const { entries, hasMore, end } = await oneAtATime(call.caller.budget, () =>
      readFeed(call, { after, count, fromEnd }),
    )
    return new Page(
      entries.map((node) => ({ cursor: node.cursor, node })),
      {
        hasPreviousPage: fromEnd ? hasMore : after !== null,
        hasNextPage: !fromEnd && hasMore,
        startCursor: entries[0]?.cursor ?? null,
        endCursor: encodeCursor(end),
      },
    )
  },
})

export const watchFeed = defineOperation({
  description: 'The entries of your feed, with no gap and no repeat.',
  scope: 'READ',
  kind: 'subscription',
  graphql: { name: 'feed' },
  input: {
    after: orElse(feedCursor, null).describe(
      'The last cursor that you have. Without it, only new entries come.',
    ),
  },
  output: entryShape,
  async run(call, input) {
    let { end: after } = await readFeed(call, { after: input.after, count: 0, fromEnd: !input.after })
    return streamUpdates(call.games.pubsub, feedTopic(call.user.id), call.caller.budget, async () => {
      const { entries, hasMore, end } = await readFeed(call, { after, count: MAX_KEYED_PAGE })
      after = end
      return { items: entries, next: hasMore ? 'poll' : 'wait' }
    })
  },
})
