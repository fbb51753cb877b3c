import type { CellIndex, Money, Seat } from '../../engine/state.js'
import type { QuestionStep, Choice, RuleContext } from '../../engine/rule-context.js'
import { type Charge, charge } from '../debt/debt.js'
import { BANK, cashOf, pay } from '../money.js'
import { deedAt, type DeedState, type Plot, plotAt } from './deeds.js'
import { bought, declined } from './events.js'

/** The player may buy the unowned plot that they landed on. */
export interface Purchase {
  readonly step: 'purchase'
  readonly seat: Seat
  readonly cell: CellIndex
}

export interface PurchaseRules<State, Step> {
  readonly plots: (state: State) => readonly Plot[]
  /** What the player may do while deciding, such as raising the price. */
  readonly asides: (state: State, seat: Seat) => readonly Choice<State, Step>[]
  readonly afterBuying?: (context: RuleContext<State, Step>, seat: Seat, plot: Plot) => void
  readonly afterDeclining?: (context: RuleContext<State, Step>, seat: Seat, plot: Plot) => void
}

/** Offers an unowned plot, or charges the rent of a rival's unmortgaged one. `rent` is asked only if it is due. */
export function landOnPlot(
  context: RuleContext<DeedState, Purchase | Charge>,
  seat: Seat,
  plot: Plot,
  rent: () => Money,
): void {
  const { owner, mortgaged } = deedAt(context.state, plot.index)
  if (owner === null) context.next({ step: 'purchase', seat, cell: plot.index })
  else if (owner !== seat && !mortgaged) charge(context, seat, { to: owner, amount: rent(), reason: 'rent' })
}

export function buy(context: RuleContext<DeedState>, seat: Seat, cell: CellIndex, price: Money): void {
  pay(context, seat, BANK, price, 'purchase')
  context.emit(bought, { seat, cell, price })
}

export function purchaseStep<State extends DeedState, Step>(
  rules: PurchaseRules<State, Step>,
): QuestionStep<State, Step, Purchase> {
  function decline(context: RuleContext<State, Step>, { seat, cell }: Purchase): void {
    context.emit(declined, { seat, cell })
    rules.afterDeclining?.(context, seat, plotAt(rules.plots(context.state), cell))
  }

  return {
    ask(state, purchase) {
      const { seat, cell } = purchase
      const plot = plotAt(rules.plots(state), cell)
      const { price } = plot
      const affordable = cashOf(state, seat) >= price
      const asides = rules.asides(state, seat)
      if (!affordable && asides.length === 0) return []

      const buying: Choice<State, Step> = {
        kind: 'buy',
        cell,
        cashDelta: -price,
        label: (say) => ({ ru: `Купить за ${say.money(price)}`, en: `Buy for ${say.money(price)}` }),
        perform(context) {
          buy(context, seat, cell, price)
          rules.afterBuying?.(context, seat, plot)
        },
      }
      const declining: Choice<State, Step> = {
        kind: 'decline',
        cell,
        isDefault: true,
        label: () => ({ ru: 'Не покупать', en: 'Do not buy' }),
        perform: (context) => decline(context, purchase),
      }
      return [
        {
          seat,
          kind: 'purchase',
          cell,
          sum: price,
          prompt: (say) => ({
            ru: `Купить ${say.cell(cell)} за ${say.money(price)}?`,
            en: `Buy ${say.cell(cell)} for ${say.money(price)}?`,
          }),
          actions: [...(affordable ? [buying] : []), declining, ...asides],
        },
      ]
    },
    // Declining is the only choice, so the player is not asked.
    otherwise: decline,
  }
}
