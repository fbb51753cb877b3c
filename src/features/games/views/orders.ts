import { enumOf, flag, inGraphql, list, object, type Shown, text, whole } from '../../../operations/fields.js'
import type { Errand, Lapse, Preset } from '../../../rules/bots/orders.js'
import { restoreObjection } from '../../../rules/engine/objection.js'
import { offer } from '../../../rules/engine/offer.js'
import type { Phrase } from '../../../rules/engine/text.js'
import type { SeatRecord } from '../store/seats.js'
import type { Localiser } from './context.js'
import { offerShape } from './decision.js'
import { ofType, perTitle } from './title.js'

export const ordersPreset = enumOf<Preset>('OrdersPreset', "How much the server does in a player's stead.", {
  MANUAL: 'Nothing: the player is asked everything.',
  ASSIST: 'Moves with nothing at stake: a sole legal action, or a roll with no real choice beside it.',
  LIMITS: "Also buys, bids, raises cash and answers the title's own questions, within limits.",
  AUTOPILOT: 'The standard bot plays the seat.',
})

const errand = object('Errand', 'A building or an offer that waits for your next turn.', {
  build: whole('The cell to put one building on.').optional(),
  offer: inGraphql(offerShape, object('QueuedOffer', 'A trade that is to be proposed.', offer.shape))
    .describe('The trade to propose.')
    .optional(),
})

const lapse = object('Lapse', 'An errand that no longer applied when its time came.', {
  errand: errand.describe('What was queued.'),
  reason: text('`cannotBuild`, `cannotOffer` or `offerOutdated`.'),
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
    'How many of your turns `ASSIST` and `LIMITS` play after you last moved or called `carryOn`.',
  ),
  turnsLeft: whole('How many of those are left; null under other presets.').nullable(),
  stopBeforeRoll: flag('Whether you are to be asked before your next roll. Rolling clears it.'),
  queue: list(errand, 'What to do before your next roll, in order, under any preset.'),
  lapsed: list(lapse, 'What lapsed since the queue was last set.'),
})

export type OrdersView = Shown<typeof ordersShape>

export function viewOrders(localiser: Localiser, { orders, unattendedTurns }: SeatRecord): OrdersView {
  const { preset, limits, maxTurns, stopBeforeRoll, queue, lapsed } = orders
  const bounded = preset === 'ASSIST' || preset === 'LIMITS'
  return {
    preset,
    limits: ofType(localiser.title.orders.limits, limits as object),
    maxTurns,
    turnsLeft: bounded ? Math.max(0, maxTurns - unattendedTurns) : null,
    stopBeforeRoll,
    queue: queue.map(viewErrand),
    lapsed: lapsed.map((each) => ({
      errand: viewErrand(each.errand),
      reason: each.reason,
      text: localiser.word(why(each)),
    })),
  }
}

/** In the form in which it was queued. */
function viewErrand(queued: Errand): Shown<typeof errand> {
  return queued.kind === 'build' ? { build: queued.cell } : { offer: queued.offer }
}

/** For a lapse stored by 1.0.0, whose `detail` is in English only and names seats and cells by number. */
const OFFER_OUTDATED = {
  ru: 'Её условия уже нельзя было выполнить.',
  en: 'Its terms could no longer be met.',
}

function why({ errand, reason, objection }: Lapse): Phrase {
  if (errand.kind === 'build') return cannotBuild(errand)
  if (reason === 'cannotOffer') {
    return () => ({
      ru: 'Сделка не предложена: в этот ход вы не могли предлагать сделок.',
      en: 'The trade was not offered: you could make no offer in that turn.',
    })
  }
  return (say) => {
    const { ru, en } = (objection && restoreObjection(objection))?.text(say) ?? OFFER_OUTDATED
    return { ru: `Сделка не предложена. ${ru}`, en: `The trade was not offered. ${en}` }
  }
}

function cannotBuild({ cell }: Extract<Errand, { kind: 'build' }>): Phrase {
  return (say) => ({
    ru: `На клетке ${say.cell(cell)} ничего не построено: нужны вся группа без залогов, место по правилам застройки, деньги и постройка в банке.`,
    en: `Nothing was built on ${say.cell(cell)}: that takes the whole group unmortgaged, room under the building rules, the cash, and a piece in the bank.`,
  })
}
