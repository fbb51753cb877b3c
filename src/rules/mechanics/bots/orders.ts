import type { z } from 'zod'
import type { Action } from '../../engine/action.js'
import type { Objection } from '../../engine/objection.js'
import type { OrderRules, Observation } from '../../engine/observation.js'
import type { Length, Money } from '../../engine/state.js'
import type { Plot } from '../deeds/deeds.js'
import { objectionToLimits, type PropertyLimits, withinPropertyLimits } from './limits.js'
import { Portfolio, type PropertyView } from './portfolio.js'
import { limitCrossedBy } from './queue-limits.js'
import { obstacleTo } from './queue-obstacles.js'

/** What a player can always do with their property, which is no reason to stop before a roll. */
const IDLE_ACTIONS = ['offer', 'mortgage', 'sellBuilding', 'sell']

const UNATTENDED_TURNS = 3

interface PropertyOrders<Options, View, Limits> {
  readonly limits: z.ZodType<Limits>
  readonly plots: (options: Options) => readonly Plot[]
  /** The cash reserve of a player who has not set one. */
  readonly usualReserve: (options: Options) => Money
  readonly lacksMortgages?: true
  /** What the title's building rules have against one more building, if they are not those of even building. */
  readonly buildingObstacle?: (observation: Observation<Options, View>, plot: Plot) => Objection | null
  /** Whether the player must be asked about a decision that would otherwise be answered. */
  readonly asks?: (observation: Observation<Options, View>, limits: Limits, reserve: Money) => boolean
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
  const portfolioOf = (observation: Observation<Options, View>): Portfolio =>
    new Portfolio(observation, title.plots(observation.options))
  return {
    idleActions: IDLE_ACTIONS,
    unattendedTurns: UNATTENDED_TURNS,
    limits: title.limits,
    objection: (limits, options) => objectionToLimits(limits, title.plots(options)),
    withinLimits(observation, limits) {
      const reserve = limits.reserve ?? title.usualReserve(observation.options)
      if (title.asks?.(observation, limits, reserve)) return undefined
      return (
        title.answer(observation, limits, reserve) ??
        withinPropertyLimits(portfolioOf(observation), limits, reserve)
      )
    },
    queue: {
      takes(kind, cell, options) {
        const plot = title.plots(options).find(({ index }) => index === cell)
        return kind === 'build'
          ? plot?.buildingPrice !== undefined
          : plot !== undefined && !title.lacksMortgages
      },
      obstacle(kind, cell, observation) {
        const portfolio = portfolioOf(observation)
        const plot = portfolio.plot(cell)
        const { buildingObstacle } = title
        return obstacleTo(
          kind,
          portfolio,
          plot,
          buildingObstacle && (() => buildingObstacle(observation, plot)),
        )
      },
      limitCrossed(action, observation, limits, keepsUsualReserve) {
        const reserve = limits.reserve ?? (keepsUsualReserve ? title.usualReserve(observation.options) : 0)
        return limitCrossedBy(action, portfolioOf(observation), limits, reserve)
      },
    },
  }
}
