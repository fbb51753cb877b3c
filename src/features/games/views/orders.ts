import { enumOf, flag, inGraphql, list, object, type Shown, text, whole } from '../../../operations/fields.js'
import { type Errand, type Lapse, limitsOf, type Orders, type Preset } from '../../../rules/bots/orders.js'
import { forecastQueue } from '../../../rules/bots/queue-forecast.js'
import type { Match } from '../../../rules/engine/match.js'
import { offer } from '../../../rules/engine/offer.js'
import type { Seat } from '../../../rules/engine/state.js'
import type { SeatRecord } from '../store/seats.js'
import type { Localiser } from './context.js'
import { offerShape } from './decision.js'
import { lapseText, warningText } from './lapses.js'
import { ofType, perTitle } from './title.js'

export const ordersPreset = enumOf<Preset>('OrdersPreset', "How much the server does in a player's stead.", {
  MANUAL: 'Nothing: the player is asked everything.',
  ASSIST: 'Moves with nothing at stake: a sole legal action, or a roll with no real choice beside it.',
  LIMITS: "Also buys, bids, builds, raises cash and answers the title's own questions, within limits.",
  AUTOPILOT: 'The standard bot plays the seat.',
})

const errand = object(
  'Errand',
  'A building, a mortgage, a redemption or an offer that waits for your next turn.',
  {
    build: whole('The cell to put one building on.').optional(),
    mortgage: whole('The cell to mortgage.').optional(),
    redeem: whole('The cell to redeem.').optional(),
    offer: inGraphql(offerShape, object('QueuedOffer', 'A trade that is to be proposed.', offer.shape))
      .describe('The trade to propose.')
      .optional(),
    warning: text(
      "Why it cannot apply as things stand, after the errands before it, in the reader's language. Null if it can, and in a lapse.",
    ).nullable(),
  },
)

const lapse = object('Lapse', 'An errand that no longer applied when its time came.', {
  errand: errand.describe('What was queued.'),
  reason: text(
    '`cannotBuild`, `cannotMortgage`, `cannotRedeem`, `cannotOffer`, `offerOutdated`, or `overLimit` if it would have crossed one of your limits.',
  ),
  text: text("Why, in the reader's language."),
})

export const ordersShape = object('Orders', 'What the server does for you. Nobody else sees it.', {
  preset: ordersPreset,
  limits: perTitle(
    'OrderLimits',
    "What the `LIMITS` preset may do, in the title's own type.",
    (title) => title.orders.limits,
  ),
  maxTurns: whole(
    'How many of your turns `ASSIST` and `LIMITS` play after you last moved or called `carryOn` or `markSeen`.',
  ),
  turnsLeft: whole('How many of those are left; null under other presets.').nullable(),
  stopBeforeRoll: flag('Whether you are to be asked before your next roll. Rolling clears it.'),
  queue: list(errand, 'What to do before your next roll, in order, under any preset.'),
  lapsed: list(lapse, 'What lapsed since the queue was last set.'),
})

export type OrdersView = Shown<typeof ordersShape>

export function viewOrders(
  localiser: Localiser,
  { index, orders, unattendedTurns }: SeatRecord,
  match: Match | null,
): OrdersView {
  const { preset, maxTurns, stopBeforeRoll, queue, lapsed } = orders
  const rules = localiser.title.orders
  const bounded = preset === 'ASSIST' || preset === 'LIMITS'
  const forecast = match && queue.length > 0 ? forecastOf(match, index, orders) : []
  return {
    preset,
    limits: ofType(rules.limits, limitsOf(rules, orders) as object),
    maxTurns,
    turnsLeft: bounded ? Math.max(0, maxTurns - unattendedTurns) : null,
    stopBeforeRoll,
    queue: queue.map((each, place) => {
      const foreseen = forecast[place]
      return viewErrand(each, foreseen ? localiser.word(warningText(foreseen)) : null)
    }),
    lapsed: lapsed.map((each) => ({
      errand: viewErrand(each.errand, null),
      reason: each.reason,
      text: localiser.word(lapseText(each)),
    })),
  }
}

const forecasts = new WeakMap<Match, Map<Orders, readonly (Lapse | null)[]>>()

/** A forecast plays the whole queue, so it is made once for a version of a game, however often that is read. */
function forecastOf(match: Match, seat: Seat, orders: Orders): readonly (Lapse | null)[] {
  const known = forecasts.get(match) ?? new Map<Orders, readonly (Lapse | null)[]>()
  const forecast = known.get(orders) ?? forecastQueue(match, seat, orders)
  forecasts.set(match, known.set(orders, forecast))
  return forecast
}

/** In the form in which it was queued. */
function viewErrand(queued: Errand, warning: string | null): Shown<typeof errand> {
  return queued.kind === 'offer' ? { offer: queued.offer, warning } : { [queued.kind]: queued.cell, warning }
}
