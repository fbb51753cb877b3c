import type { Action, Offer } from '../../engine/action.js'
import { defineObjection, type Objection } from '../../engine/objection.js'
import { listed } from '../../engine/observation.js'
import type { Money } from '../../engine/state.js'
import { cellOfTarget } from '../deeds/deeds.js'
import { levelLimit } from './building.js'
import { namedCeiling, type PropertyLimits } from './limits.js'
import type { Portfolio } from './portfolio.js'

const overReserve = defineObjection('OVER_RESERVE', ({ reserve }: { reserve: Money }, say) => ({
  en: `It would leave you less than your reserve (${say.money(reserve)}).`,
  ru: `У вас осталось бы меньше неприкосновенного запаса (${say.money(reserve)}).`,
}))

const overCeiling = defineObjection('OVER_CEILING', ({ ceiling }: { ceiling: Money }, say) => ({
  en: `You would pay more than your ceiling (${say.money(ceiling)}).`,
  ru: `Вы заплатили бы больше своего предела (${say.money(ceiling)}).`,
}))

const overLevel = defineObjection('OVER_LEVEL', ({ level }: { level: number }) => ({
  en: `Your limits build its group no higher than level ${level}.`,
  ru: `По вашим лимитам её группа застраивается не выше уровня ${level}.`,
}))

/** The limit that a legal action from the queue would cross, or null if it keeps them all. */
export function limitCrossedBy(
  { kind, target, offer }: Action,
  portfolio: Portfolio,
  limits: PropertyLimits,
  reserve: Money,
): Objection | null {
  const legal = listed(portfolio.observation.decision, kind, target)
  const outlay = offer ? offer.give.cash - offer.take.cash : -(legal?.cashDelta ?? 0)
  if (outlay > 0 && portfolio.cash - outlay < reserve) return overReserve({ reserve })
  if (offer) {
    const ceiling = ceilingOf(offer, portfolio, limits)
    return outlay > ceiling ? overCeiling({ ceiling }) : null
  }
  if (kind !== 'build') return null
  const plot = portfolio.plot(legal?.cell)
  const level = levelLimit(limits, plot)
  return level !== undefined && portfolio.deed(plot.index).level >= level ? overLevel({ level }) : null
}

/**
 * The most to pay for all that an offer asks for. `pricePercent` is left out: it is the bank's price by default, and
 * rivals seldom sell for that.
 */
function ceilingOf({ take }: Offer, portfolio: Portfolio, limits: PropertyLimits): Money {
  const ceilings = take.items.map((item) => {
    const cell = cellOfTarget(item)
    return (cell === undefined ? undefined : namedCeiling(limits, portfolio.plot(cell))) ?? Infinity
  })
  return ceilings.length === 0 ? Infinity : ceilings.reduce((sum, ceiling) => sum + ceiling)
}
