import type { Seat } from '../../engine/state.js'
import { drawCard } from '../../mechanics/cards/decks.js'
import { carryOutPlain } from '../../mechanics/cards/effects.js'
import { missTurns } from '../../mechanics/missed-turns.js'
import { advanceToNearest, jump, positionOf } from '../../mechanics/track.js'
import { cellAt, SPACEPORT } from './board.js'
import { decks } from './decks.js'
import { fine, keepCoin } from './fines.js'
import { accelerationGained, inertioidStarted } from './flight-events.js'
import { destroyNeighboursRocket } from './neighbour.js'
import { track } from './routes.js'
import type { EmpireTable } from './state.js'

const ACCELERATED_MOVES = 2

export function draw(table: EmpireTable, seat: Seat, deck: keyof typeof decks): void {
  const card = drawCard(table, seat, decks[deck])
  if (!card) return
  // A token on the Spaceport cannot move back.
  if (card.kind === 'back' && positionOf(table.state, seat) === SPACEPORT) return
  switch (card.kind) {
    case 'pay':
      return fine(table, seat, card.amount, 'card')
    case 'coin':
      return keepCoin(table, seat, card.id)
    case 'seize':
      return table.next({ step: 'seize', seat, card: card.id })
    case 'sabotage':
      return destroyNeighboursRocket(table, seat)
    case 'nearestBase':
      return advanceToNearest(table, track, seat, (cell) => cellAt(cell).kind === 'base')
    case 'placeOn':
      return jump(table, seat, card.cell)
    case 'missTurns':
      return missTurns(table, seat, card.turns)
    case 'acceleration':
      return table.emit(accelerationGained, { seat, moves: ACCELERATED_MOVES })
    case 'inertioid':
      return table.emit(inertioidStarted, { seat })
    default:
      return carryOutPlain(table, track, seat, card)
  }
}
