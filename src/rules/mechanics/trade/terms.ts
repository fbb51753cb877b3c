import type { Bundle, Offer, Tradable } from '../../engine/action.js'
import type { Objection } from '../../engine/objection.js'
import { type CoreState, playerAt, rivalsOf, type Seat } from '../../engine/state.js'
import type { Goods } from './goods.js'
import * as objections from './objections.js'

/** Why the rules do not allow an offer, or null if they do. */
export function objectionTo(
  state: CoreState,
  tradeItems: readonly Pick<Tradable, 'seat' | 'item'>[],
  from: Seat,
  offer: Offer,
): Objection | null {
  const { to, give, take } = offer
  if (!rivalsOf(state, from).includes(to)) return objections.notAnOpponent({ to })
  if (give.items.length + take.items.length === 0) return objections.offerWithoutItems({})
  return sideObjection(state, tradeItems, from, give) ?? sideObjection(state, tradeItems, to, take)
}

function sideObjection(
  state: CoreState,
  tradeItems: readonly Pick<Tradable, 'seat' | 'item'>[],
  seat: Seat,
  { items, cash }: Bundle,
): Objection | null {
  if (!Number.isSafeInteger(cash) || cash < 0) return objections.invalidCash({})
  if (cash === 0 && items.length === 0) return objections.emptySide({ seat })
  if (cash > playerAt(state, seat).cash) return objections.cashLacking({ seat, cash })
  if (new Set(items).size < items.length) return objections.itemRepeated({})
  const missing = items.find(
    (item) => !tradeItems.some((tradeItem) => tradeItem.seat === seat && tradeItem.item === item),
  )
  return missing === undefined ? null : objections.itemNotTradable({ seat, item: missing })
}

/** Whether any legal offer exists: an item on one side, and something on the other. */
export function canOffer<State extends CoreState>(
  state: State,
  goods: readonly Goods<State>[],
  from: Seat,
): boolean {
  const hasItem = (seat: Seat): boolean => goods.some((kind) => kind.heldBy(state, seat))
  const hasCash = (seat: Seat): boolean => playerAt(state, seat).cash > 0
  const proposerHasItem = hasItem(from)
  return state.players.some(
    ({ seat, eliminated }) =>
      seat !== from &&
      !eliminated &&
      (proposerHasItem ? hasCash(seat) || hasItem(seat) : hasCash(from) && hasItem(seat)),
  )
}
