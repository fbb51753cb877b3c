import { answerAsBot, type BotAnswer } from '../../rules/bots/deals.js'
import { answerAsExpert } from '../../rules/bots/expert/expert-bot.js'
import type { Match } from '../../rules/engine/match.js'
import { reversed } from '../../rules/engine/offer.js'
import type { Draft } from '../games/draft.js'
import { isExpert, seatAt } from '../games/game.js'
import { objectionToDeal } from './carry-out.js'
import type { LiveDeal } from './deal.js'
import { moveDeal, openDeal } from './steps.js'

export function answerForBot(draft: Draft, match: Match, deal: LiveDeal): void {
  const answer = answerOf(draft, match, deal)
  if (answer.kind !== 'counter')
    return moveDeal(draft, deal, { status: answer.kind === 'accept' ? 'AGREED' : 'REFUSED' })
  moveDeal(draft, deal, { status: 'COUNTERED' })
  openDeal(draft, { from: deal.offer.to, offer: answer.offer, counterTo: deal.id })
}

/** An expert's counter-offer holds only while it would still accept it, or a person could wait for the dice first. */
export function isOutdated({ record, match }: Draft, deal: LiveDeal): boolean {
  const { from, offer } = deal
  if (!match || !isExpert(record, from) || objectionToDeal(match, deal)) return false
  const { memory } = seatAt(record, from)
  return answerAsExpert(match, offer.to, reversed(from, offer), memory).answer.kind !== 'accept'
}

function answerOf(draft: Draft, match: Match, { from, offer }: LiveDeal): BotAnswer {
  if (!isExpert(draft.record, offer.to)) return answerAsBot(match, from, offer)
  const { answer, memory } = answerAsExpert(match, from, offer, seatAt(draft.record, offer.to).memory)
  draft.updateSeat(offer.to, { memory })
  return answer
}
