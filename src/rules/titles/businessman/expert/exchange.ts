import type { Action } from '../../../engine/action.js'
import { ifListed, listed, upTo } from '../../../engine/observation.js'
import { required } from '../../../engine/state.js'
import { bestAction, bestOf } from '../../../mechanics/bots/answers.js'
import type { Analysis } from '../../../mechanics/bots/expert/analysis.js'
import { estimate } from '../../../mechanics/bots/expert/estimate.js'
import { type ByColour, byColour, type Colour, COLOURS, sumOverColours } from '../market/colours.js'
import { cardPlays } from '../strategy/card-plays.js'
import type { BusinessmanObservation } from '../strategy/limits.js'

/* Sums here are in points. A change of price counts twice: the bank settles it in cash, and the share's worth moves too. */

/**
 * In a turn, a share is expected to bring this part of the way from its price to `pivot`, for so many turns at most.
 * The pivot is below the opening price, because a card's player is paid for falls and so aims them at rivals' shares.
 */
const DRIFT = { pivot: 8, rate: 0.1, turns: 6 }
/** What cash is expected to earn elsewhere over those turns, as a part of itself. */
const USE_OF_CASH = 0.15
const MAX_GIFT = 5

/** The share market from the point of view of one seat. */
class Market {
  readonly points: ByColour
  readonly held: ByColour
  /** Rivals' shares, with each rival counted by their chance of winning. */
  readonly heldByRivals: ByColour
  private readonly time: number

  constructor(
    private readonly observation: BusinessmanObservation,
    { forecast, position, weights, seat, rivals }: Analysis,
  ) {
    const { market, players } = observation.view
    const { chances } = estimate(forecast, position, weights)
    const threat = (rival: number): number => (chances[rival] ?? 0) + 0.02
    const allThreats = rivals.reduce((sum, rival) => sum + threat(rival), 0)
    this.points = byColour((colour) => required(market[COLOURS.indexOf(colour)], 'quote').points)
    this.held = required(players[seat], 'player').shares
    this.heldByRivals = byColour(
      (colour) =>
        rivals.reduce((sum, rival) => sum + threat(rival) * (players[rival]?.shares[colour] ?? 0), 0) /
        allThreats,
    )
    this.time = Math.min(DRIFT.turns, forecast.turnsLeft[seat] ?? 0)
  }

  /** What holding a share at this price is expected to bring. */
  drift(points: number): number {
    return (DRIFT.pivot - points) * DRIFT.rate * this.time
  }

  /** What owning one share is worth over having its price in cash, if the seat plays a card that changes it so. */
  edge(colour: Colour, change: number): number {
    const points = this.points[colour] + change
    return 2 * Math.max(0, change) + this.drift(points) - (points * USE_OF_CASH * this.time) / DRIFT.turns
  }

  /** Every way to play a card of the hand, and playing none. */
  get plays(): { target?: string; changes: ByColour }[] {
    return [...cardPlays(this.observation, this.points), { changes: byColour(() => 0) }]
  }

  buyable(colour: Colour): number {
    return listed(this.observation.decision, 'buyShares', colour)?.amount?.max ?? 0
  }

  /** What a play gains on the rivals, with the best purchases and sales before it. */
  lead(changes: ByColour): number {
    return sumOverColours((colour) => {
      const change = changes[colour]
      const rivals = 2 * change + this.drift(this.points[colour] + change)
      return (
        Math.max(0, this.edge(colour, change)) * (this.held[colour] + this.buyable(colour)) -
        rivals * this.heldByRivals[colour]
      )
    })
  }
}

/** Finds the best card, sells what is not worth holding after it, buys what is, and plays it. */
export function playExchange(observation: BusinessmanObservation, analysis: Analysis): Action | undefined {
  const { decision, view } = observation
  const market = new Market(observation, analysis)
  const { target, changes } = required(
    bestOf(market.plays, (play) => market.lead(play.changes)),
    'play',
  )
  const edge = byColour((colour) => market.edge(colour, changes[colour]))
  // Nothing is sold after a purchase, so that a visit always ends.
  const maySell = COLOURS.every((colour) => !view.boughtInVisit?.[colour])
  const sales = COLOURS.filter((colour) => maySell && edge[colour] < 0).map((colour) =>
    upTo(listed(decision, 'sellShares', colour), Infinity),
  )
  const purchases = COLOURS.filter((colour) => edge[colour] > 0)
    .sort((a, b) => edge[b] / market.points[b] - edge[a] / market.points[a])
    .map((colour) => upTo(listed(decision, 'buyShares', colour), Infinity))
  return (
    [...sales, ...purchases].find(Boolean) ?? (target ? ifListed(decision, 'playCard', target) : undefined)
  )
}

/** The colour of free shares, of a forced purchase or of a rise. */
export function pickColour(observation: BusinessmanObservation, analysis: Analysis): Action | undefined {
  const { decision, view } = observation
  const market = new Market(observation, analysis)
  const hasTime = (analysis.forecast.turnsLeft[analysis.seat] ?? 0) > DRIFT.turns / 2
  return bestAction(decision, ({ target, cashDelta = 0 }) => {
    const { colour, points, inBank } = required(
      view.market.find((quote) => quote.colour === target),
      'quote',
    )
    if (decision.kind === 'priceRise')
      return cashDelta * (1 - market.heldByRivals[colour] / market.held[colour])
    const rise = hasTime ? Math.max(...market.plays.map(({ changes }) => changes[colour])) : 0
    if (decision.kind === 'forcedShares') return rise + market.edge(colour, 0)
    return (points + market.drift(points) + rise) * Math.min(inBank, MAX_GIFT)
  })
}
