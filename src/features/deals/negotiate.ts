import { defineRefusal } from '../../operations/refusal.js'
import { IllegalAction } from '../../rules/engine/action.js'
import { seatAlreadyOut } from '../../rules/engine/core-objections.js'
import type { Match } from '../../rules/engine/match.js'
import { isPlaying, type Seat } from '../../rules/engine/state.js'
import type { Draft } from '../games/draft.js'
import { hasStandIn, isOver, seatAt } from '../games/game.js'
import { gameOver, notStarted } from '../games/refusals.js'
import { answerForBot, isOutdated } from './bot-answers.js'
import { objectionToDeal } from './carry-out.js'
import type { LiveDeal } from './deal.js'
import { moveDeal, openDeal } from './steps.js'
import { liveDeals, type NewDeal } from './store.js'

const MAX_OPEN_DEALS = 10
/** With those that are agreed and wait for a roll. It bounds what is cached with a game. */
const MAX_LIVE_DEALS = 20

export const noSuchDeal = defineRefusal('NOT_FOUND', 'NO_SUCH_DEAL', {
  en: 'You have no such deal.',
  ru: 'У вас нет такой сделки.',
})

const noTrading = defineRefusal('ILLEGAL_ACTION', 'TITLE_WITHOUT_TRADES', {
  en: 'Players do not trade in this game.',
  ru: 'В этой игре игроки не торгуют друг с другом.',
})

const tooManyDeals = defineRefusal('LIMIT_EXCEEDED', 'TOO_MANY_OPEN_DEALS', ({ max }: { max: number }) => ({
  en: `You have ${max} deals waiting in this game. Withdraw one, or wait until one is settled.`,
  ru: `В этой партии у вас уже ${max} незавершённых сделок. Отзовите одну или дождитесь исхода.`,
}))

const dealClosed = defineRefusal('ILLEGAL_ACTION', 'DEAL_CLOSED', {
  en: 'This deal is no longer open.',
  ru: 'Эта сделка уже не ждёт ответа.',
})

export const notTheRecipient = defineRefusal('FORBIDDEN', 'NOT_THE_RECIPIENT', {
  en: 'Only the player to whom a deal was proposed may answer it.',
  ru: 'Ответить на сделку может только тот, кому она предложена.',
})

const counterToAnother = defineRefusal('INVALID_INPUT', 'COUNTER_TO_ANOTHER_PLAYER', {
  en: 'A counter-offer goes to the player who proposed the deal.',
  ru: 'Встречное предложение делают тому, кто предложил сделку.',
})

/** Proposes a deal, and gives its id. A bot answers it in the same change. */
export function propose(
  draft: Draft,
  proposal: Pick<NewDeal, 'from' | 'offer' | 'note' | 'counterTo' | 'idempotencyKey'>,
): string {
  const { from, offer, counterTo } = proposal
  const match = tradingMatch(draft, from)
  if (counterTo !== null) {
    const earlier = requireOpen(draft, counterTo)
    if (earlier.offer.to !== from) throw notTheRecipient()
    if (earlier.from !== offer.to) throw counterToAnother()
    moveDeal(draft, earlier, { status: 'COUNTERED' })
  }
  const objection = objectionToDeal(match, proposal)
  if (objection) throw new IllegalAction(objection)
  checkRoom(draft, from)

  const deal = openDeal(draft, proposal)
  const recipient = seatAt(draft.record, offer.to)
  if (hasStandIn(recipient)) moveDeal(draft, deal, { status: 'REFUSED', cause: { reason: 'STAND_IN' } })
  else if (!recipient.user) answerForBot(draft, match, deal)
  return deal.id
}

export function answerOpenDeal(draft: Draft, id: string, accept: boolean): void {
  const deal = requireOpen(draft, id)
  if (accept && isOutdated(draft, deal))
    moveDeal(draft, deal, { status: 'LAPSED', cause: { reason: 'OUTDATED' } })
  else moveDeal(draft, deal, { status: accept ? 'AGREED' : 'REFUSED' })
}

/** A deal past its time is closed, even if no worker has marked it yet. */
export function requireOpen({ record, now }: Draft, id: string): LiveDeal {
  const deal = liveDeals(record).find((each) => each.id === id)
  if (deal?.status !== 'OPEN' || deal.expiresAt <= now.getTime()) throw dealClosed()
  return deal
}

function tradingMatch({ title, record, match }: Draft, seat: Seat): Match {
  if (!title.tradable) throw noTrading()
  if (isOver(record)) throw gameOver()
  if (!match) throw notStarted()
  if (!isPlaying(match.state, seat)) throw new IllegalAction(seatAlreadyOut({ seat }))
  return match
}

/** A bot's counter-offer counts against the person whose deal it answers. */
function checkRoom({ record }: Draft, seat: Seat): void {
  const own = liveDeals(record).filter(
    ({ from, fromUserId, offer }) => (fromUserId ? from : offer.to) === seat,
  )
  if (own.filter(({ status }) => status === 'OPEN').length >= MAX_OPEN_DEALS)
    throw tooManyDeals({ max: MAX_OPEN_DEALS })
  if (own.length >= MAX_LIVE_DEALS) throw tooManyDeals({ max: MAX_LIVE_DEALS })
}
