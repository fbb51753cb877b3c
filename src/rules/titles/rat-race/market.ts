import { type Money, playerAt, type Seat, survivors } from '../../engine/state.js'
import { turnUp } from '../../mechanics/cards/discards.js'
import { BANK, pay } from '../../mechanics/money.js'
import type { BusinessKind, Company } from './data/kinds.js'
import { market } from './data/market.js'
import { holdReElection } from './deputies.js'
import { openOffer } from './offers.js'
import { demandPayOffs } from './pay-off.js'
import { sellShares } from './sales.js'
import type { RatRaceTable } from './state.js'

function liquidate(table: RatRaceTable, company: Company, price: Money): void {
  for (const seat of survivors(table.state)) {
    const held = playerAt(table.state, seat).shares.find((holding) => holding.company === company)
    if (held) sellShares(table, seat, held, held.count, held.count * price)
  }
}

function applyPolicy(table: RatRaceTable, level: BusinessKind, perBusiness: Money): void {
  for (const seat of survivors(table.state)) {
    const { assets, cash } = playerAt(table.state, seat)
    const sum = assets.filter(({ kind }) => kind === level).length * Math.abs(perBusiness)
    if (perBusiness > 0) pay(table, BANK, seat, sum, 'politics')
    else pay(table, seat, BANK, Math.min(cash, sum), 'politics')
  }
}

export function drawMarketEvent(table: RatRaceTable, seat: Seat): void {
  const card = turnUp(table, seat, market)
  if (!card) return
  switch (card.kind) {
    case 'offer':
      return openOffer(table, card)
    case 'companyBankruptcy':
      return liquidate(table, card.company, card.amount)
    case 'expansion':
      return table.next({ step: 'expansion', seat, card: card.id, sum: card.amount })
    case 'reElection':
      return holdReElection(table)
    case 'appointment':
      return demandPayOffs(table, card.id, card.amount)
    case 'political':
      return applyPolicy(table, card.level, card.amount)
  }
}
