import type { Money, Seat } from '../../engine/state.js'
import { sumPerPiece } from '../../mechanics/buildings/ladder.js'
import { drawCard } from '../../mechanics/cards/decks.js'
import { carryOutPlain } from '../../mechanics/cards/effects.js'
import { charge } from '../../mechanics/debt/debt.js'
import { ownedBy } from '../../mechanics/deeds/deeds.js'
import { BANK, pay } from '../../mechanics/money.js'
import { throwDie } from '../../mechanics/rolling.js'
import { branchDestroyed } from './estate-events.js'
import { unlessInsured } from './insurance.js'
import { branchesOn } from './ladder.js'
import { beginMeasure } from './measures.js'
import { moveToFreePlot, winBranches, winEnterprise, winPatent } from './prizes.js'
import { allPlots, type BusinessContext, editionOf } from './state.js'
import { DOLLARS } from './sums.js'
import { track } from './track.js'

function loseMoney(context: BusinessContext, seat: Seat, amount: Money): void {
  if (amount > 0)
    unlessInsured(context, seat, () => charge(context, seat, { to: BANK, amount, reason: 'card' }))
}

function loseBranch(context: BusinessContext, seat: Seat): void {
  const { state } = context
  const cell = ownedBy(state, allPlots(state), seat).find(({ index }) => branchesOn(state, index) > 0)?.index
  if (cell === undefined) return
  unlessInsured(context, seat, () =>
    context.emit(branchDestroyed, { seat, cell, level: branchesOn(state, cell) - 1 }),
  )
}

export function draw(context: BusinessContext, seat: Seat, deck: 'chance' | 'lottery'): void {
  const edition = editionOf(context.state)
  const card = drawCard(context, seat, edition[deck])
  if (!card) return
  switch (card.kind) {
    case 'noWin':
      return
    case 'dollars':
      return pay(context, BANK, seat, card.amount, 'card', DOLLARS)
    case 'dividends':
      return pay(context, BANK, seat, sumPerPiece(edition.ladder, context.state, seat, card.rates), 'card')
    case 'pay':
      return loseMoney(context, seat, card.amount)
    case 'repairs':
      return loseMoney(context, seat, sumPerPiece(edition.ladder, context.state, seat, card.rates))
    case 'audit':
      return loseMoney(context, seat, throwDie(context, seat) % 2 === 1 ? card.amount : 0)
    case 'disaster':
      return loseBranch(context, seat)
    case 'measure':
      return beginMeasure(context, seat, card.measure)
    case 'drawLottery':
      return draw(context, seat, 'lottery')
    case 'branches':
      return winBranches(context, seat, card.branches)
    case 'enterprise':
      return winEnterprise(context, seat)
    case 'patent':
      return winPatent(context, seat)
    case 'moveToFreePlot':
      return moveToFreePlot(context, seat, card.amount)
    default:
      return carryOutPlain(context, track, seat, card)
  }
}
