import { required, type Money } from '../../../engine/state.js'
import { marketCard, opportunityCard } from '../data/decks.js'
import type { Commodity } from '../data/kinds.js'
import { openBusiness } from './business.js'
import type { Situation, Tactic } from './situation.js'

/** For a sotka, a house or a share: about the middle of what the Market deck offers. */
export const GOOD_PRICE: Readonly<Record<Commodity, Money>> = {
  countryLand: 4_800,
  cityLand: 20_000,
  house: 85_000,
  GC: 150,
  CST: 550,
  TO: 140,
  SCHGP: 0,
}

/** Cash kept for the next bill. More would only slow the start, since debt bears no interest. */
export const RESERVE = 300

function spareCash(me: Situation): Money {
  return me.cash - RESERVE
}

export const considerChance: Tactic = (me) => {
  const card = opportunityCard(required(me.decision.card, 'card'))
  switch (card.kind) {
    case 'oddJob':
    case 'deal':
      return me.take('accept')
    case 'shares':
      if (card.amount >= GOOD_PRICE[card.company]) return undefined
      return me.takeUpTo('buyShares', spareCash(me) / card.amount)
    case 'corruptBusiness':
      return openBusiness(me, card)
    default:
      return card.amount <= spareCash(me) ? me.take('buy') : undefined
  }
}

export const answerOffer: Tactic = (me) => {
  const card = marketCard(required(me.decision.card, 'card'))
  return card.kind === 'offer' && card.amount >= GOOD_PRICE[card.commodity] ? me.take('sell') : undefined
}

const OK_DEPUTIES_WANTED = 2

/** Half of all deputies are useless, so the bot buys two for each that it needs. */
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
