import type { Money, Seat } from '../../engine/state.js'
import type { Choice, RuleContext } from '../../engine/rule-context.js'
import type { Sale } from '../debt/settling.js'
import { BANK, cashOf, halfDown, pay } from '../money.js'
import { cellTarget, deedAt, type DeedState, ownedBy, type Plot } from './deeds.js'
import { mortgaged, redeemed } from './events.js'

/** A choice about one plot, which can also be made for the player. */
export type PlotChoice<State> = Omit<Choice<State>, 'perform'> & Sale<State>

export interface Buildings<State, P extends Plot = Plot> {
  /** The next building on a plot, if its owner may buy it now. */
  readonly next: (state: State, seat: Seat, plot: P) => PlotChoice<State> | undefined
  /** The sale of a plot's top building, if it may be sold now. */
  readonly sale: (state: State, seat: Seat, plot: P) => PlotChoice<State> | undefined
  /** The full price of what stands on a plot. */
  readonly value: (state: State, plot: P) => Money
  /** What selling it all brings. Each sale rounds its half down, so this may be under half of `value`. */
  readonly resale: (state: State, plot: P) => Money
}

/** How a title's plots are mortgaged and built on. */
export interface Estate<State, P extends Plot = Plot> {
  readonly plots: (state: State) => readonly P[]
  /** Whether buildings leave an unmortgaged plot free to be mortgaged. */
  readonly mayMortgage: (state: State, plot: P) => boolean
  readonly redemptionPrice: (plot: P, state: State) => Money
  readonly buildings: Buildings<State, P>
}

export function mortgageValue(plot: Plot): Money {
  return halfDown(plot.price)
}

export function plotsOf<State extends DeedState, P extends Plot>(
  estate: Estate<State, P>,
  state: State,
  seat: Seat,
): P[] {
  return ownedBy(state, estate.plots(state), seat)
}

export function mortgageOf<State extends DeedState, P extends Plot>(
  estate: Estate<State, P>,
  state: State,
  seat: Seat,
  plot: P,
): PlotChoice<State> | undefined {
  const { index: cell } = plot
  if (deedAt(state, cell).mortgaged || !estate.mayMortgage(state, plot)) return undefined
  const sum = mortgageValue(plot)
  return {
    kind: 'mortgage',
    target: cellTarget(cell),
    cell,
    cashDelta: sum,
    flow: 'aside',
    label: (say) => ({
      ru: `Заложить ${say.cell(cell)} за ${say.money(sum)}`,
      en: `Mortgage ${say.cell(cell)} for ${say.money(sum)}`,
    }),
    perform(context: RuleContext<DeedState>) {
      context.emit(mortgaged, { seat, cell })
      pay(context, BANK, seat, sum, 'mortgage')
    },
  }
}

function redemptionOf<State extends DeedState, P extends Plot>(
  estate: Estate<State, P>,
  state: State,
  seat: Seat,
  plot: P,
): PlotChoice<State> | undefined {
  const { index: cell } = plot
  if (!deedAt(state, cell).mortgaged) return undefined
  const price = estate.redemptionPrice(plot, state)
  if (cashOf(state, seat) < price) return undefined
  return {
    kind: 'redeem',
    target: cellTarget(cell),
    cell,
    cashDelta: -price,
    flow: 'aside',
    label: (say) => ({
      ru: `Выкупить ${say.cell(cell)} за ${say.money(price)}`,
      en: `Redeem ${say.cell(cell)} for ${say.money(price)}`,
    }),
    perform(context: RuleContext<DeedState>) {
      pay(context, seat, BANK, price, 'redemption')
      context.emit(redeemed, { seat, cell })
    },
  }
}

/** Which actions a player may take on their plots. Each level includes the ones before it. */
export type DeedRights = 'raise' | 'redeem' | 'build'

export function estateChoices<State extends DeedState, P extends Plot>(
  estate: Estate<State, P>,
  state: State,
  seat: Seat,
  upTo: DeedRights,
): PlotChoice<State>[] {
  const choices: PlotChoice<State>[] = []
  const list = (choice: PlotChoice<State> | undefined): unknown => choice && choices.push(choice)
  for (const plot of plotsOf(estate, state, seat)) {
    if (upTo === 'build') list(estate.buildings.next(state, seat, plot))
    if (upTo !== 'raise') list(redemptionOf(estate, state, seat, plot))
    list(estate.buildings.sale(state, seat, plot))
    list(mortgageOf(estate, state, seat, plot))
  }
  return choices
}

/** A plot at its price, or half of it if mortgaged, and its buildings at theirs. */
export function plotValue<State extends DeedState, P extends Plot>(
  estate: Estate<State, P>,
  state: State,
  plot: P,
): Money {
  const land = deedAt(state, plot.index).mortgaged ? mortgageValue(plot) : plot.price
  return land + estate.buildings.value(state, plot)
}

export function estateValue<State extends DeedState, P extends Plot>(
  estate: Estate<State, P>,
  state: State,
  seat: Seat,
): Money {
  return plotsOf(estate, state, seat).reduce((sum, plot) => sum + plotValue(estate, state, plot), 0)
}
