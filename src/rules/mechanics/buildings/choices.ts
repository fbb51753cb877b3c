import type { CellIndex, Money, Seat } from '../../engine/state.js'
import { cellTarget, type DeedState } from '../deeds/deeds.js'
import type { PlotChoice } from '../deeds/estate.js'
import { BANK, MAIN_CURRENCY, pay } from '../money.js'
import { buildingSold, built } from './events.js'

/** A change of a plot's building level, with its price. */
export interface LevelChange {
  readonly seat: Seat
  readonly cell: CellIndex
  /** The piece that is bought or sold. */
  readonly piece: string
  readonly level: number
  readonly sum: Money
  readonly currency?: string
}

export function buildChoice(works: LevelChange): PlotChoice<DeedState> {
  const { seat, cell, piece, level, sum, currency = MAIN_CURRENCY } = works
  return {
    kind: 'build',
    target: cellTarget(cell),
    cell,
    cashDelta: currency === MAIN_CURRENCY ? -sum : undefined,
    flow: 'aside',
    label: (say) => ({
      ru: `${say.cell(cell)}: построить ${say.term(`piece.${piece}`)} за ${say.money(sum, currency)}`,
      en: `Build ${say.term(`piece.${piece}`)} on ${say.cell(cell)} for ${say.money(sum, currency)}`,
    }),
    perform(context) {
      pay(context, seat, BANK, sum, 'building', currency)
      context.emit(built, { seat, cell, level })
    },
  }
}

export function sellBuildingChoice(works: LevelChange): PlotChoice<DeedState> {
  const { seat, cell, piece, level, sum, currency = MAIN_CURRENCY } = works
  return {
    kind: 'sellBuilding',
    target: cellTarget(cell),
    cell,
    cashDelta: currency === MAIN_CURRENCY ? sum : undefined,
    flow: 'aside',
    label: (say) => ({
      ru: `Продать ${say.term(`piece.${piece}`)} с клетки ${say.cell(cell)} за ${say.money(sum, currency)}`,
      en: `Sell ${say.term(`piece.${piece}`)} on ${say.cell(cell)} for ${say.money(sum, currency)}`,
    }),
    perform(context) {
      context.emit(buildingSold, { seat, cell, level })
      pay(context, BANK, seat, sum, 'sale', currency)
    },
  }
}
