import { defineObjection, type Objection } from '../../engine/objection.js'
import type { PlotErrandKind } from '../../engine/observation.js'
import type { Plot } from '../deeds/deeds.js'
import { topLevel } from './building.js'
import type { Portfolio } from './portfolio.js'

/* Why the rules do not list a queued building, mortgage or redemption. Each text follows one that names the cell. */

const notOwned = defineObjection('CELL_NOT_OWNED', () => ({
  en: 'You do not own it.',
  ru: 'Клетка вам не принадлежит.',
}))

const groupIncomplete = defineObjection('GROUP_INCOMPLETE', () => ({
  en: 'You do not own its whole group.',
  ru: 'Вам принадлежит не вся её группа.',
}))

const groupMortgaged = defineObjection('GROUP_MORTGAGED', () => ({
  en: 'A cell of its group is mortgaged.',
  ru: 'В её группе есть заложенная клетка.',
}))

const fullyBuilt = defineObjection('CELL_FULLY_BUILT', () => ({
  en: 'It is fully built up.',
  ru: 'Она застроена полностью.',
}))

const uneven = defineObjection('BUILDING_UNEVEN', () => ({
  en: 'The other cells of its group must be built up to its level first.',
  ru: 'Сначала нужно застроить до её уровня остальные клетки группы.',
}))

export const noBuildingAvailable = defineObjection('NO_BUILDING_AVAILABLE', () => ({
  en: 'The bank has no such building left, or the rules allow no more there in one turn.',
  ru: 'В банке нет нужной постройки, или правила не дают строить там ещё раз за ход.',
}))

const cashLacking = defineObjection('CASH_LACKING', () => ({
  en: 'You do not have enough cash.',
  ru: 'Вам не хватает наличных.',
}))

const alreadyMortgaged = defineObjection('CELL_ALREADY_MORTGAGED', () => ({
  en: 'It is mortgaged already.',
  ru: 'Она уже заложена.',
}))

const notMortgaged = defineObjection('CELL_NOT_MORTGAGED', () => ({
  en: 'It is not mortgaged.',
  ru: 'Она не заложена.',
}))

const buildingsInTheWay = defineObjection('BUILDINGS_IN_THE_WAY', () => ({
  en: 'Buildings must be sold first.',
  ru: 'Сначала нужно продать постройки.',
}))

/** What a title's own building rules have against one more building on a plot of a complete group. */
type BuildingObstacle = (portfolio: Portfolio, plot: Plot) => Objection | null

const unevenBuilding: BuildingObstacle = (portfolio, { index, siblings }) =>
  siblings.some((cell) => portfolio.deed(cell).level < portfolio.deed(index).level) ? uneven({}) : null

/** Explains an action that is not listed. It decides nothing: the list of legal actions does that. */
export function obstacleTo(
  kind: PlotErrandKind,
  portfolio: Portfolio,
  plot: Plot,
  ownObstacle: BuildingObstacle = unevenBuilding,
): Objection {
  const { owner, mortgaged, level } = portfolio.deed(plot.index)
  if (owner !== portfolio.seat) return notOwned({})
  if (kind === 'mortgage') return mortgaged ? alreadyMortgaged({}) : buildingsInTheWay({})
  if (kind === 'redeem') return mortgaged ? cashLacking({}) : notMortgaged({})

  if (!portfolio.completes(plot, owner)) return groupIncomplete({})
  if (plot.siblings.some((cell) => portfolio.deed(cell).mortgaged)) return groupMortgaged({})
  if (level >= topLevel(plot)) return fullyBuilt({})
  const isShort = portfolio.cash < (plot.buildingPrice ?? 0)
  return ownObstacle(portfolio, plot) ?? (isShort ? cashLacking({}) : noBuildingAvailable({}))
}
