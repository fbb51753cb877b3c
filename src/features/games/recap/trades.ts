import type { Offer } from '../../../rules/engine/action.js'
import type { GameEvent } from '../../../rules/engine/event.js'
import { isOf } from '../../../rules/engine/scene.js'
import type { Seat } from '../../../rules/engine/state.js'
import type { Phrase } from '../../../rules/engine/text.js'
import { bundleName, offerAccepted, type TradeState } from '../../../rules/mechanics/trade/events.js'

/** The trade that an event is about to complete, from a seat's side, if that seat is a party to it. */
export function tradeOf({ turn }: TradeState, event: GameEvent, seat: Seat): Offer | undefined {
  if (!isOf(offerAccepted, event) || !turn.offer) return undefined
  const { to, give, take } = turn.offer
  if (seat === turn.seat) return turn.offer
  return seat === to ? { to: turn.seat, give: take, take: give } : undefined
}

export function tellTrade({ to, give, take }: Offer): Phrase {
  return (say) => ({
    en: `A trade with ${say.seat(to)} is done: you gave ${bundleName(give, say)} for ${bundleName(take, say)}.`,
    ru: `Сделка исполнена: вы отдаёте ${bundleName(give, say)}, а ${say.seat(to)} — ${bundleName(take, say)}.`,
  })
}
