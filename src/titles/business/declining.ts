import { defineEvent } from '../../engine/event.js'
import { whole } from '../../engine/fields.js'
import type { CellIndex, Seat } from '../../engine/state.js'
import type { BusinessChoice } from './state.js'

export const serviceDeclined = defineEvent({
  type: 'serviceDeclined',
  description: 'A player turned down a policy, or changed no money at the Currency Exchange.',
  fields: { seat: whole('Who.'), cell: whole('The cell that made the offer.') },
  text: ({ seat, cell }, say) => ({
    ru: `${say.seat(seat)} отказывается от услуг клетки ${say.cell(cell)}.`,
    en: `${say.seat(seat)} does no business with the ${say.cell(cell)}.`,
  }),
})

export function declineService(seat: Seat, cell: CellIndex): BusinessChoice {
  return {
    kind: 'decline',
    cell,
    isDefault: true,
    label: () => ({ ru: 'Отказаться', en: 'Decline' }),
    perform: (table) => table.emit(serviceDeclined, { seat, cell }),
  }
}
