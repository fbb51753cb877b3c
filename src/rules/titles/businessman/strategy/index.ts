import type { Action, Offer } from '../../../engine/action.js'
import { ifListed } from '../../../engine/observation.js'
import type { Money } from '../../../engine/state.js'
import { asOrdered } from '../../../mechanics/bots/answers.js'
import { offersToCompleteGroups } from '../../../mechanics/bots/bargaining.js'
import { propertyOrders } from '../../../mechanics/bots/orders.js'
import { Portfolio } from '../../../mechanics/bots/portfolio.js'
import { playProperty, reserveAgainstRent } from '../../../mechanics/bots/property-bot.js'
import { holdings } from '../board.js'
import type { BusinessmanOptions } from '../state.js'
import type { BusinessmanView } from '../view.js'
import { couldLoseReserve, gamble } from './gambling.js'
import { type BusinessmanObservation, type Limits, limitsRecord } from './limits.js'
import { pickColour, playExchange } from './market.js'
import { travel } from './travel.js'

const USUAL_RESERVE = 25_000
const BOT_LIMITS = limitsRecord.parse({})

/** Chooses between the Hotel's two options. The other one is offered afterwards, as a separate decision. */
function atHotel(observation: BusinessmanObservation, { roulette, exchange }: Limits): Action | undefined {
  if (roulette === 'ask') return undefined
  const play = roulette === 'auto' ? gamble(observation) : undefined
  return play ?? ifListed(observation.decision, exchange === 'never' ? 'decline' : 'visitExchange')
}

/** `maxSharePrice` is the most to pay for a share by choice. */
function answer(
  observation: BusinessmanObservation,
  limits: Limits,
  reserve: Money,
  maxSharePrice: Money,
): Action | undefined {
  const { decision } = observation
  switch (decision.kind) {
    case 'broker':
      return asOrdered(limits.exchange, decision, () =>
        new Portfolio(observation, holdings).ifAffordable('visitExchange', reserve),
      )
    case 'exchange':
      return asOrdered(limits.exchange, decision, () =>
        playExchange(observation, limits, reserve, maxSharePrice),
      )
    case 'freeShares':
    case 'forcedShares':
    case 'priceRise':
      return limits.pickColours ? pickColour(observation) : undefined
    case 'crossing':
    case 'crossroads':
      return travel(observation, limits.crossings, reserve, maxSharePrice)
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
    answer(observation, BOT_LIMITS, 0, Infinity) ??
    playProperty(portfolio, reserveAgainstRent(portfolio, USUAL_RESERVE))
  )
}

export function proposals(observation: BusinessmanObservation): Offer[] {
  const portfolio = new Portfolio(observation, holdings)
  return offersToCompleteGroups(portfolio, reserveAgainstRent(portfolio, USUAL_RESERVE))
}

const ROULETTE_DECISIONS = ['hotel', 'roulette', 'rouletteExit']

/** Roulette pays too well to be turned down in silence, so the player is asked if it puts their own reserve at risk. */
function risksReserve(observation: BusinessmanObservation, { roulette, reserve }: Limits): boolean {
  if (roulette !== 'auto' || !ROULETTE_DECISIONS.includes(observation.decision.kind)) return false
  return gamble(observation) !== undefined && couldLoseReserve(observation, reserve ?? 0)
}

export const orders = propertyOrders<BusinessmanOptions, BusinessmanView, Limits>({
  limits: limitsRecord,
  plots: () => holdings,
  usualReserve: () => USUAL_RESERVE,
  asks: risksReserve,
  answer: (observation, limits, reserve) => answer(observation, limits, reserve, limits.buySharesAt),
})
