import { type Money, playerAt } from '../../engine/state.js'
import { missTurns } from '../../mechanics/missed-turns.js'
import { BANK, pay } from '../../mechanics/money.js'
import type { Landing } from '../../mechanics/track.js'
import { loseNewestBusiness } from './businesses.js'
import { salaryStopped } from './events/career.js'
import { divorce, drawExpense, haveChild, marry } from './household.js'
import { drawMarketEvent } from './market.js'
import { drawOpportunity } from './opportunities.js'
import { editionOf, type RatRaceContext } from './state.js'

const TURNS_OF_REST = 2

/** Rounded up. BigInt, because the product can exceed `Number.MAX_SAFE_INTEGER`. */
function percentOf(sum: Money, percent: number): Money {
  return Number((BigInt(sum) * BigInt(percent) + 99n) / 100n)
}

export function land(context: RatRaceContext, { seat }: Landing): void {
  const player = playerAt(context.state, seat)
  const { chance, purchases, taxPercent, sectorAt } = editionOf(context.state)
  const sector = sectorAt(player.position)
  switch (sector.kind) {
    case 'business':
      return context.next({ step: 'businessDeck', seat })
    case 'chance':
      return drawOpportunity(context, seat, chance)
    case 'purchases':
      return drawOpportunity(context, seat, purchases)
    case 'market':
      return drawMarketEvent(context, seat)
    case 'expenses':
      return drawExpense(context, player)
    case 'bankruptcy':
      return loseNewestBusiness(context, player)
    case 'wedding':
      return marry(context, player)
    case 'child':
      return haveChild(context, player)
    case 'divorce':
      return divorce(context, player)
    case 'rest':
      return missTurns(context, seat, TURNS_OF_REST)
    case 'fired':
      if (player.employed && !player.fired) context.emit(salaryStopped, { seat })
      return
    case 'tax':
      return pay(context, seat, BANK, percentOf(player.cash, taxPercent), 'tax')
    case 'deputy':
      return context.next({ step: 'deputies', seat })
    case 'whim':
      return context.next({ step: 'whim', seat, cell: player.position, price: sector.price })
    case 'start':
    case 'payday':
    case 'profit':
      return
  }
}
