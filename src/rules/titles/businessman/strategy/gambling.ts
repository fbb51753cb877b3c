import type { Action } from '../../../engine/action.js'
import { ifListed } from '../../../engine/observation.js'
import { required, type Money } from '../../../engine/state.js'
import { editionFor } from '../edition.js'
import { MAX_SPINS } from '../roulette/wheel.js'
import { wheelOf } from '../state.js'
import type { BusinessmanObservation } from './limits.js'

/** The Entry with the best printed odds over the Hotel's three spins. Abroad they are all alike. */
const BEST_ENTRY = 'sector-1'
/** The bot plays once its net worth would bear this many of the worst spins. */
const LOSSES_TO_BEAR = 4

/** What all the sectors add up to. A long play stops on each about equally often. */
export function wheelTotal({ options }: BusinessmanObservation): Money {
  return wheelOf(options).reduce((sum, { amount }) => sum + amount, 0)
}

function worstSpin({ options }: BusinessmanObservation): Money {
  return Math.min(0, ...wheelOf(options).map(({ amount }) => amount))
}

/** Enters the roulette, or spins on from an Exit, if the odds are good and a loss can be borne. */
export function gamble(observation: BusinessmanObservation): Action | undefined {
  const { decision, seats } = observation
  const { netWorth } = required(seats[decision.seat], 'seat')
  if (wheelTotal(observation) <= 0 || netWorth + LOSSES_TO_BEAR * worstSpin(observation) < 0) return undefined
  return ifListed(decision, 'enterRoulette', BEST_ENTRY) ?? ifListed(decision, 'spin')
}

/** Whether playing on could end below the reserve. A player cannot stop at will, so every spin left may be a loss. */
export function couldLoseReserve(observation: BusinessmanObservation, reserve: Money): boolean {
  const { decision, seats, view, options } = observation
  const { cash, position } = required(seats[decision.seat], 'seat')
  const spins =
    view.roulette?.spinsLeft ??
    MAX_SPINS[editionFor(options).cells[position]?.kind === 'hotel' ? 'hotel' : 'abroad']
  return reserve > 0 && cash + spins * worstSpin(observation) < reserve
}
