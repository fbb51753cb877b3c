import { found, rivalsOf, type Seat } from '../../engine/state.js'
import type { Asking } from '../../engine/table.js'
import { cellTarget, deedAt, ownedBy, type Plot } from '../../mechanics/deeds/deeds.js'
import { deedPassed } from '../../mechanics/deeds/events.js'
import { objects } from './board.js'
import { isClearOfRockets } from './estate.js'
import { rocketDestroyed } from './fortune-events.js'
import type { EmpireChoice, EmpireState, EmpireStep, EmpireTable, Seize } from './state.js'

export function leftNeighbour(state: EmpireState, seat: Seat): Seat {
  return found(rivalsOf(state, seat)[0], 'neighbour')
}

/** Dearest first. Sorting is stable, so board order breaks ties. */
function neighboursObjects(state: EmpireState, seat: Seat): Plot[] {
  return ownedBy(state, objects, leftNeighbour(state, seat)).sort((a, b) => b.price - a.price)
}

export function destroyNeighboursRocket(table: EmpireTable, seat: Seat): void {
  const { state } = table
  const rocketsOn = ({ index }: Plot): number => deedAt(state, index).level
  const [planet] = neighboursObjects(state, seat).sort((a, b) => rocketsOn(b) - rocketsOn(a))
  if (!planet || rocketsOn(planet) === 0) return
  const owner = leftNeighbour(state, seat)
  table.emit(rocketDestroyed, { seat: owner, cell: planet.index, level: rocketsOn(planet) - 1 })
}

function seizable(state: EmpireState, seat: Seat): Plot[] {
  return neighboursObjects(state, seat).filter(
    (object) => !deedAt(state, object.index).mortgaged && isClearOfRockets(state, object),
  )
}

function take(table: EmpireTable, seat: Seat, { index: cell }: Plot): void {
  table.emit(deedPassed, { cell, from: leftNeighbour(table.state, seat), to: seat })
}

export const seize: Asking<EmpireState, EmpireStep, Seize> = {
  ask(state, { seat, card }) {
    const actions = seizable(state, seat).map((object, rank): EmpireChoice => ({
      kind: 'take',
      target: cellTarget(object.index),
      cell: object.index,
      isDefault: rank === 0,
      label: (say) => ({ ru: `Забрать ${say.cell(object.index)}`, en: `Take ${say.cell(object.index)}` }),
      perform: (table) => take(table, seat, object),
    }))
    if (actions.length < 2) return []
    const neighbour = leftNeighbour(state, seat)
    return [
      {
        seat,
        kind: 'seizure',
        card,
        prompt: (say) => ({
          ru: `${say.seat(neighbour)} отдаёт вам один объект. Выберите, какой.`,
          en: `${say.seat(neighbour)} must give you one object. Choose which.`,
        }),
        actions,
      },
    ]
  },
  otherwise(table, { seat }) {
    const [only] = seizable(table.state, seat)
    if (only) take(table, seat, only)
  },
}
