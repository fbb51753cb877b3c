import type { Money, Seat } from '../../../engine/state.js'
import type { Forecast } from './forecast.js'
import type { Position } from './position.js'
import { Projection, type ProjectedSeat, rentAt } from './projection.js'
import type { PropertyWeights } from './weights.js'

/** The logistic curve is closest to the normal one when it is this much steeper. */
const LOGISTIC_SCALE = 1.7
/** What a lead of a whole average net worth adds to a seat's utility. It keeps play sensible in a decided game. */
const UTILITY_OF_A_LEAD = 0.05

export interface Estimate {
  /** By seat: the chance of winning. */
  readonly chances: readonly number[]
  /** By seat: what the expert plays for. It is the chance, and a little for being ahead in money. */
  readonly utilities: readonly number[]
}

/** What the groups that a seat has begun would earn, for the chance of completing each. */
function potentialOf(
  { seat, funds }: ProjectedSeat,
  forecast: Forecast,
  position: Position,
  weights: PropertyWeights,
): Money {
  const { board, lateLandings, reachedSoon, survivors } = forecast
  let best = 0
  let all = 0
  for (const { lots, takesBuildings } of board.groups) {
    const first = lots[0]
    if (!takesBuildings || !first) continue
    const held = position.held(first, seat)
    if (held === 0 || held === lots.length) continue
    const level = Math.min(board.building?.top ?? 0, funds / Math.max(1, first.buildingPrice * lots.length))
    let chance = 1
    let rents = 0
    for (const lot of lots) {
      const { owner } = position.deed(lot.cell)
      rents += (lateLandings[lot.cell] ?? 0) * Math.max(0, rentAt(lot, level) - rentAt(lot, 0))
      if (owner === seat) continue
      const found = owner === null ? (weights.finding * (reachedSoon[lot.cell] ?? 0)) / survivors : 0
      chance *= Math.min(1, found + weights.trading)
    }
    best = Math.max(best, chance * rents)
    all += chance * rents
  }
  return best + weights.otherGroups * (all - best)
}

/** A seat wins if it survives, and each rival is either ruined or poorer. */
export function estimate(
  forecast: Forecast,
  position: Position,
  weights: PropertyWeights,
  builder: Seat | null = null,
): Estimate {
  const { seats } = new Projection(forecast, position, weights, builder)
  const { unit } = forecast.board
  let scale = unit
  let meanWorth = 0
  for (const each of seats) {
    const potential = potentialOf(each, forecast, position, weights)
    const turns = forecast.turnsLeft[each.seat] ?? 0
    each.worth += potential
    each.variance =
      weights.noise ** 2 * each.variance +
      (weights.drift * unit) ** 2 * (turns + 0.1) +
      (weights.potentialNoise * potential) ** 2
    scale += Math.abs(forecast.position.worth[each.seat] ?? 0) / seats.length
    meanWorth += (each.worth * each.survival) / seats.length
  }

  const chances = forecast.isOut.map(() => 0)
  const utilities = forecast.isOut.map(() => 0)
  let total = 0
  for (const each of seats) {
    let chance = each.survival
    for (const rival of seats) {
      if (rival === each) continue
      const lead = (each.worth - rival.worth) / Math.sqrt(each.variance + rival.variance)
      chance *= 1 - rival.survival / (1 + Math.exp(LOGISTIC_SCALE * lead))
    }
    chances[each.seat] = chance + Number.EPSILON
    total += chance + Number.EPSILON
  }
  for (const { seat, worth, survival } of seats) {
    const chance = (chances[seat] ?? 0) / total
    chances[seat] = chance
    utilities[seat] = chance + (UTILITY_OF_A_LEAD * (worth * survival - meanWorth)) / scale
  }
  return { chances, utilities }
}
