import type { CellIndex, Money, Seat } from '../../engine/state.js'
import type { QuestionStep } from '../../engine/rule-context.js'
import { cellTarget, deedAt, plotAt, rentAtLevel } from '../../mechanics/deeds/deeds.js'
import { jump, positionOf } from '../../mechanics/track.js'
import {
  cellAt,
  editionOf,
  type EmpireChoice,
  type EmpireState,
  type EmpireStep,
  type LeaveSubspace,
} from './state.js'

/** What landing on a planet does to cash. For a free one, that depends on what the player does next. */
function cashDeltaOn(state: EmpireState, seat: Seat, cell: CellIndex): Money | undefined {
  const { owner, mortgaged } = deedAt(state, cell)
  if (owner === null) return undefined
  return owner === seat || mortgaged ? 0 : -rentAtLevel(state, plotAt(editionOf(state).objects, cell))
}

export const leaveSubspace: QuestionStep<EmpireState, EmpireStep, LeaveSubspace> = {
  ask(state, { seat }) {
    const sector = cellAt(state, positionOf(state, seat))
    if (sector.kind !== 'sector') throw new Error(`Seat ${seat} is not in subspace`)
    const actions = sector.exits.map((cell, listed): EmpireChoice => ({
      kind: 'exit',
      target: cellTarget(cell),
      cell,
      cashDelta: cashDeltaOn(state, seat, cell),
      isDefault: listed === 0,
      label: (say) => ({ ru: `Выйти на планету ${say.cell(cell)}`, en: `Come out on ${say.cell(cell)}` }),
      perform: (context) => jump(context, seat, cell),
    }))
    return [
      {
        seat,
        kind: 'subspace',
        cell: sector.index,
        prompt: () => ({
          ru: 'Выберите планету, на которую выйдете из подпространства.',
          en: 'Choose the planet on which you come out of subspace.',
        }),
        actions,
      },
    ]
  },
}
