import { rivalsOf, type Seat } from '../../engine/state.js'
import { drawCard } from '../../mechanics/cards/decks.js'
import { carryOutPlain } from '../../mechanics/cards/effects.js'
import { charge } from '../../mechanics/debt/debt.js'
import { missTurns } from '../../mechanics/missed-turns.js'
import { BANK, pay } from '../../mechanics/money.js'
import { type Landing, positionOf } from '../../mechanics/track.js'
import { enterCasino } from './casino.js'
import { fine, plunder, takeGold } from './hazards.js'
import { landOnPlanet } from './planets.js'
import { cellAt, type CosmosContext, editionOf } from './state.js'
import { flyTo, track } from './track.js'

export function land(context: CosmosContext, { seat }: Landing): void {
  const cell = cellAt(context.state, positionOf(context.state, seat))
  switch (cell.kind) {
    case 'planet':
      return landOnPlanet(context, seat, cell)
    case 'agency':
      return context.next({ step: 'insurance', seat })
    case 'casino':
      return enterCasino(context, seat)
    case 'blackHole':
    case 'police':
      return fine(context, seat, 0 - cell.amount)
    case 'pirates':
      return plunder(context, seat)
    case 'fortune':
    case 'astrologer':
      return draw(context, seat, cell.kind)
    case 'start':
      return
  }
}

function draw(context: CosmosContext, seat: Seat, deck: 'fortune' | 'astrologer'): void {
  const card = drawCard(context, seat, editionOf(context.state)[deck])
  if (!card) return
  switch (card.kind) {
    case 'gold':
      return takeGold(context, seat, card.amount)
    case 'fine':
      return fine(context, seat, card.amount)
    case 'nearest':
      return flyTo(context, seat, card.goal)
    case 'toPlanet':
      pay(context, BANK, seat, card.amount, 'card')
      return flyTo(context, seat, 'planet')
    case 'freeSeat':
      return flyTo(context, seat, 'casino', 'spin')
    case 'freePolicy':
      return flyTo(context, seat, 'agency', 'freePolicy')
    case 'missTurn':
      return missTurns(context, seat, 1)
    case 'extraTurn':
      return context.next({ step: 'solvency', seat }, { step: 'turn', seat })
    case 'collect':
      // A payer who is left with nothing is bankrupt before the next one pays.
      for (const payer of rivalsOf(context.state, seat)) {
        charge(context, payer, { to: seat, amount: card.amount, reason: 'card' })
        context.next({ step: 'solvency', seat: payer })
      }
      return
    default:
      return carryOutPlain(context, track, seat, card)
  }
}
