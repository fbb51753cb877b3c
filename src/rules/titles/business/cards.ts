import type { Money, Seat } from '../../engine/state.js'
import { sumPerPiece } from '../../mechanics/buildings/ladder.js'
import { drawCard } from '../../mechanics/cards/decks.js'
import { carryOutPlain } from '../../mechanics/cards/effects.js'
import { charge } from '../../mechanics/debt/debt.js'
import { ownedBy } from '../../mechanics/deeds/deeds.js'
import { BANK, pay } from '../../mechanics/money.js'
import { throwDie } from '../../mechanics/rolling.js'
import { plots } from './board.js'
import { type decks, lotteryDeck } from './decks.js'
import { branchDestroyed } from './estate-events.js'
import { unlessInsured } from './insurance.js'
import { branchesOn, ladder } from './ladder.js'
import { beginMeasure } from './measures.js'
import { moveToFreePlot, winBranches, winEnterprise, winPatent } from './prizes.js'
import type { BusinessTable } from './state.js'
import { DOLLARS } from './sums.js'
import { track } from './track.js'

function loseMoney(table: BusinessTable, seat: Seat, amount: Money): void {
  if (amount > 0) unlessInsured(table, seat, () => charge(table, seat, { to: BANK, amount, reason: 'card' }))
}

function loseBranch(table: BusinessTable, seat: Seat): void {
  const { state } = table
  const cell = ownedBy(state, plots, seat).find(({ index }) => branchesOn(state, index) > 0)?.index
  if (cell === undefined) return
  unlessInsured(table, seat, () =>
    table.emit(branchDestroyed, { seat, cell, level: branchesOn(state, cell) - 1 }),
  )
}

export function draw(table: BusinessTable, seat: Seat, deck: (typeof decks)[number]): void {
  const card = drawCard(table, seat, deck)
  if (!card) return
  switch (card.kind) {
    case 'noWin':
      return
    case 'dollars':
      return pay(table, BANK, seat, card.amount, 'card', DOLLARS)
    case 'dividends':
      return pay(table, BANK, seat, sumPerPiece(ladder, table.state, seat, card.rates), 'card')
    case 'pay':
      return loseMoney(table, seat, card.amount)
    case 'repairs':
      return loseMoney(table, seat, sumPerPiece(ladder, table.state, seat, card.rates))
    case 'audit':
      return loseMoney(table, seat, throwDie(table, seat) % 2 === 1 ? card.amount : 0)
    case 'disaster':
      return loseBranch(table, seat)
    case 'measure':
      return beginMeasure(table, seat, card.measure)
    case 'drawLottery':
      return draw(table, seat, lotteryDeck)
    case 'branches':
      return winBranches(table, seat, card.branches)
    case 'enterprise':
      return winEnterprise(table, seat)
    case 'patent':
      return winPatent(table, seat)
    case 'moveToFreePlot':
      return moveToFreePlot(table, seat, card.amount)
    default:
      return carryOutPlain(table, track, seat, card)
  }
}
