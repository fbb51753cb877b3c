import { counted, type Holding, holding } from '../../engine/holding.js'
import type { Seat } from '../../engine/state.js'
import { deedHoldings } from '../../mechanics/deeds/holdings.js'
import { dollarsOf, dollarWorth } from './dollars.js'
import { estate } from './estate.js'
import { isInsured } from './insurance.js'
import type { BusinessState } from './state.js'
import { DOLLARS } from './sums.js'

export function holdings(state: BusinessState, seat: Seat): Holding[] {
  return [
    ...deedHoldings(estate, state, seat),
    ...counted(dollarsOf(state, seat), {
      key: DOLLARS,
      kind: 'currency',
      label: () => ({ ru: 'Доллары', en: 'Dollars' }),
      value: dollarWorth(state, seat),
    }),
    ...(isInsured(state, seat)
      ? [holding({ kind: 'policy', label: () => ({ ru: 'Страховой полис', en: 'Insurance policy' }) })]
      : []),
  ]
}
