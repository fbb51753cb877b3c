import type { Seat } from '../../engine/state.js'
import { drawCard } from '../../mechanics/cards/decks.js'
import { carryOutPlain } from '../../mechanics/cards/effects.js'
import { missTurns } from '../../mechanics/missed-turns.js'
import { advanceToNearest, jump, positionOf } from '../../mechanics/track.js'
import { SPACEPORT } from './board.js'
import type { deckLists } from './decks.js'
import { fine, keepCoin } from './fines.js'
import { accelerationGained, inertioidStarted } from './flight-events.js'
import { destroyNeighboursRocket } from './neighbour.js'
import { track } from './routes.js'
import { cellAt, editionOf, type EmpireContext } from './state.js'

const ACCELERATED_MOVES = 2

export function draw(context: EmpireContext, seat: Seat, deck: keyof typeof deckLists): void {
  const card = drawCard(context, seat, editionOf(context.state)[deck])
  if (!card) return
  // A token on the Spaceport cannot move back.
  if (card.kind === 'back' && positionOf(context.state, seat) === SPACEPORT) return
  switch (card.kind) {
    case 'pay':
      return fine(context, seat, card.amount, 'card')
    case 'coin':
      return keepCoin(context, seat, card.id)
    case 'seize':
      return context.next({ step: 'seize', seat, card: card.id })
    case 'sabotage':
      return destroyNeighboursRocket(context, seat)
    case 'nearestBase':
      return advanceToNearest(context, track, seat, (cell) => cellAt(context.state, cell).kind === 'base')
    case 'placeOn':
      return jump(context, seat, card.cell)
    case 'missTurns':
      return missTurns(context, seat, card.turns)
    case 'acceleration':
      return context.emit(accelerationGained, { seat, moves: ACCELERATED_MOVES })
    case 'inertioid':
      return context.emit(inertioidStarted, { seat })
    default:
      return carryOutPlain(context, track, seat, card)
  }
}
