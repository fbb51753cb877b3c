import { required, rivalsOf, type Seat } from '../../engine/state.js'
import type { Ask } from '../../engine/rule-context.js'
import { askUnlessForced } from '../../mechanics/asking.js'
import { cellTarget, deedAt, ownedBy, type Plot } from '../../mechanics/deeds/deeds.js'
import { deedPassed } from '../../mechanics/deeds/events.js'
import { isClearOfRockets } from './estate.js'
import { rocketDestroyed } from './fortune-events.js'
import {
  editionOf,
  type EmpireChoice,
  type EmpireContext,
  type EmpireState,
  type EmpireStep,
  type Seize,
} from './state.js'

export function leftNeighbour(state: EmpireState, seat: Seat): Seat {
  return required(rivalsOf(state, seat)[0], 'neighbour')
}

/** Dearest first. Sorting is stable, so board order breaks ties. */
function neighboursObjects(state: EmpireState, seat: Seat): Plot[] {
  return ownedBy(state, editionOf(state).objects, leftNeighbour(state, seat)).sort(
    (a, b) => b.price - a.price,
  )
}

export function destroyNeighboursRocket(context: EmpireContext, seat: Seat): void {
  const { state } = context
  const rocketsOn = ({ index }: Plot): number => deedAt(state, index).level
  const [planet] = neighboursObjects(state, seat).sort((a, b) => rocketsOn(b) - rocketsOn(a))
  if (!planet || rocketsOn(planet) === 0) return
  const owner = leftNeighbour(state, seat)
  context.emit(rocketDestroyed, { seat: owner, cell: planet.index, level: rocketsOn(planet) - 1 })
}

function seizable(state: EmpireState, seat: Seat): Plot[] {
  return neighboursObjects(state, seat).filter(
    (object) => !deedAt(state, object.index).mortgaged && isClearOfRockets(state, object),
  )
}

function seizure(state: EmpireState, { seat, card }: Seize): Ask<EmpireState, EmpireStep> {
  const neighbour = leftNeighbour(state, seat)
  return {
    seat,
    kind: 'seizure',
    card,
    prompt: (say) => ({
      ru: `${say.seat(neighbour)} отдаёт вам один объект. Выберите, какой.`,
      en: `${say.seat(neighbour)} must give you one object. Choose which.`,
    }),
    actions: seizable(state, seat).map(({ index: cell }, rank): EmpireChoice => ({
      kind: 'take',
      target: cellTarget(cell),
      cell,
      isDefault: rank === 0,
      label: (say) => ({ ru: `Забрать ${say.cell(cell)}`, en: `Take ${say.cell(cell)}` }),
      perform: (context) => context.emit(deedPassed, { cell, from: neighbour, to: seat }),
    })),
  }
}

export const seize = askUnlessForced(seizure)
