import { type Action, actionFor } from '../../engine/action.js'
import { safeDefault } from '../../engine/decision.js'
import { flag, key, list, money, record, type Values, whole } from '../../engine/fields.js'
import { defineObjection, type Objection } from '../../engine/objection.js'
import { ifListed } from '../../engine/observation.js'
import type { Money } from '../../engine/state.js'
import type { Plot } from '../deeds/deeds.js'
import { buildAsOrdered, type BuildingLimits, objectionToLevels, stopsForBuilding } from './building.js'
import type { Portfolio } from './portfolio.js'

const MAX_ENTRIES = 100

const cellCeiling = record('CellCeiling', 'The most to pay for one cell.', {
  cell: whole('The cell.'),
  ceiling: money('The most to pay; 0 never buys it.').min(0),
})

const groupCeiling = record('GroupCeiling', 'The most to pay for any cell of a group.', {
  group: key('The group, as on the board.').max(20),
  ceiling: money('The most to pay for each; 0 never buys them.').min(0),
})

/** The limits that every property game has. A title adds its own to them. */
export const propertyLimitFields = {
  reserve: money('Cash that is never spent by choice. Null keeps the usual reserve of the title.')
    .min(0)
    .nullable()
    .default(null),
  pricePercent: whole('The most to pay for a cell with no ceiling of its own, in percent of its price.')
    .min(0)
    .max(1_000)
    .default(100),
  groups: list(groupCeiling, 'Ceilings for groups. They override `pricePercent`.')
    .max(MAX_ENTRIES)
    .default([]),
  cells: list(cellCeiling, 'Ceilings for single cells. They override those of groups.')
    .max(MAX_ENTRIES)
    .default([]),
  askAbout: list(whole('A cell.'), 'Cells whose purchase and auction are left to the player.')
    .max(MAX_ENTRIES)
    .default([]),
  raiseCash: flag('Whether debts are settled by selling and mortgaging in the usual order.').default(true),
}

export type PropertyLimits = Values<typeof propertyLimitFields> & Partial<BuildingLimits>

/** The ceiling that the player has set for a cell or for its group. */
export function namedCeiling(limits: PropertyLimits, { index, group }: Plot): Money | undefined {
  const named =
    limits.cells.find(({ cell }) => cell === index) ?? limits.groups.find((each) => each.group === group)
  return named?.ceiling
}

/** The most to pay for a plot that the bank sells at `price`. */
export function ceilingFor(limits: PropertyLimits, plot: Plot, price: Money = plot.price): Money {
  return namedCeiling(limits, plot) ?? Math.floor((price * limits.pricePercent) / 100)
}

/** The most that the ceiling and the reserve together allow for a plot. */
export function mostToPay(portfolio: Portfolio, limits: PropertyLimits, plot: Plot, reserve: Money): Money {
  return Math.min(ceilingFor(limits, plot), portfolio.cash - reserve)
}

const cellNotForSale = defineObjection(
  'CELL_NOT_FOR_SALE',
  ({ cell }: { cell: number }, say) => {
    const name = say.hasCell(cell) ? say.cell(cell) : String(cell)
    return {
      en: `The limits name the cell ${name}, which cannot be bought in this game.`,
      ru: `В лимитах названа клетка ${name}, которую в этой партии нельзя купить.`,
    }
  },
  'limits',
)

const noSuchGroup = defineObjection(
  'NO_SUCH_GROUP',
  ({ group }: { group: string }) => ({
    en: `The limits name the group “${group}”, which this game does not have.`,
    ru: `В лимитах названа группа «${group}», которой в этой партии нет.`,
  }),
  'limits',
)

export function objectionToLimits(limits: PropertyLimits, plots: readonly Plot[]): Objection | null {
  const cells = [...limits.askAbout, ...limits.cells.map(({ cell }) => cell)]
  const cell = cells.find((each) => !plots.some(({ index }) => index === each))
  if (cell !== undefined) return cellNotForSale({ cell })
  const unknown = [...limits.groups, ...(limits.buildUpTo ?? [])].find(
    ({ group }) => !plots.some((plot) => plot.group === group),
  )
  return unknown ? noSuchGroup({ group: unknown.group }) : objectionToLevels(limits, plots)
}

/** Buys, bids, builds, redeems, raises cash and rolls. Trades and a title's own decisions get no answer. */
export function withinPropertyLimits(
  portfolio: Portfolio,
  limits: PropertyLimits,
  reserve: Money,
): Action | undefined {
  const { decision } = portfolio.observation
  switch (decision.kind) {
    case 'turn': {
      const building = buildAsOrdered(portfolio, limits, reserve)
      if (building) return building
      if (stopsForBuilding(portfolio, limits, reserve)) return undefined
      const redemption = portfolio.affordable('redeem', reserve).at(-1)
      return redemption ? actionFor(redemption) : safeDefault(decision)
    }
    case 'purchase':
    case 'auction': {
      const plot = portfolio.onSale
      if (limits.askAbout.includes(plot.index)) return undefined
      const most = mostToPay(portfolio, limits, plot, reserve)
      if (decision.kind === 'auction') return portfolio.bidUpTo(most)
      return (plot.price <= most ? ifListed(decision, 'buy') : undefined) ?? safeDefault(decision)
    }
    case 'debt':
      return limits.raiseCash ? safeDefault(decision) : undefined
    default:
      return undefined
  }
}
