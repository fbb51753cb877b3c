import { isBeforeRoll } from '../../rules/bots/orders.js'
import type { Action } from '../../rules/engine/action.js'
import type { Match } from '../../rules/engine/match.js'
import type { Objection } from '../../rules/engine/objection.js'
import { listed } from '../../rules/engine/observation.js'
import { reversed } from '../../rules/engine/offer.js'
import { isPlaying, required, type Seat } from '../../rules/engine/state.js'
import { objectionTo } from '../../rules/mechanics/trade/terms.js'
import { hasOffersLeft } from '../../rules/mechanics/trade/trading.js'
import type { Draft } from '../games/draft.js'
import { isOver, seatAt } from '../games/game.js'
import { isParty, type LiveDeal, type ServerReason } from './deal.js'
import { holdersOf, moveDeal, passToHolders } from './steps.js'
import { liveDeals } from './store.js'

/** Ends the deals that can no longer go on, and carries out the agreed ones of a player who is about to roll. */
export function settleDeals(draft: Draft): void {
  if (liveDeals(draft.record).length === 0) return
  for (const deal of liveDeals(draft.record)) {
    const reason = whyLapsed(draft, deal)
    if (reason) moveDeal(draft, deal, { status: 'LAPSED', cause: { reason } })
    else if (hasChangedHands(draft, deal)) passToHolders(draft, deal)
  }
  const { match, record, repaired } = draft
  if (!match || repaired) return
  for (const deal of liveDeals(record)) if (deal.status === 'AGREED') carryOut(draft, match, deal)
}

/** Why the rules would not allow a deal's trade as things stand. */
export function objectionToDeal(
  { title, state }: Match,
  { from, offer }: Pick<LiveDeal, 'from' | 'offer'>,
): Objection | null {
  return objectionTo(state, title.tradable?.(state) ?? [], from, offer)
}

function whyLapsed(draft: Draft, deal: LiveDeal): ServerReason | null {
  const { record, match, now } = draft
  if (isOver(record)) return 'GAME_OVER'
  if (match && !(isPlaying(match.state, deal.from) && isPlaying(match.state, deal.offer.to)))
    return 'PLAYER_OUT'
  if (deal.status === 'AGREED') return null
  if (hasChangedHands(draft, deal)) return 'SEAT_HANDED_OVER'
  return deal.expiresAt <= now.getTime() ? 'EXPIRED' : null
}

function hasChangedHands(draft: Draft, deal: LiveDeal): boolean {
  const { fromUserId, toUserId } = holdersOf(draft, deal)
  return fromUserId !== deal.fromUserId || toUserId !== deal.toUserId
}

function carryOut(draft: Draft, match: Match, deal: LiveDeal): void {
  const turn = match.decisions.find(isBeforeRoll)
  if (!turn || !isParty(deal, turn.seat)) return
  const objection = objectionToDeal(match, deal)
  if (objection) {
    const { reason, params } = objection
    return moveDeal(draft, deal, { status: 'LAPSED', cause: { reason, params } })
  }

  const answer = (seat: Seat, action: Action): number => {
    const decision = required(
      match.decisions.find((each) => each.seat === seat),
      'decision',
    )
    return draft.play(decision, action, seatAt(draft.record, seat).user ? 'ORDERS' : 'BOT').seq
  }
  if (listed(turn, 'withdraw') && hasOffersLeft(match.state)) answer(turn.seat, { kind: 'withdraw' })
  if (!match.decisions.some((each) => listed(each, 'offer')))
    return moveDeal(draft, deal, { status: 'LAPSED', cause: { reason: 'NO_OFFERS_LEFT' } })

  const { from, offer } = deal
  const proposed = turn.seat === from ? offer : reversed(from, offer)
  answer(turn.seat, { kind: 'offer', offer: proposed })
  moveDeal(draft, deal, { status: 'DONE', seq: answer(proposed.to, { kind: 'accept' }) })
}
