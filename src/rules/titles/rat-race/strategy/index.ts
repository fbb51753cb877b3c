import type { Action } from '../../../engine/action.js'
import { safeDefault } from '../../../engine/decision.js'
import { considerLuxury, considerWhim, clearObstacles } from './ambition.js'
import { chooseDeck, considerBusiness } from './business.js'
import { type RatRaceObservation, Situation, type Tactic } from './situation.js'
import { answerOffer, answerPayOff, buyDeputies, considerChance } from './speculation.js'

const TACTICS: Readonly<Record<string, Tactic>> = {
  turn: clearObstacles,
  businessDeck: chooseDeck,
  business: considerBusiness,
  chance: considerChance,
  luxury: considerLuxury,
  marketOffer: answerOffer,
  deputies: buyDeputies,
  payOff: answerPayOff,
  whim: considerWhim,
}

/** Buys what pays, sells on good offers, takes no credit, and buys only the luxuries that it needs. */
export function strategy(observation: RatRaceObservation): Action {
  const { decision } = observation
  return TACTICS[decision.kind]?.(new Situation(observation)) ?? safeDefault(decision)
}
