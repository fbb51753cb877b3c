import { defineEvent } from '../../engine/event.js'
import { whole } from '../../engine/fields.js'
import type { CellIndex } from '../../engine/state.js'
import { deedAt, type DeedState } from '../../mechanics/deeds/deeds.js'
import { restoreDeed } from '../../mechanics/deeds/events.js'

const seatAndCell = { seat: whole('The owner.'), cell: whole('The plot.') }
const plotLevel = { ...seatAndCell, level: whole('Its level now.') }

function setLevel(state: DeedState, { cell, level }: { cell: CellIndex; level: number }): void {
  deedAt(state, cell).level = level
}

export const branchesDisplaced = defineEvent({
  type: 'branchesDisplaced',
  description: 'Branches that made way for an enterprise moved to another plot of the monopoly.',
  fields: { ...plotLevel, from: whole('The plot that they left.') },
  apply: setLevel,
  undo: restoreDeed,
  text: ({ from, cell, level }, say) => ({
    ru: `Филиалы переезжают с клетки ${say.cell(from)} на клетку ${say.cell(cell)}: теперь там ${say.term(`level.${level}`)}.`,
    en: `Branches move from ${say.cell(from)} to ${say.cell(cell)}, which now has ${say.term(`level.${level}`)}.`,
  }),
})

export const branchDestroyed = defineEvent({
  type: 'branchDestroyed',
  description: 'A natural disaster sent a branch back to the bank, without refund.',
  fields: plotLevel,
  apply: setLevel,
  text: ({ seat, cell }, say) => ({
    ru: `${say.seat(seat)} теряет филиал на клетке ${say.cell(cell)}.`,
    en: `${say.seat(seat)} loses a branch on ${say.cell(cell)}.`,
  }),
})

export const buildingWon = defineEvent({
  type: 'buildingWon',
  description: 'A branch or an enterprise won in the Lottery was put on a plot.',
  fields: plotLevel,
  apply: setLevel,
  text: ({ seat, cell, level }, say) => ({
    ru: `${say.seat(seat)} ставит выигрыш на клетку ${say.cell(cell)}: теперь там ${say.term(`level.${level}`)}.`,
    en: `${say.seat(seat)} puts the prize on ${say.cell(cell)}, which now has ${say.term(`level.${level}`)}.`,
  }),
})

export const patentWon = defineEvent({
  type: 'patentWon',
  description: 'A free plot was won in the Lottery.',
  fields: seatAndCell,
  apply(state: DeedState, { seat, cell }) {
    deedAt(state, cell).owner = seat
  },
  text: ({ seat, cell }, say) => ({
    ru: `${say.seat(seat)} выигрывает патент ${say.cell(cell)}.`,
    en: `${say.seat(seat)} wins the patent of ${say.cell(cell)}.`,
  }),
})

export const lotteryPrizeLost = defineEvent({
  type: 'lotteryPrizeLost',
  description: 'A prize building had no plot to stand on, or the bank had no such building or patent left.',
  fields: { seat: whole('The winner.') },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} не может получить выигрыш, и он пропадает.`,
    en: `${say.seat(seat)} cannot take the prize, and it is lost.`,
  }),
})

export const estateEvents = [branchesDisplaced, branchDestroyed, buildingWon, patentWon, lotteryPrizeLost]
