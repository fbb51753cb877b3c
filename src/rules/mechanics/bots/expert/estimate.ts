import type { Money, Seat } from '../../../engine/state.js'
import type { Outlook } from './outlook.js'
import type { Position } from './position.js'
import { Projection, type Prospect, rentAt } from './projection.js'
import type { PropertyWeights } from './weights.js'

/** The logistic curve is closest to the normal one when it is this much steeper. */
const LOGISTIC_SCALE = 1.7
/** What a lead of a whole average net worth adds to a seat's merit. It keeps play sensible in a decided game. */
const MERIT_OF_A_LEAD = 0.05

export interface Estimate {
  /** By seat: the chance of winning. */
  readonly chances: readonly number[]
  /** By seat: what the expert plays for. It is the chance, and a little for being ahead in money. */
  readonly merits: readonly number[]
}

/** What the groups that a seat has begun would earn, for the chance of completing each. */
function hopesOf(
  { seat, funds }: Prospect,
  outlook: Outlook,
  position: Position,
  weights: PropertyWeights,
): Money {
  const { board, lateLandings, reachedSoon, survivors } = outlook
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
  outlook: Outlook,
  position: Position,
  weights: PropertyWeights,
  builder: Seat | null = null,
): Estimate {
  const { prospects } = new Projection(outlook, position, weights, builder)
  const { unit } = outlook.board
  let scale = unit
  let meanWorth = 0
  for (const each of prospects) {
    const hopes = hopesOf(each, outlook, position, weights)
    const turns = outlook.turnsLeft[each.seat] ?? 0
    each.worth += hopes
    each.variance =
      weights.noise ** 2 * each.variance +
      (weights.drift * unit) ** 2 * (turns + 0.1) +
      (weights.doubt * hopes) ** 2
    scale += Math.abs(outlook.position.worth[each.seat] ?? 0) / prospects.length
    meanWorth += (each.worth * each.survival) / prospects.length
  }

  const chances = outlook.isOut.map(() => 0)
  const merits = outlook.isOut.map(() => 0)
  let total = 0
  for (const each of prospects) {
    let chance = each.survival
    for (const rival of prospects) {
      if (rival === each) continue
      const lead = (each.worth - rival.worth) / Math.sqrt(each.variance + rival.variance)
      chance *= 1 - rival.survival / (1 + Math.exp(LOGISTIC_SCALE * lead))
    }
    chances[each.seat] = chance + Number.EPSILON
    total += chance + Number.EPSILON
  }
  for (const { seat, worth, survival } of prospects) {
    const chance = (chances[seat] ?? 0) / total
    chances[seat] = chance
    merits[seat] = chance + (MERIT_OF_A_LEAD * (worth * survival - meanWorth)) / scale
  }
  return { chances, merits }
}
