import type { Bundle } from '../../engine/action.js'
import type { Money, Seat } from '../../engine/state.js'
import type { Title } from '../../engine/title.js'
import { cellOfTarget } from '../deeds/deeds.js'
import type { TradeState } from './events.js'

/** Whether the open offer has either party give over half of their net worth for under a quarter of what they give. */
export function isGiveaway(title: Title, state: TradeState): boolean {
  const { seat: from, offer } = state.turn
  if (!offer) return false
  const give = worthOf(title, state, from, offer.give)
  const take = worthOf(title, state, offer.to, offer.take)
  const givesAway = (seat: Seat, given: Money, received: Money): boolean =>
    2 * given > title.netWorth(state, seat) && 4 * received < given
  return givesAway(from, give, take) || givesAway(offer.to, take, give)
}

/** What a bundle adds to its owner's net worth. Kept cards add nothing. */
function worthOf(title: Title, state: TradeState, seat: Seat, { items, cash }: Bundle): Money {
  const cells = items.map(cellOfTarget)
  return title
    .holdings(state, seat, { seat, gameOver: false })
    .filter(({ cell }) => cell !== undefined && cells.includes(cell))
    .reduce((sum, { value }) => sum + value, cash)
}
