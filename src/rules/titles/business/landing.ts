import { required } from '../../engine/state.js'
import { charge } from '../../mechanics/debt/debt.js'
import { rentDoubledByGroup } from '../../mechanics/deeds/deeds.js'
import { landOnPlot } from '../../mechanics/deeds/purchase.js'
import { BANK } from '../../mechanics/money.js'
import { type Landing, positionOf } from '../../mechanics/track.js'
import { draw } from './cards.js'
import { landOnInsurer } from './insurance.js'
import { type BusinessContext, editionOf } from './state.js'
import { levyTax } from './tax.js'

export function land(context: BusinessContext, { seat }: Landing): void {
  const cell = required(editionOf(context.state).cells[positionOf(context.state, seat)], 'cell')
  switch (cell.kind) {
    case 'plot':
      return landOnPlot(context, seat, cell, () => rentDoubledByGroup(context.state, cell))
    case 'lottery':
      charge(context, seat, { to: BANK, amount: 0 - cell.amount, reason: 'lotteryTicket' })
      return context.next({ step: 'drawLottery', seat })
    case 'chance':
      return draw(context, seat, 'chance')
    case 'insurer':
      return landOnInsurer(context, seat)
    case 'currencyExchange':
      return context.next({ step: 'currencyExchange', seat })
    case 'taxOffice':
      return levyTax(context, seat)
    case 'start':
      return
  }
}
