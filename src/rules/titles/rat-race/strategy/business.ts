import { required } from '../../../engine/state.js'
import { displacedBy } from '../buying.js'
import type { AssetFace } from '../data/faces.js'
import { sumOf } from '../sheet.js'
import { cashForMedium } from './prices.js'
import type { Situation, Tactic } from './situation.js'

export const chooseDeck: Tactic = (me) => ({
  kind: 'draw',
  target: me.cash >= cashForMedium(me.edition) ? 'medium' : 'small',
})

/** Whether cash is all that the player lacks to move up to the outer ring, so that it should be saved. */
function isSavingUp(me: Situation): boolean {
  return me.sheet.ring === 'inner' && !me.lacks('cashflow') && me.cash >= me.edition.cashToMoveUp / 2
}

/** Opens a business that raises cashflow, first leaving the job if that is in the way. */
export function openBusiness(me: Situation, { kind, amount, income = 0 }: AssetFace): ReturnType<Tactic> {
  const { assets, cashflow } = me.sheet
  const displaced = displacedBy(kind, assets)
  const gain = income - sumOf(displaced, (asset) => asset.income)
  const outgrown = kind === 'mediumBusiness' && me.cash >= cashForMedium(me.edition)
  if ((gain <= 0 && !outgrown) || isSavingUp(me)) return undefined
  if (me.legal('buy')) return me.take('buy')

  const affordable = me.cash + sumOf(displaced, ({ cost }) => cost) >= amount
  const solvent = cashflow + gain - me.sheet.income.salary > 0
  return affordable && solvent ? me.take('quit') : undefined
}

export const considerBusiness: Tactic = (me) => {
  const card = me.edition.opportunityCard(required(me.decision.card, 'card'))
  return 'title' in card ? openBusiness(me, card) : undefined
}
