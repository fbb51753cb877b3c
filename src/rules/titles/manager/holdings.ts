import { counted, type Holding } from '../../engine/holding.js'
import { playerAt, type Seat } from '../../engine/state.js'
import { deedHoldings } from '../../mechanics/deeds/holdings.js'
import { estate } from './estate.js'
import type { ManagerState } from './state.js'

export function holdings(state: ManagerState, seat: Seat): Holding[] {
  return [
    ...deedHoldings(estate, state, seat),
    ...counted(playerAt(state, seat).cards.length, {
      kind: 'card',
      label: () => ({ ru: 'Освобождение от Биржи', en: 'Release card' }),
    }),
  ]
}
