import type { Action } from '../../../engine/action.js'
import { listed, upTo } from '../../../engine/observation.js'
import { required, type Money } from '../../../engine/state.js'
import { bestAction, bestOf } from '../../../mechanics/bots/answers.js'
import { type ByColour, byColour, type Colour, COLOURS, sumOverColours } from '../market/colours.js'
import { type CardPlay, cardPlays } from './card-plays.js'
import type { BusinessmanObservation, Limits } from './limits.js'

const MAX_GIFT = 5

/** The share market from the point of view of one seat. */
class Market {
  readonly points: ByColour
  readonly prices: ByColour
  readonly held: ByColour
  /** The shares that the average rival holds. */
  readonly heldByRival: ByColour

  constructor(
    readonly observation: BusinessmanObservation,
    private readonly maxPrice: Money = Infinity,
  ) {
    const { view, seats, decision } = observation
    const quote = (colour: Colour): (typeof view.market)[number] =>
      required(view.market[COLOURS.indexOf(colour)], 'quote')
    const rivals = view.players.filter(({ seat }) => seat !== decision.seat && !seats[seat]?.eliminated)
    this.points = byColour((colour) => quote(colour).points)
    this.prices = byColour((colour) => quote(colour).price)
    this.held = required(view.players[decision.seat], 'player').shares
    this.heldByRival = byColour(
      (colour) => rivals.reduce((sum, { shares }) => sum + shares[colour], 0) / rivals.length,
    )
  }

  get plays(): CardPlay[] {
    return cardPlays(this.observation, this.points)
  }

  /** Points gained on the average rival. Whoever plays the card is compensated for its falls. */
  lead({ changes }: CardPlay, shares: ByColour): number {
    return sumOverColours(
      (colour) => Math.max(0, changes[colour]) * shares[colour] - changes[colour] * this.heldByRival[colour],
    )
  }

  /** How many shares of a colour this much cash buys now; none if they cost more than `maxPrice`. */
  buyable(colour: Colour, cash: Money): number {
    if (this.prices[colour] > this.maxPrice) return 0
    const most = listed(this.observation.decision, 'buyShares', colour)?.amount?.max ?? 0
    return Math.max(0, Math.min(most, Math.floor(cash / this.prices[colour])))
  }
}

/** Sells what is dear, buys what the best card will raise and what is cheap, and then plays that card. */
export function playExchange(
  observation: BusinessmanObservation,
  limits: Limits,
  reserve: Money,
  maxPrice: Money,
): Action | undefined {
  const { decision, view, seats } = observation
  const market = new Market(observation, maxPrice)
  const spare = required(seats[decision.seat], 'seat').cash - reserve
  const withinReach = byColour((colour) => market.held[colour] + market.buyable(colour, spare))
  const plan = bestOf(market.plays, (each) => market.lead(each, withinReach))
  if (!plan) return undefined
  const rising = COLOURS.filter((colour) => plan.changes[colour] > 0)
  const steady = COLOURS.filter((colour) => plan.changes[colour] === 0)
  const isDear = (colour: Colour): boolean => market.prices[colour] >= limits.sellSharesAt

  // The bot never sells after it has bought, so that no limits can make it buy and sell for ever.
  const maySell = COLOURS.every((colour) => !view.boughtInVisit?.[colour])
  const sales = COLOURS.filter((colour) => maySell && isDear(colour) && !rising.includes(colour)).map(
    (colour) => upTo(listed(decision, 'sellShares', colour), Infinity),
  )
  const bargains = steady.filter((colour) => market.prices[colour] <= limits.buySharesAt && !isDear(colour))
  const purchases = [...rising, ...bargains].map((colour) =>
    upTo(listed(decision, 'buyShares', colour), market.buyable(colour, spare)),
  )
  const card = listed(decision, 'playCard', plan.target) && { kind: 'playCard', target: plan.target }
  return [...sales, ...purchases].find(Boolean) ?? (market.lead(plan, market.held) >= 0 ? card : undefined)
}

/** Free shares in the most valuable colour, a rise where it gains most on rivals, and the cheapest forced purchase. */
export function pickColour(observation: BusinessmanObservation): Action | undefined {
  const { decision, view } = observation
  const market = new Market(observation)
  return bestAction(decision, ({ target, cashDelta = 0 }) => {
    const { colour, points, inBank } = required(
      view.market.find((quote) => quote.colour === target),
      'quote',
    )
    if (decision.kind === 'forcedShares') return cashDelta
    if (decision.kind === 'priceRise')
      return cashDelta * (1 - market.heldByRival[colour] / market.held[colour])
    const rise = Math.max(0, ...market.plays.map(({ changes }) => changes[colour]))
    return (points + rise) * Math.min(inBank, MAX_GIFT)
  })
}
