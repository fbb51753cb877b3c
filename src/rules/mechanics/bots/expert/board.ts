import type { CellIndex, Money } from '../../../engine/state.js'
import type { Ladder } from '../../buildings/ladder.js'
import type { Plot } from '../../deeds/deeds.js'
import { mortgageValue } from '../../deeds/estate.js'
import { Odds, type Travel } from './odds.js'

/** A property title's rules under one game's options, as far as the expert reckons with them. */
export interface BoardRules {
  readonly plots: readonly Plot[]
  readonly travel: Travel
  /** On average, with doubles and missed turns. */
  readonly movesInATurn: number
  readonly turnsInALap: number
  /** How a plot is turned into cash: half of its price for a mortgage, or all of it for a sale to the bank. */
  readonly raising: 'mortgage' | 'sell'
  /** In percent of a plot's price, if redeeming costs more than a mortgage brings. */
  readonly redemptionPercent?: number
  /** A landing here takes every mortgaged plot. */
  readonly forfeitCell?: CellIndex
  readonly building?: {
    readonly ladder: Ladder
    /** The highest level that is bought with cash. */
    readonly top: number
    readonly isEven: boolean
    readonly isOneATurn?: boolean
    /** Whether a whole group doubles the rent of its empty plots. */
    readonly doublesRent: boolean
  }
  readonly auction?: {
    readonly step: Money
    /** The lowest bid of the player who declined the plot, or null if they may not bid. */
    readonly declinersBid: (price: Money) => Money | null
    /** What the decliner pays if nobody bids, in percent of the price. */
    readonly finePercent?: number
  }
  /** What a kept card is worth to its holder. */
  readonly cardWorth?: Money
}

/** A plot with the sums that the expert needs. Every lot has the same fields, which keeps reading them fast. */
export interface Lot {
  readonly cell: CellIndex
  readonly price: Money
  readonly raises: Money
  readonly redemption: Money
  /** By level, or in a group that takes no buildings by how many of it the owner has. */
  readonly rents: readonly Money[]
  readonly buildingPrice: Money
  readonly siblings: readonly CellIndex[]
}

export interface Group {
  /** The last on the board first, since it earns most. */
  readonly lots: readonly Lot[]
  readonly takesBuildings: boolean
  /** The buildings in the order in which they pay best. */
  readonly steps: readonly { readonly lot: Lot; readonly level: number }[]
}

export interface Board extends BoardRules {
  readonly odds: Odds
  /** By cell. */
  readonly lots: readonly (Lot | undefined)[]
  /** Those whose buildings earn most for their price come first. */
  readonly groups: readonly Group[]
  /** The median price of a plot, as a scale for sums. */
  readonly unit: Money
  /** How many levels are made of the first kind of piece. */
  readonly branchLevels: number
}

function groupOf(lots: readonly Lot[], takesBuildings: boolean, { building }: BoardRules): Group {
  const levels = Array.from({ length: takesBuildings ? (building?.top ?? 0) : 0 }, (_, below) => below + 1)
  const steps = building?.isEven
    ? levels.flatMap((level) => lots.map((lot) => ({ lot, level })))
    : lots.flatMap((lot) => levels.map((level) => ({ lot, level })))
  return { lots, takesBuildings, steps }
}

function yieldOf({ steps }: Group): number {
  const last = steps.at(-1)
  return last ? (last.lot.rents[last.level] ?? 0) / (1 + last.lot.buildingPrice) : 0
}

function boardOf(rules: BoardRules): Board {
  const { plots, raising, redemptionPercent, building } = rules
  const lots = Array.from({ length: rules.travel.cells }, (_, cell): Lot | undefined => {
    const plot = plots.find(({ index }) => index === cell)
    if (!plot) return undefined
    const { price, rents, buildingPrice = 0, siblings } = plot
    const raises = raising === 'sell' ? price : mortgageValue(plot)
    const redemption = redemptionPercent === undefined ? raises : Math.ceil((price * redemptionPercent) / 100)
    return { cell, price, raises, redemption, rents, buildingPrice, siblings }
  })
  const groups = plots
    .filter(({ index, siblings }) => siblings[0] === index)
    .map(({ siblings, buildingPrice }) =>
      groupOf(siblings.flatMap((cell) => lots[cell] ?? []).reverse(), buildingPrice !== undefined, rules),
    )
    .sort((a, b) => yieldOf(b) - yieldOf(a))
  const prices = plots.map(({ price }) => price).sort((a, b) => a - b)
  const levels = building?.ladder.levels ?? []
  return {
    ...rules,
    odds: new Odds(rules.travel),
    lots,
    groups,
    unit: Math.max(1, prices[prices.length >> 1] ?? 1),
    branchLevels: levels.filter(({ piece }) => piece === levels[0]?.piece).length,
  }
}

/** Makes a look-up that builds each board once. `variantOf` names the options that matter besides the edition. */
export function boardsOf<Options>(
  editionFor: (options: Options) => object,
  rulesOf: (options: Options) => BoardRules,
  variantOf: (options: NoInfer<Options>) => string = () => '',
): (options: Options) => Board {
  const editions = new WeakMap<object, Map<string, Board>>()
  return (options) => {
    const edition = editionFor(options)
    const variant = variantOf(options)
    const boards = editions.get(edition) ?? new Map<string, Board>()
    let board = boards.get(variant)
    if (!board) editions.set(edition, boards.set(variant, (board = boardOf(rulesOf(options)))))
    return board
  }
}
