import { type Holding, holding } from '../../engine/holding.js'
import { playerAt, type Seat } from '../../engine/state.js'
import { deedHolding } from '../../mechanics/deeds/holdings.js'
import { loanOf } from './bankruptcy.js'
import { planetsOf } from './estate.js'
import type { CosmosState } from './state.js'

const POLICIES = {
  full: { ru: 'Полная страховка', en: 'Full insurance' },
  half: { ru: 'Половинная страховка', en: 'Half insurance' },
}

export function holdings(state: CosmosState, seat: Seat): Holding[] {
  const { policy } = playerAt(state, seat)
  const loan = loanOf(state, seat)
  return [
    ...planetsOf(state, seat).map((planet) => deedHolding(state, planet, planet.price)),
    ...(policy ? [holding({ key: `policy-${policy}`, kind: 'policy', label: () => POLICIES[policy] })] : []),
    ...(loan
      ? [holding({ kind: 'debt', label: () => ({ ru: 'Ссуда банка', en: 'Bank loan' }), value: -loan.owed })]
      : []),
  ]
}
