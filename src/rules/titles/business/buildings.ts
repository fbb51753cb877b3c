import type { Money, Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import { buildChoice, sellBuildingChoice } from '../../mechanics/buildings/choices.js'
import { stockOf } from '../../mechanics/buildings/ladder.js'
import { deedAt, inCompleteGroup } from '../../mechanics/deeds/deeds.js'
import type { Buildings, PlotChoice } from '../../mechanics/deeds/estate.js'
import { BANK, cashOf, halfDown, pay } from '../../mechanics/money.js'
import type { BusinessPlot } from './board.js'
import { dollarsOf } from './dollars.js'
import { branchesDisplaced } from './estate-events.js'
import { branchesOn, ENTERPRISE, hasEnterprise, MAX_BRANCHES, roomOn } from './ladder.js'
import { inForce } from './measures.js'
import { type BusinessState, editionOf } from './state.js'
import { DOLLARS } from './sums.js'

type LevelChange = PlotChoice<BusinessState> | undefined

/** What the bank pays for those of a plot's branches that the rest of its monopoly has no room for. */
function surplusRefund(state: BusinessState, plot: BusinessPlot, branches: number): Money {
  const room = plot.siblings.reduce((sum, cell) => sum + (cell === plot.index ? 0 : roomOn(state, cell)), 0)
  return Math.max(0, branches - room) * halfDown(plot.buildingPrice)
}

/** Moves the branches that a new enterprise has replaced to the monopoly's other plots, in board order. */
export function displaceBranches(
  context: RuleContext<BusinessState>,
  seat: Seat,
  plot: BusinessPlot,
  branches: number,
): void {
  const { state } = context
  const refund = surplusRefund(state, plot, branches)
  let homeless = branches
  for (const cell of plot.siblings) {
    const moving = Math.min(homeless, roomOn(state, cell))
    if (moving === 0) continue
    context.emit(branchesDisplaced, { seat, cell, level: branchesOn(state, cell) + moving, from: plot.index })
    homeless -= moving
  }
  pay(context, BANK, seat, refund, 'surplusBranches')
}

function nextBranch(
  state: BusinessState,
  seat: Seat,
  { index: cell, buildingPrice: sum }: BusinessPlot,
): LevelChange {
  if (cashOf(state, seat) < sum || stockOf(editionOf(state).ladder, state, 'branch') === 0) return undefined
  return buildChoice({ seat, cell, piece: 'branch', level: branchesOn(state, cell) + 1, sum })
}

function nextEnterprise(state: BusinessState, seat: Seat, plot: BusinessPlot): LevelChange {
  const { index: cell, enterprisePrice: sum } = plot
  if (dollarsOf(state, seat) < sum || stockOf(editionOf(state).ladder, state, 'enterprise') === 0)
    return undefined
  const purchase = buildChoice({ seat, cell, piece: 'enterprise', level: ENTERPRISE, sum, currency: DOLLARS })
  return {
    ...purchase,
    cashDelta: surplusRefund(state, plot, MAX_BRANCHES),
    perform(context) {
      purchase.perform(context)
      displaceBranches(context, seat, plot, MAX_BRANCHES)
    },
  }
}

/** Building as uneven as the owner likes: branches for roubles, and enterprises for dollars. */
export const buildings: Buildings<BusinessState, BusinessPlot> = {
  next(state, seat, plot) {
    if (!inCompleteGroup(state, plot) || hasEnterprise(state, plot.index)) return undefined
    if (inForce(state, seat, 'buildingBan')) return undefined
    return roomOn(state, plot.index) > 0 ? nextBranch(state, seat, plot) : nextEnterprise(state, seat, plot)
  },

  sale(state, seat, { index: cell, buildingPrice, enterprisePrice }) {
    const { level } = deedAt(state, cell)
    if (level === 0) return undefined
    return sellBuildingChoice(
      level === ENTERPRISE
        ? { seat, cell, piece: 'enterprise', level: 0, sum: halfDown(enterprisePrice), currency: DOLLARS }
        : { seat, cell, piece: 'branch', level: level - 1, sum: halfDown(buildingPrice) },
    )
  },

  value: (state, { index, buildingPrice, enterprisePrice }) =>
    hasEnterprise(state, index)
      ? editionOf(state).dollarRate * enterprisePrice
      : buildingPrice * branchesOn(state, index),

  resale: (state, { index, buildingPrice, enterprisePrice }) =>
    hasEnterprise(state, index)
      ? editionOf(state).dollarRate * halfDown(enterprisePrice)
      : halfDown(buildingPrice) * branchesOn(state, index),
}
