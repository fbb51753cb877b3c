import type { z } from 'zod'
import { key, list, money, record } from '../../../engine/fields.js'
import { isPlaying, type Money, playerAt, required, type Seat } from '../../../engine/state.js'
import { cashOf } from '../../../mechanics/money.js'
import { type BusinessmanState, editionOf } from '../state.js'
import { type ByColour, COLOURS } from './colours.js'
import { changesTo, outcome, priceMoverPayout } from './prices.js'
import { priceOf } from './shares.js'

export const forecastRecord = record(
  'BusinessmanForecast',
  'What one way of playing an exchange card would do.',
  {
    card: key('The card.'),
    target: key('The target of its `playCard` action.'),
    prices: list(money('The price of one share.'), 'The prices afterwards, in colour order.'),
    payouts: list(
      money('Received if positive, paid if negative.'),
      'What each seat would settle with the bank.',
    ),
  },
)

function payout(state: BusinessmanState, seat: Seat, mover: Seat, changes: ByColour): Money {
  if (seat === mover) return priceMoverPayout(state, mover, changes)
  if (!isPlaying(state, seat)) return 0
  const { gain, loss } = outcome(state, seat, changes)
  return Math.max(gain - loss, 0 - cashOf(state, seat))
}

export function forecasts(state: BusinessmanState, mover: Seat): z.output<typeof forecastRecord>[] {
  return [...new Set(playerAt(state, mover).hand)].flatMap((card) =>
    required(editionOf(state).exchangeCards.get(card), 'card').plays.map(({ suffix, priceAfter }) => {
      const changes = changesTo(state, priceAfter)
      return {
        card,
        target: card + suffix,
        prices: COLOURS.map(
          (colour) => priceOf(state, colour) + editionOf(state).sharePoint * changes[colour],
        ),
        payouts: state.players.map(({ seat }) => payout(state, seat, mover, changes)),
      }
    }),
  )
}
