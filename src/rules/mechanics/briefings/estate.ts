import type { Briefing, Situation } from '../../engine/briefing.js'
import { preview } from '../../engine/preview.js'
import { required } from '../../engine/state.js'
import type { Pair } from '../../engine/wording.js'
import type { Stage } from '../debt/settling.js'
import { cheapestFirst, deedAt, type DeedState, inCompleteGroup, type Plot, plotAt } from '../deeds/deeds.js'
import type { Estate } from '../deeds/estate.js'
import { mortgaging, outsideCompleteGroups, sellingBuildings } from '../deeds/liquidation.js'
import type { PropertyTerms } from './plots.js'

function mortgageWarnings<State extends DeedState, P extends Plot>(
  estate: Estate<State, P>,
  { state, say }: Situation<State>,
  plot: P,
): Pair[] {
  const price = say.money(estate.redemptionPrice(plot, state))
  const warnings: Pair[] = [
    [
      `В залоге клетка не приносит дохода, а выкуп стоит ${price}.`,
      `It earns nothing while mortgaged, and costs ${price} to redeem.`,
    ],
  ]
  if (plot.buildingPrice !== undefined && inCompleteGroup(state, plot)) {
    warnings.push(['До выкупа в этой группе нельзя строить.', 'Until then you cannot build in its group.'])
  }
  return warnings
}

function saleWarnings<State extends DeedState, P extends Plot>(
  terms: PropertyTerms<State>,
  estate: Estate<State, P>,
  { state, seat, say }: Situation<State>,
  plot: P,
): Pair[] {
  const after = preview(state, required(estate.buildings.sale(state, seat, plot), 'sale').perform)
  const [from, to] = [say.money(terms.rentOf(state, plot)), say.money(terms.rentOf(after, plot))]
  const left = say.term(`level.${deedAt(after, plot.index).level}`)
  return [
    [
      `Вернётся лишь половина вложенного. После продажи там ${left}, и доход с клетки падает с ${from} до ${to}.`,
      `You get back only half the cost. It leaves ${left}, and the cell earns ${to} instead of ${from}.`,
    ],
  ]
}

/** What mortgaging a plot or selling a building costs, in any decision that allows them. */
export function estateWarnings<State extends DeedState, P extends Plot>(
  terms: PropertyTerms<State>,
  estate: Estate<State, P>,
): Pick<Briefing<State>, 'warnings'> {
  return {
    warnings(situation, { kind, cell }) {
      if (cell === undefined || (kind !== 'mortgage' && kind !== 'sellBuilding')) return []
      const plot = plotAt(estate.plots(situation.state), cell)
      return kind === 'mortgage'
        ? mortgageWarnings(estate, situation, plot)
        : saleWarnings(terms, estate, situation, plot)
    },
  }
}

/** How the price of a purchase could be raised: by mortgages if they are enough, and by buildings if not. */
export function estateStages<State extends DeedState, P extends Plot>(
  estate: Estate<State, P>,
): Stage<State>[] {
  const mortgages = mortgaging(estate)
  const buildings = sellingBuildings(estate, (_state, a, b) => cheapestFirst(a, b))
  return [mortgaging(estate, outsideCompleteGroups), (...need) => mortgages(...need) ?? buildings(...need)]
}
