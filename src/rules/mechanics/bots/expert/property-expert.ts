import type { Action } from '../../../engine/action.js'
import { safeDefault } from '../../../engine/decision.js'
import {
  afterRefusing,
  type Expert,
  type ExpertContext,
  type ExpertMove,
  type Overview,
} from '../../../engine/expert.js'
import { ifListed, listed, type Observation } from '../../../engine/observation.js'
import type { Length } from '../../../engine/state.js'
import { cellOfTarget } from '../../deeds/deeds.js'
import { Analysis } from './analysis.js'
import type { Board } from './board.js'
import { bid, purchasePlans } from './buying.js'
import { estimate } from './estimate.js'
import { manage } from './managing.js'
import { type ExpertView, forecastOf, type Modifiers } from './forecast.js'
import { propose, withOutcome } from './proposals.js'
import { acceptance } from './trades.js'
import { type PropertyWeights, STARTING_WEIGHTS, type WeightName } from './weights.js'

interface PropertyTitle<Options, View> {
  readonly board: (options: Options) => Board
  readonly modifiers: (overview: Overview<Options, View>) => Modifiers
  /** Answers the title's own decisions. Before a roll it is asked last, when there is nothing left to manage. */
  readonly answer: (observation: Observation<Options, View>, analysis: Analysis) => Action | undefined
  /** Set if the standard bot values every plot at this multiple of its price. */
  readonly flatMultiple?: number
}

export interface PropertyExpert<Options, View> extends Expert<Options, View, WeightName> {
  analyse(observation: Observation<Options, View>, weights: PropertyWeights): Analysis
}

/** The expert bot of a title with plots, rents and trades. */
export function propertyExpert<Options extends Length, View extends ExpertView>(
  title: PropertyTitle<Options, View>,
): PropertyExpert<Options, View> {
  const analyse = (observation: Observation<Options, View>, weights: PropertyWeights): Analysis =>
    new Analysis(observation, title.board(observation.options), title.modifiers(observation), weights)

  /** Trades first, then manages, and then rolls. */
  function beforeRoll(
    observation: Observation<Options, View>,
    context: ExpertContext<WeightName>,
  ): ExpertMove {
    const { decision, view } = observation
    const analysis = analyse(observation, context.weights)
    const memory = withOutcome(analysis, context.memory)
    const { round } = view
    const turn =
      memory.turn?.round === round ? memory.turn : { round, mortgaged: [], built: [], hasTraded: false }
    const proposal = turn.hasTraded
      ? undefined
      : propose(analysis, memory, context.isPerson, title.flatMultiple)
    if (proposal) return { action: { kind: 'offer', offer: proposal.offer }, memory: proposal.memory }

    const action = manage(analysis, turn) ?? title.answer(observation, analysis) ?? safeDefault(decision)
    const noted = (kind: string, cells: readonly number[]): readonly number[] =>
      action.kind === kind ? [...cells, cellOfTarget(action.target ?? '') ?? -1] : cells
    const done = { mortgaged: noted('mortgage', turn.mortgaged), built: noted('build', turn.built) }
    return { action, memory: { ...memory, turn: { round, ...done, hasTraded: true } } }
  }

  function preferred(observation: Observation<Options, View>, analysis: Analysis): Action | undefined {
    const { kind, cell } = observation.decision
    if (kind === 'purchase') return analysis.best(purchasePlans(analysis, analysis.lot(cell)))?.first
    return kind === 'auction' ? bid(analysis) : title.answer(observation, analysis)
  }

  return {
    startingWeights: STARTING_WEIGHTS,
    analyse,
    chances(overview) {
      const forecast = forecastOf(overview, title.board(overview.options), title.modifiers(overview), false)
      return (weights) => [...estimate(forecast, forecast.position, weights).chances]
    },
    accepts: (observation, from, { memory, weights }) =>
      acceptance(analyse(observation, weights), from, memory),
    move(observation, context) {
      const { decision } = observation
      const { memory, weights } = context
      if (decision.kind === 'turn') return beforeRoll(observation, context)
      const analysis = analyse(observation, weights)
      const { offer } = decision
      if (offer) {
        const action = acceptance(analysis, offer.from, memory)(offer)
          ? ifListed(decision, 'accept')
          : undefined
        return action
          ? { action, memory }
          : { action: safeDefault(decision), memory: afterRefusing(memory, offer.from) }
      }
      const action = preferred(observation, analysis)
      return {
        action: action && listed(decision, action.kind, action.target) ? action : safeDefault(decision),
        memory,
      }
    },
  }
}
