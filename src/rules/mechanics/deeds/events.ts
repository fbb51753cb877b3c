import { defineEvent, eventOf, type GameEvent } from '../../engine/event.js'
import { flag, money, whole } from '../../engine/fields.js'
import type { CellIndex, Seat } from '../../engine/state.js'
import type { Say, Text } from '../../engine/text.js'
import { enumerated } from '../../engine/wording.js'
import { deedAt, type DeedState } from './deeds.js'

const seatAndCell = { seat: whole('The player.'), cell: whole('The cell.') }

export const deedRestored = defineEvent({
  type: 'deedRestored',
  description: 'A deed is again as it was before a move that was taken back.',
  fields: { ...seatAndCell, level: whole('Its level now.'), mortgaged: flag('Whether it is mortgaged now.') },
  apply(state: DeedState & { turn: { builtOn?: CellIndex[] } }, { seat, cell, level, mortgaged }) {
    const { builtOn } = state.turn
    const unbuilt = level < deedAt(state, cell).level ? (builtOn?.lastIndexOf(cell) ?? -1) : -1
    if (unbuilt >= 0) builtOn?.splice(unbuilt, 1)
    state.deeds[cell] = { owner: seat, mortgaged, level }
  },
  text: ({ cell }, say) => ({
    ru: `На клетке ${say.cell(cell)} всё снова как было.`,
    en: `${say.cell(cell)} is as it was before.`,
  }),
})

/** The `undo` of an event that changes one of a seat's own deeds. */
export function restoreDeed(state: DeedState, { seat, cell }: { seat: Seat; cell: CellIndex }): GameEvent[] {
  const { level, mortgaged } = deedAt(state, cell)
  return [eventOf(deedRestored, { seat, cell, level, mortgaged })]
}

export const bought = defineEvent({
  type: 'bought',
  description: 'A player bought a deed from the bank, outright or at auction.',
  fields: { ...seatAndCell, price: money('What it cost.') },
  apply(state: DeedState, { seat, cell }) {
    deedAt(state, cell).owner = seat
  },
  text: ({ seat, cell, price }, say) => ({
    ru: `${say.seat(seat)} покупает ${say.cell(cell)} за ${say.money(price)}.`,
    en: `${say.seat(seat)} buys ${say.cell(cell)} for ${say.money(price)}.`,
  }),
})

export const declined = defineEvent({
  type: 'declined',
  description: 'A player did not buy the cell that they landed on.',
  fields: seatAndCell,
  text: ({ seat, cell }, say) => ({
    ru: `${say.seat(seat)} не покупает ${say.cell(cell)}.`,
    en: `${say.seat(seat)} does not buy ${say.cell(cell)}.`,
  }),
})

export function deedsPassedText(
  { from, to }: { from: Seat; to: Seat },
  cells: readonly CellIndex[],
  say: Say,
): Text {
  const { ru, en } = enumerated(cells.map((cell) => say.cell(cell)))
  return {
    ru: `${say.seat(from)} отдаёт ${ru}, новый владелец — ${say.seat(to)}.`,
    en: `${say.seat(from)} hands ${en} over to ${say.seat(to)}.`,
  }
}

export const deedPassed = defineEvent({
  type: 'deedPassed',
  description: 'A deed went from one player to another, as it stood.',
  fields: { cell: whole('The cell.'), from: whole('Its last owner.'), to: whole('Its new owner.') },
  apply(state: DeedState, { cell, to }) {
    deedAt(state, cell).owner = to
  },
  text: (event, say) => deedsPassedText(event, [event.cell], say),
})

export function deedsReturnedText(seat: Seat, cells: readonly CellIndex[], say: Say): Text {
  const { ru, en } = enumerated(cells.map((cell) => say.cell(cell)))
  return {
    ru: `${say.seat(seat)} отдаёт ${say.term('bank.to')} ${ru}.`,
    en: `${say.seat(seat)} gives ${en} up to ${say.term('bank.to')}.`,
  }
}

export const deedReturned = defineEvent({
  type: 'deedReturned',
  description: 'A deed went back to the bank, and is now unowned, unmortgaged and empty.',
  fields: seatAndCell,
  apply(state: DeedState, { cell }) {
    state.deeds[cell] = { owner: null, mortgaged: false, level: 0 }
  },
  undo: restoreDeed,
  text: ({ seat, cell }, say) => deedsReturnedText(seat, [cell], say),
})

export const mortgaged = defineEvent({
  type: 'mortgaged',
  description: 'A deed was mortgaged.',
  fields: seatAndCell,
  apply(state: DeedState, { cell }) {
    deedAt(state, cell).mortgaged = true
  },
  undo: restoreDeed,
  text: ({ seat, cell }, say) => ({
    ru: `${say.seat(seat)} закладывает ${say.cell(cell)}.`,
    en: `${say.seat(seat)} mortgages ${say.cell(cell)}.`,
  }),
})

export const redeemed = defineEvent({
  type: 'redeemed',
  description: 'A mortgage was paid off.',
  fields: seatAndCell,
  apply(state: DeedState, { cell }) {
    deedAt(state, cell).mortgaged = false
  },
  undo: restoreDeed,
  text: ({ seat, cell }, say) => ({
    ru: `${say.seat(seat)} выкупает из залога ${say.cell(cell)}.`,
    en: `${say.seat(seat)} redeems ${say.cell(cell)}.`,
  }),
})

export const deedEvents = [bought, declined, deedPassed, deedReturned, deedRestored]
export const mortgageEvents = [mortgaged, redeemed]
