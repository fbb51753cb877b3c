import { defineEvent } from '../../engine/event.js'
import { whole } from '../../engine/fields.js'
import type { CellIndex, Turn } from '../../engine/state.js'
import { deedAt, type DeedState } from '../deeds/deeds.js'
import { restoreDeed } from '../deeds/events.js'

export interface BuildingState extends DeedState {
  turn: Turn & { builtOn?: CellIndex[] }
}

const fields = { seat: whole('The owner.'), cell: whole('The cell.'), level: whole('Its level now.') }

// The glossary words each level as `level.<n>`, and each piece as `piece.<name>`.

export const built = defineEvent({
  type: 'built',
  description: 'A building was put on a plot.',
  fields,
  apply(state: BuildingState, { cell, level }) {
    deedAt(state, cell).level = level
    state.turn.builtOn = [...(state.turn.builtOn ?? []), cell]
  },
  undo: restoreDeed,
  text: ({ seat, cell, level }, say) => ({
    ru: `${say.seat(seat)} строит на клетке ${say.cell(cell)}: теперь там ${say.term(`level.${level}`)}.`,
    en: `${say.seat(seat)} builds on ${say.cell(cell)}, which now has ${say.term(`level.${level}`)}.`,
  }),
})

export const buildingSold = defineEvent({
  type: 'buildingSold',
  description: 'A building was sold back to the bank.',
  fields,
  apply(state: DeedState, { cell, level }) {
    deedAt(state, cell).level = level
  },
  undo: restoreDeed,
  text: ({ seat, cell, level }, say) => ({
    ru: `${say.seat(seat)} продаёт постройку с клетки ${say.cell(cell)}: теперь там ${say.term(`level.${level}`)}.`,
    en: `${say.seat(seat)} sells a building on ${say.cell(cell)}, which now has ${say.term(`level.${level}`)}.`,
  }),
})

export const buildingEvents = [built, buildingSold]
