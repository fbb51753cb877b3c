import { enumOf, id, list, money, object, type Shown, text, whole } from '../../../operations/fields.js'
import { seatShape } from '../views/moment.js'

export const MAX_LINES = 8
export const MAX_LISTED_MOVES = 20
export const MAX_LAPSES = 20

const sum = object('RecapSum', 'What the reader was paid for one reason, less what they paid for it.', {
  reason: text('As in a `paid` event: `rent`, `purchase` and so on.'),
  amount: money('Negative if they paid more than they got.'),
  label: text("The reason, in the reader's language."),
})

export type Proxy = 'ORDERS' | 'STAND_IN' | 'TIMEOUT'

const proxy = enumOf<Proxy>('RecapProxy', "What made a move in a player's name.", {
  ORDERS: 'Their standing orders, which also carry out the deals that they agreed.',
  STAND_IN: 'The bot that stood in for them.',
  TIMEOUT: 'The clock, which played the safe default.',
})

const proxyMoves = object('RecapMoves', "The moves that one proxy made in the reader's name.", {
  by: proxy.describe('What made them.'),
  count: whole('How many there were.'),
  latest: list(
    object('RecapMove', "A move that was made in the reader's name.", {
      seq: whole('Its number.'),
      kind: text('The kind of its action.'),
      text: text("What happened in it, in the reader's language."),
    }),
    `The last ${MAX_LISTED_MOVES} of them, earliest first.`,
  ),
})

const lapse = object('RecapLapse', 'A queued order or a deal that came to nothing.', {
  kind: text('`order` or `deal`. Expect new ones.'),
  id: id("A deal's id; null for an order.").nullable(),
  reason: text('As in the `Lapse` or the `Deal`.'),
  text: text("What lapsed and why, in the reader's language."),
})

const { holdings } = seatShape.shape

export const recapShape = object('Recap', 'What has happened to the reader over a range of moves.', {
  fromSeq: whole('It covers the moves after this one.'),
  toSeq: whole('The last move that it covers. Give it to `markSeen`.'),
  cashBefore: money("The reader's cash after move `fromSeq`."),
  cashAfter: money('Their cash after move `toSeq`.'),
  money: list(sum, 'One sum for each reason, the largest first. They add up to the change in cash.'),
  gained: holdings.describe(
    'What they have now and did not have, debts included. `count` and `value` are of the gain.',
  ),
  lost: holdings.describe('What they had and no longer have. `count` and `value` are of the loss.'),
  changed: holdings.describe(
    'The deeds that they kept, but with another level or mortgage, as they are now.',
  ),
  movesForMe: list(proxyMoves, 'The moves that they did not make themselves.'),
  lapsed: list(lapse, `Their queued orders and their deals that lapsed: the last ${MAX_LAPSES} of each.`),
  lines: list(text('A line.'), `All this in at most ${MAX_LINES} lines, the weightiest first.`),
})

export type Recap = Shown<typeof recapShape>
export type RecapHolding = Recap['gained'][number]
export type RecapLapse = Shown<typeof lapse>
