import type { Action, Offer } from '../../../engine/action.js'
import { ifListed } from '../../../engine/observation.js'
import { required, type Money } from '../../../engine/state.js'
import { asOrdered } from '../../../mechanics/bots/answers.js'
import { offersToCompleteGroups } from '../../../mechanics/bots/bargaining.js'
import { propertyOrders } from '../../../mechanics/bots/orders.js'
import { Portfolio } from '../../../mechanics/bots/portfolio.js'
import { playProperty, reserveAgainstRent } from '../../../mechanics/bots/property-bot.js'
import { holdings } from '../board.js'
import type { BusinessmanOptions } from '../state.js'
import type { BusinessmanView } from '../view.js'
import { type BusinessmanObservation, type Limits, limitsRecord } from './limits.js'
import { pickColour, playExchange } from './market.js'
import { travel } from './travel.js'

const USUAL_RESERVE = 25_000
const BOT_LIMITS = limitsRecord.parse({})

/** The Entry with the best odds over the Hotel's three spins. Abroad they are all alike. */
const BEST_ENTRY = 'sector-1'
/** The net worth at which the bot can afford a run of roulette losses. */
const GAMBLING_CUSHION = 120_000

/** Enters the roulette, or spins on from an Exit, if the odds are good and a loss can be borne. */
function gamble({ decision, options, seats }: BusinessmanObservation): Action | undefined {
  if (options.bankArrow === 'pay' || required(seats[decision.seat], 'seat').netWorth < GAMBLING_CUSHION)
    return undefined
  return ifListed(decision, 'enterRoulette', BEST_ENTRY) ?? ifListed(decision, 'spin')
}

/** Chooses between the Hotel's two options. The other one is offered afterwards, as a separate decision. */
function atHotel(observation: BusinessmanObservation, { roulette, exchange }: Limits): Action | undefined {
  if (roulette === 'ask') return undefined
  const play = roulette === 'auto' ? gamble(observation) : undefined
  return play ?? ifListed(observation.decision, exchange === 'never' ? 'decline' : 'visitExchange')
}

function answer(observation: BusinessmanObservation, limits: Limits, reserve: Money): Action | undefined {
  const { decision } = observation
  switch (decision.kind) {
    case 'broker':
      return asOrdered(limits.exchange, decision, () =>
        new Portfolio(observation, holdings).ifAffordable('visitExchange', reserve),
      )
    case 'exchange':
      return asOrdered(limits.exchange, decision, () => playExchange(observation, limits, reserve))
    case 'freeShares':
    case 'forcedShares':
    case 'priceRise':
      return limits.pickColours ? pickColour(observation) : undefined
    case 'crossing':
    case 'crossroads':
      return travel(observation, limits.crossings, reserve)
    case 'hotel':
      return atHotel(observation, limits)
    case 'roulette':
    case 'rouletteExit':
      return asOrdered(limits.roulette, decision, () => gamble(observation))
    default:
      return undefined
  }
}

/** Shares can be sold in debt at no loss, so the bot keeps no cash back from the market or the border. */
export function strategy(observation: BusinessmanObservation): Action {
  const portfolio = new Portfolio(observation, holdings)
  return (
    answer(observation, BOT_LIMITS, 0) ??
    playProperty(portfolio, reserveAgainstRent(portfolio, USUAL_RESERVE))
  )
}

export function proposals(observation: BusinessmanObservation): Offer[] {
  const portfolio = new Portfolio(observation, holdings)
  return offersToCompleteGroups(portfolio, reserveAgainstRent(portfolio, USUAL_RESERVE))
}

export const orders = propertyOrders<BusinessmanOptions, BusinessmanView, Limits>({
  limits: limitsRecord,
  plots: () => holdings,
  usualReserve: () => USUAL_RESERVE,
  answer,
})
