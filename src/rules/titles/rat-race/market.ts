import { type Money, playerAt, type Seat, survivors } from '../../engine/state.js'
import { turnUp } from '../../mechanics/cards/discards.js'
import { BANK, pay } from '../../mechanics/money.js'
import type { BusinessKind, Company } from './data/kinds.js'
import { holdReElection } from './deputies.js'
import { openOffer } from './offers.js'
import { demandPayOffs } from './pay-off.js'
import { sellShares } from './sales.js'
import { editionOf, type RatRaceContext } from './state.js'

function liquidate(context: RatRaceContext, company: Company, price: Money): void {
  for (const seat of survivors(context.state)) {
    const held = playerAt(context.state, seat).shares.find((holding) => holding.company === company)
    if (held) sellShares(context, seat, held, held.count, held.count * price)
  }
}

function applyPolicy(context: RatRaceContext, level: BusinessKind, perBusiness: Money): void {
  for (const seat of survivors(context.state)) {
    const { assets, cash } = playerAt(context.state, seat)
    const sum = assets.filter(({ kind }) => kind === level).length * Math.abs(perBusiness)
    if (perBusiness > 0) pay(context, BANK, seat, sum, 'politics')
    else pay(context, seat, BANK, Math.min(cash, sum), 'politics')
  }
}

export function drawMarketEvent(context: RatRaceContext, seat: Seat): void {
  const card = turnUp(context, seat, editionOf(context.state).market)
  if (!card) return
  switch (card.kind) {
    case 'offer':
      return openOffer(context, card)
    case 'companyBankruptcy':
      return liquidate(context, card.company, card.amount)
    case 'expansion':
      return context.next({ step: 'expansion', seat, card: card.id, sum: card.amount })
    case 'reElection':
      return holdReElection(context)
    case 'appointment':
      return demandPayOffs(context, card.id, card.amount)
    case 'political':
      return applyPolicy(context, card.level, card.amount)
  }
}
