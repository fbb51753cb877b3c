import type { Action } from '../../../engine/action.js'
import { ifListed } from '../../../engine/observation.js'
import { required, type Money } from '../../../engine/state.js'
import { cells } from '../board.js'
import { MAX_SPINS } from '../roulette/wheel.js'
import type { BusinessmanObservation } from './limits.js'

/** The Entry with the best odds over the Hotel's three spins. Abroad they are all alike. */
const BEST_ENTRY = 'sector-1'
/** The net worth at which the bot can afford a run of roulette losses. */
const GAMBLING_CUSHION = 120_000

/** Enters the roulette, or spins on from an Exit, if the odds are good and a loss can be borne. */
export function gamble({ decision, options, seats }: BusinessmanObservation): Action | undefined {
  if (options.bankArrow === 'pay' || required(seats[decision.seat], 'seat').netWorth < GAMBLING_CUSHION)
    return undefined
  return ifListed(decision, 'enterRoulette', BEST_ENTRY) ?? ifListed(decision, 'spin')
}

/** Whether playing on could end below the reserve. A player cannot stop at will, so every spin left may be a loss. */
export function couldLoseReserve({ decision, seats, view }: BusinessmanObservation, reserve: Money): boolean {
  const { cash, position } = required(seats[decision.seat], 'seat')
  const spins = view.roulette?.spinsLeft ?? MAX_SPINS[cells[position]?.kind === 'hotel' ? 'hotel' : 'abroad']
  const worstSpin = Math.min(...view.wheel.map(({ amount }) => amount))
  return reserve > 0 && cash + spins * worstSpin < reserve
}
