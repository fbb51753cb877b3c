import type { z } from 'zod'
import type { Action } from '../../engine/action.js'
import type { OrderRules, Observation } from '../../engine/observation.js'
import type { Length, Money } from '../../engine/state.js'
import type { Plot } from '../deeds/deeds.js'
import { objectionToLimits, type PropertyLimits, withinPropertyLimits } from './limits.js'
import { Portfolio, type PropertyView } from './portfolio.js'

/** What a player can always do with their property, which is no reason to stop before a roll. */
const IDLE_ACTIONS = ['offer', 'mortgage', 'sellBuilding', 'sell']

const UNATTENDED_TURNS = 3

interface PropertyOrders<Options, View, Limits> {
  readonly limits: z.ZodType<Limits>
  readonly plots: (options: Options) => readonly Plot[]
  /** The cash reserve of a player who has not set one. */
  readonly usualReserve: (options: Options) => Money
  /** Whether a title's own limit requires asking the player about a common decision, such as a purchase. */
  readonly asks?: (observation: Observation<Options, View>, limits: Limits) => boolean
  /** Answers the title's own decisions. It is also tried first for the common ones. */
  readonly answer: (
    observation: Observation<Options, View>,
    limits: Limits,
    reserve: Money,
  ) => Action | undefined
}

export function propertyOrders<
  Options extends Length,
  View extends PropertyView,
  Limits extends PropertyLimits,
>(title: PropertyOrders<Options, View, Limits>): OrderRules<Options, View, Limits> {
  return {
    idleActions: IDLE_ACTIONS,
    unattendedTurns: UNATTENDED_TURNS,
    limits: title.limits,
    objection: (limits, options) => objectionToLimits(limits, title.plots(options)),
    withinLimits(observation, limits) {
      if (title.asks?.(observation, limits)) return undefined
      const reserve = limits.reserve ?? title.usualReserve(observation.options)
      return (
        title.answer(observation, limits, reserve) ??
        withinPropertyLimits(new Portfolio(observation, title.plots(observation.options)), limits, reserve)
      )
    },
  }
}
