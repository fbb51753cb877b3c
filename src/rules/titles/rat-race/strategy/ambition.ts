import { required } from '../../../engine/state.js'
import { opportunityCard } from '../data/decks.js'
import { CASH_TO_MOVE_UP } from '../goals.js'
import type { Situation, Tactic } from './situation.js'

/** Debt bears no interest, so the bot repays it only when it has this much cash. */
const CASH_BEFORE_REPAYING = 100_000
const CASH_TO_SETTLE_DOWN = 500_000

/** Once the player is rich, removes whatever still keeps them off the outer ring. */
export const clearObstacles: Tactic = (me) => {
  const { actions } = me.decision
  if (actions.every(({ kind }) => kind === 'roll' || kind === 'sellLuxury') || me.cash < CASH_BEFORE_REPAYING)
    return undefined
  const ready = me.cash >= CASH_TO_MOVE_UP && !me.lacks('cashflow')
  return (
    me.takeUpTo('repayDebt', Infinity) ?? (ready ? (me.take('repayCredit') ?? me.take('quit')) : undefined)
  )
}

/** A rich player buys a required luxury at once. A poor one waits until it leaves plenty of cash to invest. */
function isWorthIt(me: Situation, need: string): boolean {
  if (!me.lacks(need)) return false
  if (me.sheet.ring === 'outer') return true
  return (need === 'car' || need === 'flat') && me.cash > CASH_TO_SETTLE_DOWN && me.price <= me.cash / 3
}

export const considerLuxury: Tactic = (me) => {
  const { kind } = opportunityCard(required(me.decision.card, 'card'))
  return me.legal('buy') && isWorthIt(me, kind) ? me.take('buy') : undefined
}

export const considerWhim: Tactic = (me) => (isWorthIt(me, 'whim') ? me.take('buy') : undefined)
