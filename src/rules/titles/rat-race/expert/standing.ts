import type { Overview, Weights } from '../../../engine/expert.js'
import { type Money, required, type Seat } from '../../../engine/state.js'
import { turnsLeftOf } from '../../../mechanics/bots/expert/forecast.js'
import type { Commodity } from '../data/kinds.js'
import { editionFor } from '../edition.js'
import { sumOf } from '../sheet.js'
import type { RatRaceOptions } from '../state.js'
import type { RatRaceView } from '../view-schema.js'
import { holdingWorth } from './prices.js'

type RatRaceOverview = Overview<RatRaceOptions, RatRaceView>

const TURNS_IN_A_LAP = 21
const TURNS_IN_A_MONTH = 5.5
/** The interest at which holdings are valued when wealth is added up. */
const USUAL_INTEREST = 0.02

export function turnsLeft(overview: RatRaceOverview, seat: Seat): number {
  return turnsLeftOf(overview, TURNS_IN_A_LAP, false)[seat] ?? 0
}

/** What a seat's land, houses and shares cost, and what they can be expected to fetch. */
export function stakesOf(
  { options, view, seats }: RatRaceOverview,
  seat: Seat,
): { cost: Money; worth: Money } {
  const { assets, shares } = required(view.players[seat], 'sheet')
  const price = (commodity: Commodity): Money =>
    holdingWorth(editionFor(options), commodity, seats.length, USUAL_INTEREST)
  const stakes = [
    ...assets.flatMap(({ kind, area, cost }) =>
      kind === 'countryLand' || kind === 'cityLand' || kind === 'house'
        ? [{ cost, worth: (area ?? 1) * price(kind) }]
        : [],
    ),
    ...shares.map(({ company, count, cost }) => ({ cost, worth: count * price(company) })),
  ]
  return { cost: sumOf(stakes, ({ cost }) => cost), worth: sumOf(stakes, ({ worth }) => worth) }
}

export const STARTING_WEIGHTS = {
  /** What doubling one's wealth is worth at the start, and how much more once the leader is rich. */
  wealth: 0.6,
  lateWealth: 0.6,
  /** The part of the cash to move up below which differences in wealth hardly count. */
  floor: 0.002,
  /** The multiple of the cash to move up beyond which more wealth hardly helps to win the race. */
  ceiling: 15,
  /** For how many months of cashflow, and what part of the gain on holdings, wealth counts. */
  months: 15,
  stakes: 1,
  outerRing: 0.6,
  /** For each possession that moving up or winning still takes. */
  lackToMoveUp: 0.3,
  lackToWin: 0.7,
  /** In a timed game: how sharply net worth decides at its end, and how many turns before the end it takes over. */
  finish: 25,
  finishTurns: 60,
}

export type WeightName = keyof typeof STARTING_WEIGHTS

/** Each seat's chance of winning, from its wealth and from what it still lacks. */
export function chances(overview: RatRaceOverview): (weights: Weights<WeightName>) => number[] {
  const { view, seats } = overview
  const goal = Math.max(1, view.cashToMoveUp)
  const players = view.players.map(({ seat, cashflow, ring, lacksToMoveUp, lacksToWin }) => {
    const { netWorth, eliminated } = required(seats[seat], 'seat')
    const { cost, worth } = stakesOf(overview, seat)
    const toMoveUp = lacksToMoveUp.filter(
      ({ need }) => need === 'car' || need === 'flat' || need === 'cashflow',
    ).length
    const toWin = lacksToWin.filter(({ need }) => need !== 'outerRing').length
    return { netWorth, eliminated, cashflow, gain: worth - cost, isRich: ring === 'outer', toMoveUp, toWin }
  })
  const turns = Math.max(...seats.map(({ index }) => turnsLeft(overview, index)))

  return (weights) => {
    const ending = Math.exp(-turns / weights.finishTurns)
    const months = Math.min(weights.months, turns / TURNS_IN_A_MONTH)
    const unsold = weights.stakes * (1 - Math.exp(-turns / TURNS_IN_A_LAP))
    const wealths = players.map(
      ({ netWorth, cashflow, gain }) =>
        weights.floor * (1 - ending / 1.01) +
        Math.max(0, netWorth + months * cashflow + unsold * gain) / goal,
    )
    const most = Math.max(...wealths)
    const lateness = most / (1 + most)
    const scores = players.map(({ eliminated, isRich, toMoveUp, toWin }, seat) => {
      if (eliminated) return -Infinity
      const wealth = wealths[seat] ?? 0
      const race =
        (weights.wealth + weights.lateWealth * lateness) * Math.log(wealth / (1 + wealth / weights.ceiling)) +
        weights.outerRing * Number(isRich) -
        lateness * (weights.lackToMoveUp * toMoveUp + weights.lackToWin * toWin)
      return (1 - ending) * race + ((ending * weights.finish) / Math.sqrt(1 + 2 * turns)) * Math.log(wealth)
    })
    const best = Math.max(...scores)
    const odds = scores.map((score) => Math.exp(score - best))
    const total = sumOf(odds, (each) => each)
    return odds.map((each) => each / total)
  }
}
