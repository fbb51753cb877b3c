import { type Action, actionFor, type LegalAction } from '../../engine/action.js'
import { safeDefault } from '../../engine/decision.js'
import { listed, type Observation, upTo } from '../../engine/observation.js'
import { type CellIndex, required, type Length, type Money, type Seat } from '../../engine/state.js'
import { type Deed, type Plot, plotAt } from '../deeds/deeds.js'

/** The fields of a title's view that the property bot reads. */
export interface PropertyView {
  readonly deeds: readonly (Deed & { readonly cell: CellIndex })[]
  readonly auction?: {
    readonly sealed: boolean
    readonly bidders: readonly { readonly seat: Seat; readonly done: boolean }[]
  } | null
}

export type PropertyObservation = Observation<Length, PropertyView>

/** Roughly how many rounds a lap takes, on any of the boards. */
export const ROUNDS_TO_A_LAP = 6
const MAX_RAISES = 100

/** Who owns what, from the point of view of one seat. */
export class Portfolio {
  readonly seat: Seat

  constructor(
    readonly observation: PropertyObservation,
    readonly plots: readonly Plot[],
  ) {
    this.seat = observation.decision.seat
  }

  get cash(): Money {
    return this.cashOf(this.seat)
  }

  /** About how many rounds remain after this one; infinite in an untimed game. */
  get roundsLeft(): number {
    const { options, circle } = this.observation
    const circlesLeft = (options.circles ?? Infinity) - circle
    return options.circle === 'lap' ? (circlesLeft + 0.5) * ROUNDS_TO_A_LAP : circlesLeft
  }

  /** The plot that the decision is about. */
  get onSale(): Plot {
    return this.plot(this.observation.decision.cell)
  }

  cashOf(seat: Seat): Money {
    return required(this.observation.seats[seat], 'seat').cash
  }

  plot(cell: CellIndex | undefined): Plot {
    return plotAt(this.plots, required(cell, 'cell'))
  }

  deed(cell: CellIndex): Deed {
    return required(
      this.observation.view.deeds.find((deed) => deed.cell === cell),
      'deed',
    )
  }

  ownerOf(cell: CellIndex): Seat | null {
    return this.observation.view.deeds.find((deed) => deed.cell === cell)?.owner ?? null
  }

  /** What this seat would pay for landing on a plot, before any bonus for a whole group. */
  rentOn({ index, rents }: Plot): Money {
    const deed = this.observation.view.deeds.find(({ cell }) => cell === index)
    if (!deed || deed.owner === null || deed.owner === this.seat || deed.mortgaged) return 0
    return rents[deed.level] ?? 0
  }

  /** How many plots of this one's group a seat owns, this one aside. */
  othersOwned(plot: Plot, seat: Seat): number {
    return plot.siblings.filter((cell) => cell !== plot.index && this.ownerOf(cell) === seat).length
  }

  /** Whether a seat owns all the rest of this plot's group. */
  completes(plot: Plot, seat: Seat): boolean {
    return plot.siblings.length > 1 && this.othersOwned(plot, seat) === plot.siblings.length - 1
  }

  /** The listed actions of a kind that leave the reserve untouched. */
  affordable(kind: string, reserve: Money): LegalAction[] {
    return this.observation.decision.actions.filter(
      ({ kind: each, cashDelta }) =>
        each === kind && (cashDelta === undefined || this.cash + cashDelta >= reserve),
    )
  }

  /** The action of a kind, if it is listed and leaves the reserve untouched. */
  ifAffordable(kind: string, reserve: Money): Action | undefined {
    const [legal] = this.affordable(kind, reserve)
    return legal && actionFor(legal)
  }

  /** Bids the ceiling in a sealed auction, and the smallest raise in an open one. */
  bidUpTo(ceiling: Money): Action {
    const { decision, view, options } = this.observation
    const bid = listed(decision, 'bid')
    // Under changed figures a plot may be worth a million of the smallest raises.
    const extra = options.figures ? ceiling / MAX_RAISES : 0
    const limit = view.auction?.sealed ? ceiling : Math.min(ceiling, (bid?.amount?.min ?? 0) + extra)
    return upTo(bid, limit) ?? safeDefault(decision)
  }
}
