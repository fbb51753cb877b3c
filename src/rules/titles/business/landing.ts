import { required } from '../../engine/state.js'
import { charge } from '../../mechanics/debt/debt.js'
import { rentDoubledByGroup } from '../../mechanics/deeds/deeds.js'
import { landOnPlot } from '../../mechanics/deeds/purchase.js'
import { BANK } from '../../mechanics/money.js'
import { type Landing, positionOf } from '../../mechanics/track.js'
import { cells } from './board.js'
import { draw } from './cards.js'
import { chanceDeck } from './decks.js'
import { landOnInsurer } from './insurance.js'
import type { BusinessTable } from './state.js'
import { levyTax } from './tax.js'

export function land(table: BusinessTable, { seat }: Landing): void {
  const cell = required(cells[positionOf(table.state, seat)], 'cell')
  switch (cell.kind) {
    case 'plot':
      return landOnPlot(table, seat, cell, () => rentDoubledByGroup(table.state, cell))
    case 'lottery':
      charge(table, seat, { to: BANK, amount: -cell.amount, reason: 'lotteryTicket' })
      return table.next({ step: 'drawLottery', seat })
    case 'chance':
      return draw(table, seat, chanceDeck)
    case 'insurer':
      return landOnInsurer(table, seat)
    case 'currencyExchange':
      return table.next({ step: 'currencyExchange', seat })
    case 'taxOffice':
      return levyTax(table, seat)
    case 'start':
      return
  }
}
