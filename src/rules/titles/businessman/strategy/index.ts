import type { Action, Offer } from '../../../engine/action.js'
import { ifListed } from '../../../engine/observation.js'
import type { Money } from '../../../engine/state.js'
import { asOrdered } from '../../../mechanics/bots/answers.js'
import { offersToCompleteGroups } from '../../../mechanics/bots/bargaining.js'
import { propertyOrders } from '../../../mechanics/bots/orders.js'
import { Portfolio } from '../../../mechanics/bots/portfolio.js'
import { playProperty, reserveAgainstRent } from '../../../mechanics/bots/property-bot.js'
import { editionFor } from '../edition.js'
import type { BusinessmanOptions } from '../state.js'
import { SUMS } from '../sums.js'
import type { BusinessmanView } from '../view.js'
import { couldLoseReserve, gamble } from './gambling.js'
import { type BusinessmanObservation, type Limits, limitsRecord } from './limits.js'
import { pickColour, playExchange } from './market.js'
import { travel } from './travel.js'

const USUAL_LIMITS = limitsRecord.parse({})

function portfolioOf(observation: BusinessmanObservation): Portfolio {
  return new Portfolio(observation, editionFor(observation.options).holdings)
}

function usualReserve(options: BusinessmanOptions): Money {
  return Math.floor(editionFor(options).startingCash / 10)
}

/** The usual limits, with their share prices at the same number of points in any game. */
function usualLimits(options: BusinessmanOptions): Limits {
  const scale = editionFor(options).sharePoint / SUMS.sharePoint.printed
  return {
    ...USUAL_LIMITS,
    buySharesAt: Math.round(USUAL_LIMITS.buySharesAt * scale),
    sellSharesAt: Math.round(USUAL_LIMITS.sellSharesAt * scale),
  }
}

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
        portfolioOf(observation).ifAffordable('visitExchange', reserve),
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
  const portfolio = portfolioOf(observation)
  return (
    answer(observation, usualLimits(observation.options), 0, Infinity) ??
    playProperty(portfolio, reserveAgainstRent(portfolio, usualReserve(observation.options)))
  )
}

export function proposals(observation: BusinessmanObservation): Offer[] {
  const portfolio = portfolioOf(observation)
  return offersToCompleteGroups(portfolio, reserveAgainstRent(portfolio, usualReserve(observation.options)))
}

const ROULETTE_DECISIONS = ['hotel', 'roulette', 'rouletteExit']

/** Roulette pays too well to be turned down in silence, so the player is asked if it puts their own reserve at risk. */
function risksReserve(observation: BusinessmanObservation, { roulette, reserve }: Limits): boolean {
  if (roulette !== 'auto' || !ROULETTE_DECISIONS.includes(observation.decision.kind)) return false
  return gamble(observation) !== undefined && couldLoseReserve(observation, reserve ?? 0)
}

export const orders = {
  ...propertyOrders<BusinessmanOptions, BusinessmanView, Limits>({
    limits: limitsRecord,
    plots: (options) => editionFor(options).holdings,
    usualReserve,
    asks: risksReserve,
    answer: (observation, limits, reserve) => answer(observation, limits, reserve, limits.buySharesAt),
  }),
  startingLimits: usualLimits,
}
