import { required, type Money } from '../../../engine/state.js'
import { openBusiness } from './business.js'
import { goodPrice } from './prices.js'
import type { Situation, Tactic } from './situation.js'

/** Cash kept for the next bill. More would only slow the start, since debt bears no interest. */
export const RESERVE = 300

function spareCash(me: Situation): Money {
  return me.cash - RESERVE
}

export const considerChance: Tactic = (me) => {
  const card = me.edition.opportunityCard(required(me.decision.card, 'card'))
  switch (card.kind) {
    case 'oddJob':
      return me.take('accept')
    case 'deal':
      return card.profit > card.amount ? me.take('accept') : undefined
    case 'shares':
      if (card.amount >= goodPrice(me.edition, card.company)) return undefined
      return me.takeUpTo('buyShares', spareCash(me) / card.amount)
    case 'corruptBusiness':
      return openBusiness(me, card)
    case 'countryLand':
    case 'cityLand':
    case 'house':
      if (card.amount / (card.area ?? 1) >= goodPrice(me.edition, card.kind)) return undefined
      return card.amount <= spareCash(me) ? me.take('buy') : undefined
    default:
      return undefined
  }
}

export const answerOffer: Tactic = (me) => {
  const card = me.edition.marketCard(required(me.decision.card, 'card'))
  return card.kind === 'offer' && card.amount >= goodPrice(me.edition, card.commodity)
    ? me.take('sell')
    : undefined
}

const OK_DEPUTIES_WANTED = 2

/** Half of the printed deputies are useless, so the bot buys two for each that it needs. */
export const buyDeputies: Tactic = (me) => {
  const wanted = 2 * (OK_DEPUTIES_WANTED - (me.sheet.okDeputies ?? 0))
  return me.takeUpTo('buyDeputies', Math.min(wanted, me.cash / 4 / me.price))
}

const MONTHS_TO_RECOUP = 6

export const answerPayOff: Tactic = (me) => {
  const lostEachMonth = -(me.legal('giveUp')?.cashflowDelta ?? 0)
  const hasLand = me.sheet.assets.some(({ kind }) => kind === 'cityLand')
  return hasLand || lostEachMonth * MONTHS_TO_RECOUP >= me.price ? me.take('settle') : undefined
}
