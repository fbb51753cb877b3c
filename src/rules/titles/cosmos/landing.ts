import { rivalsOf, type Seat } from '../../engine/state.js'
import { drawCard } from '../../mechanics/cards/decks.js'
import { carryOutPlain } from '../../mechanics/cards/effects.js'
import { charge } from '../../mechanics/debt/debt.js'
import { missTurns } from '../../mechanics/missed-turns.js'
import { BANK, pay } from '../../mechanics/money.js'
import { type Landing, positionOf } from '../../mechanics/track.js'
import { cellAt } from './board.js'
import { enterCasino } from './casino.js'
import { decks } from './decks.js'
import { fine, plunder, takeGold } from './hazards.js'
import { landOnPlanet } from './planets.js'
import type { CosmosTable } from './state.js'
import { flyTo, track } from './track.js'

export function land(table: CosmosTable, { seat }: Landing): void {
  const cell = cellAt(positionOf(table.state, seat))
  switch (cell.kind) {
    case 'planet':
      return landOnPlanet(table, seat, cell)
    case 'agency':
      return table.next({ step: 'insurance', seat })
    case 'casino':
      return enterCasino(table, seat)
    case 'blackHole':
    case 'police':
      return fine(table, seat, -cell.amount)
    case 'pirates':
      return plunder(table, seat)
    case 'fortune':
    case 'astrologer':
      return draw(table, seat, cell.kind)
    case 'start':
      return
  }
}

function draw(table: CosmosTable, seat: Seat, deck: keyof typeof decks): void {
  const card = drawCard(table, seat, decks[deck])
  if (!card) return
  switch (card.kind) {
    case 'gold':
      return takeGold(table, seat, card.amount)
    case 'fine':
      return fine(table, seat, card.amount)
    case 'nearest':
      return flyTo(table, seat, card.goal)
    case 'toPlanet':
      pay(table, BANK, seat, card.amount, 'card')
      return flyTo(table, seat, 'planet')
    case 'freeSeat':
      return flyTo(table, seat, 'casino', 'spin')
    case 'freePolicy':
      return flyTo(table, seat, 'agency', 'freePolicy')
    case 'missTurn':
      return missTurns(table, seat, 1)
    case 'extraTurn':
      return table.next({ step: 'solvency', seat }, { step: 'turn', seat })
    case 'collect':
      // A payer who is left with nothing is bankrupt before the next one pays.
      for (const payer of rivalsOf(table.state, seat)) {
        charge(table, payer, { to: seat, amount: card.amount, reason: 'card' })
        table.next({ step: 'solvency', seat: payer })
      }
      return
    default:
      return carryOutPlain(table, track, seat, card)
  }
}
