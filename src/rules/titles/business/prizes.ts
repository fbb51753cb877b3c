import type { CellIndex, Money, Seat } from '../../engine/state.js'
import { stockOf } from '../../mechanics/buildings/ladder.js'
import { cheapestFirst, deedAt, inCompleteGroup, ownedBy } from '../../mechanics/deeds/deeds.js'
import { BANK, pay } from '../../mechanics/money.js'
import { advanceToNearest, positionOf } from '../../mechanics/track.js'
import type { BusinessPlot } from './board.js'
import { displaceBranches } from './buildings.js'
import { buildingWon, lotteryPrizeLost, patentWon } from './estate-events.js'
import { branchesOn, ENTERPRISE, hasEnterprise, roomOn } from './ladder.js'
import { allPlots, type BusinessContext, type BusinessState, editionOf } from './state.js'
import { track } from './track.js'

/** A player's monopoly plots that have no enterprise, dearest first. */
function sitesOf(state: BusinessState, seat: Seat): BusinessPlot[] {
  return ownedBy(state, allPlots(state), seat)
    .filter((plot) => inCompleteGroup(state, plot) && !hasEnterprise(state, plot.index))
    .sort((a, b) => cheapestFirst(b, a))
}

export function winBranches(context: BusinessContext, seat: Seat, branches: number): void {
  const { state } = context
  for (let placed = 0; placed < branches; placed++) {
    const site = sitesOf(state, seat).find(({ index }) => roomOn(state, index) > 0)
    if (!site || stockOf(editionOf(state).ladder, state, 'branch') === 0)
      return context.emit(lotteryPrizeLost, { seat })
    context.emit(buildingWon, { seat, cell: site.index, level: branchesOn(state, site.index) + 1 })
  }
}

export function winEnterprise(context: BusinessContext, seat: Seat): void {
  const { state } = context
  const [site] = sitesOf(state, seat).sort((a, b) => branchesOn(state, b.index) - branchesOn(state, a.index))
  if (!site || stockOf(editionOf(state).ladder, state, 'enterprise') === 0)
    return context.emit(lotteryPrizeLost, { seat })
  const branches = branchesOn(state, site.index)
  context.emit(buildingWon, { seat, cell: site.index, level: ENTERPRISE })
  displaceBranches(context, seat, site, branches)
}

function nearestFreePlot(state: BusinessState, seat: Seat): CellIndex | undefined {
  const free = allPlots(state)
    .map(({ index }) => index)
    .filter((cell) => deedAt(state, cell).owner === null)
  return free.find((cell) => cell > positionOf(state, seat)) ?? free[0]
}

export function winPatent(context: BusinessContext, seat: Seat): void {
  const cell = nearestFreePlot(context.state, seat)
  if (cell === undefined) context.emit(lotteryPrizeLost, { seat })
  else context.emit(patentWon, { seat, cell })
}

export function moveToFreePlot(context: BusinessContext, seat: Seat, consolation: Money): void {
  const cell = nearestFreePlot(context.state, seat)
  if (cell === undefined) return pay(context, BANK, seat, consolation, 'card')
  advanceToNearest(context, track, seat, (each) => each === cell)
  // The landing is a later step, so it finds the plot already the player's own.
  context.emit(patentWon, { seat, cell })
}
