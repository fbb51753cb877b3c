import { playerAt } from '../../engine/state.js'
import { missTurns } from '../../mechanics/missed-turns.js'
import { BANK, pay } from '../../mechanics/money.js'
import type { Landing } from '../../mechanics/track.js'
import { loseNewestBusiness } from './businesses.js'
import { sectorAt } from './data/board.js'
import { chance } from './data/chance.js'
import { purchases } from './data/purchases.js'
import { salaryStopped } from './events/career.js'
import { divorce, drawExpense, haveChild, marry } from './household.js'
import { drawMarketEvent } from './market.js'
import { drawOpportunity } from './opportunities.js'
import type { RatRaceTable } from './state.js'

const TURNS_OF_REST = 2
const TAX_PERCENT = 10

export function land(table: RatRaceTable, { seat }: Landing): void {
  const player = playerAt(table.state, seat)
  const sector = sectorAt(player.position)
  switch (sector.kind) {
    case 'business':
      return table.next({ step: 'businessDeck', seat })
    case 'chance':
      return drawOpportunity(table, seat, chance)
    case 'purchases':
      return drawOpportunity(table, seat, purchases)
    case 'market':
      return drawMarketEvent(table, seat)
    case 'expenses':
      return drawExpense(table, player)
    case 'bankruptcy':
      return loseNewestBusiness(table, player)
    case 'wedding':
      return marry(table, player)
    case 'child':
      return haveChild(table, player)
    case 'divorce':
      return divorce(table, player)
    case 'rest':
      return missTurns(table, seat, TURNS_OF_REST)
    case 'fired':
      if (player.employed && !player.fired) table.emit(salaryStopped, { seat })
      return
    case 'tax':
      return pay(table, seat, BANK, Math.ceil((player.cash * TAX_PERCENT) / 100), 'tax')
    case 'deputy':
      return table.next({ step: 'deputies', seat })
    case 'whim':
      return table.next({ step: 'whim', seat, cell: player.position, price: sector.price })
    case 'start':
    case 'payday':
    case 'profit':
      return
  }
}
