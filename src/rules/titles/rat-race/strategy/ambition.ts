import { required } from '../../../engine/state.js'
import type { Situation, Tactic } from './situation.js'

/** Debt bears no interest, so the bot repays it only when it has this part of the cash to move up. */
const PART_BEFORE_REPAYING = 30
const PART_TO_SETTLE_DOWN = 6

/** Once the player is rich, removes whatever still keeps them off the outer ring. */
export const clearObstacles: Tactic = (me) => {
  const { actions } = me.decision
  if (
    actions.every(({ kind }) => kind === 'roll' || kind === 'sellLuxury') ||
    me.cash < me.edition.cashToMoveUp / PART_BEFORE_REPAYING
  )
    return undefined
  const ready = me.cash >= me.edition.cashToMoveUp && !me.lacks('cashflow')
  return (
    me.takeUpTo('repayDebt', Infinity) ?? (ready ? (me.take('repayCredit') ?? me.take('quit')) : undefined)
  )
}

/** A rich player buys a required luxury at once. A poor one waits until it leaves plenty of cash to invest. */
function isWorthIt(me: Situation, need: string): boolean {
  if (!me.lacks(need)) return false
  if (me.sheet.ring === 'outer') return true
  return (
    (need === 'car' || need === 'flat') &&
    me.cash > me.edition.cashToMoveUp / PART_TO_SETTLE_DOWN &&
    me.price <= me.cash / 3
  )
}

export const considerLuxury: Tactic = (me) => {
  const { kind } = me.edition.opportunityCard(required(me.decision.card, 'card'))
  return me.legal('buy') && isWorthIt(me, kind) ? me.take('buy') : undefined
}

export const considerWhim: Tactic = (me) => (isWorthIt(me, 'whim') ? me.take('buy') : undefined)
