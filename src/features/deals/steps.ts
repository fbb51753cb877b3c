import { randomUUID } from 'node:crypto'
import { HOUR, secondsAfter } from '../../infra/clock.js'
import type { Seat } from '../../rules/engine/state.js'
import { fullTime } from '../games/clocks/terms.js'
import type { Draft } from '../games/draft.js'
import { seatAt } from '../games/game.js'
import type { Deal, LiveDeal } from './deal.js'
import * as notices from './notices.js'
import { insertDeal, LIVE_DEALS, liveDeals, type NewDeal, updateDeal } from './store.js'

/* Each step of a deal changes the game's cached deals, their table and the outbox together. */

const MIN_OPEN_SECONDS = 48 * HOUR

type Proposal = Pick<NewDeal, 'from' | 'offer'> &
  Partial<Pick<NewDeal, 'note' | 'counterTo' | 'idempotencyKey'>>

export function openDeal(draft: Draft, { from, offer, ...more }: Proposal): LiveDeal {
  const { record, now } = draft
  const expiresAt = secondsAfter(now, Math.max(MIN_OPEN_SECONDS, fullTime(record.clock))).getTime()
  const deal: LiveDeal = {
    id: randomUUID(),
    status: 'OPEN',
    from,
    offer,
    expiresAt,
    ...holdersOf(draft, { from, offer }),
  }
  setLiveDeals(draft, [...liveDeals(record), deal])
  draft.alsoStore((tx) =>
    insertDeal(tx, record.id, { note: null, counterTo: null, idempotencyKey: null, ...deal, ...more }, now),
  )
  tell(draft, more.counterTo ? notices.dealCountered : notices.dealProposed, deal, [offer.to])
  return deal
}

/** Moves a live deal on, and tells whoever did not cause the step. */
export function moveDeal(
  draft: Draft,
  deal: LiveDeal,
  step: Pick<Deal, 'status'> & Partial<Pick<Deal, 'cause' | 'seq'>>,
): void {
  const cause = step.cause && { ...step.cause, recapSeq: draft.recapSeq }
  const next = { ...deal, ...step, cause }
  store(draft, next)
  const [proposer, recipient] = [deal.from, deal.offer.to]
  if (step.status === 'AGREED') tell(draft, notices.dealAgreed, next, [proposer])
  if (step.status === 'REFUSED') tell(draft, notices.dealRefused, next, [proposer])
  if (step.status === 'WITHDRAWN') tell(draft, notices.dealWithdrawn, next, [recipient])
  if (step.status === 'LAPSED') tell(draft, notices.dealLapsed, next, [proposer, recipient])
  if (step.status === 'DONE') tell(draft, notices.dealDone, next, [proposer, recipient])
}

/** An agreed deal binds a seat, so it passes to whoever has taken that seat over. */
export function passToHolders(draft: Draft, deal: LiveDeal): void {
  store(draft, { ...deal, ...holdersOf(draft, deal) })
}

/** Who sits in a deal's two seats now. */
export function holdersOf(
  { record }: Draft,
  { from, offer }: Pick<LiveDeal, 'from' | 'offer'>,
): Pick<LiveDeal, 'fromUserId' | 'toUserId'> {
  return {
    fromUserId: seatAt(record, from).user?.id ?? null,
    toUserId: seatAt(record, offer.to).user?.id ?? null,
  }
}

function store(draft: Draft, deal: LiveDeal): void {
  const replacement = deal.status === 'AGREED' ? [deal] : []
  setLiveDeals(
    draft,
    liveDeals(draft.record).flatMap((each) => (each.id === deal.id ? replacement : each)),
  )
  draft.alsoStore((tx) => updateDeal(tx, deal))
}

function setLiveDeals(draft: Draft, deals: readonly LiveDeal[]): void {
  draft.update({ attached: { ...draft.record.attached, [LIVE_DEALS]: deals } })
}

function tell(draft: Draft, notice: notices.DealNotice, deal: LiveDeal, seats: readonly Seat[]): void {
  const { id: gameId, seq } = draft.record
  for (const seat of seats) {
    const userId = seat === deal.from ? deal.fromUserId : deal.toUserId
    if (userId) draft.notify(notice(userId, { gameId, seq, userId, dealId: deal.id }, draft.now))
  }
}
