import type { Action } from '../../../engine/action.js'
import type { Question } from '../../../engine/decision.js'
import type { Observation } from '../../../engine/observation.js'
import { type CellIndex, type Length, type Money, required, type Seat } from '../../../engine/state.js'
import { cellTarget } from '../../deeds/deeds.js'
import { bestOf } from '../answers.js'
import type { Board, Lot } from './board.js'
import { estimate } from './estimate.js'
import { type ExpertView, type Forecast, forecastOf, type Modifiers } from './forecast.js'
import type { Position } from './position.js'
import type { PropertyWeights } from './weights.js'

/** Where some moves would lead, and the first of them. The others are found again when their time comes. */
export interface Plan {
  readonly position: Position
  readonly first?: Action
}

/** A plan with one more move. */
export function followedBy(
  { first }: Plan,
  position: Position,
  kind: string,
  cell?: CellIndex,
): Required<Plan> {
  return { position, first: first ?? (cell === undefined ? { kind } : { kind, target: cellTarget(cell) }) }
}

/** One seat's means of weighing the choices of one decision. */
export class Analysis {
  readonly seat: Seat
  readonly decision: Question
  #forecast: Forecast | undefined
  #spareLots: readonly Lot[] | undefined

  constructor(
    readonly observation: Observation<Length, ExpertView>,
    readonly board: Board,
    readonly modifiers: Modifiers,
    readonly weights: PropertyWeights,
  ) {
    this.decision = observation.decision
    this.seat = this.decision.seat
  }

  get forecast(): Forecast {
    const hasRolled = this.decision.kind !== 'turn' && this.decision.kind !== 'offer'
    return (this.#forecast ??= forecastOf(this.observation, this.board, this.modifiers, hasRolled))
  }

  get position(): Position {
    return this.forecast.position
  }

  get rivals(): Seat[] {
    return this.observation.seats
      .filter(({ index, eliminated }) => index !== this.seat && !eliminated)
      .map(({ index }) => index)
  }

  /** The plots that may be turned into cash now and are in no whole group, the least useful first. */
  get spareLots(): readonly Lot[] {
    const { seat, position, board } = this
    const use = (lot: Lot): number => position.held(lot, seat) + lot.price / (lot.price + board.unit)
    return (this.#spareLots ??= this.decision.actions
      .filter(({ kind }) => kind === board.raising)
      .map(({ cell }) => this.lot(cell))
      .filter((lot) => !position.ownsGroup(lot, seat))
      .sort((a, b) => use(a) - use(b)))
  }

  lot(cell: CellIndex | undefined): Lot {
    return required(this.board.lots[required(cell, 'cell')], 'plot')
  }

  /** The same decision, if these things were otherwise. */
  supposing(changes: Modifiers): Analysis {
    return new Analysis(this.observation, this.board, { ...this.modifiers, ...changes }, this.weights)
  }

  utility(position: Position): number {
    return estimate(this.forecast, position, this.weights).utilities[this.seat] ?? 0
  }

  /** The first of the plans that lead to the best position. */
  best<P extends Plan>(plans: readonly P[]): P | undefined {
    return plans.length === 1 ? plans[0] : bestOf(plans, ({ position }) => this.utility(position))
  }

  raising(plan: Plan, lot: Lot): Required<Plan> {
    const { raising } = this.board
    const { position } = plan
    const after = raising === 'sell' ? position.selling(this.seat, lot) : position.mortgaging(this.seat, lot)
    return followedBy(plan, after, raising, lot.cell)
  }

  /** Adds the mortgages or sales that bring cash up to a sum; nothing if it is out of reach. */
  funding(plan: Plan, sum: Money): Plan | undefined {
    const lacking = sum - plan.position.cashOf(this.seat)
    if (lacking <= 0) return plan
    const left = this.spareLots.filter(({ cell }) => {
      const { owner, mortgaged } = plan.position.deed(cell)
      return owner === this.seat && !mortgaged
    })
    const lot = left.find(({ raises }) => raises >= lacking && raises <= 2 * lacking) ?? left[0]
    return lot && this.funding(this.raising(plan, lot), sum)
  }
}
