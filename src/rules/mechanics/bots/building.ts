import { type Action, actionFor } from '../../engine/action.js'
import { flag, key, list, record, type Values, whole } from '../../engine/fields.js'
import { defineObjection, type Objection } from '../../engine/objection.js'
import type { Money } from '../../engine/state.js'
import type { Plot } from '../deeds/deeds.js'
import { bestOf } from './answers.js'
import type { Portfolio } from './portfolio.js'

const MAX_GROUPS = 100

const groupLevel = record('GroupLevel', 'How far to build up the cells of a group.', {
  group: key('The group, as on the board.').max(20),
  level: whole('The highest `Deed.level` to reach on each of its cells; 0 builds nothing.').min(0),
})

/** The limits of every title in which players build. */
export const buildingLimitFields = {
  buildUpTo: list(
    groupLevel,
    'Groups to build on before a roll, within the reserve. Earlier ones come first, and none of them stops the orders.',
  )
    .max(MAX_GROUPS)
    .default([]),
  stopForBuilding: flag(
    'Whether to ask the player before a roll if they could build on another group within the reserve.',
  ).default(true),
}

export type BuildingLimits = Values<typeof buildingLimitFields>

/** The level that the limits set for a plot's group, if they name it. */
export function levelLimit({ buildUpTo = [] }: Partial<BuildingLimits>, plot: Plot): number | undefined {
  return buildUpTo.find(({ group }) => group === plot.group)?.level
}

/** A plot has a rent for each level, from the empty one. */
export function topLevel({ buildingPrice, rents }: Plot): number {
  return buildingPrice === undefined ? 0 : rents.length - 1
}

/** The next step towards `buildUpTo`: a redemption that frees a group for building, or a building. */
export function buildAsOrdered(
  portfolio: Portfolio,
  limits: Partial<BuildingLimits>,
  reserve: Money,
): Action | undefined {
  const { buildUpTo = [] } = limits
  if (buildUpTo.length === 0) return undefined
  const steps = [...portfolio.affordable('redeem', reserve), ...portfolio.affordable('build', reserve)]
    .map((action) => ({ action, plot: portfolio.plot(action.cell) }))
    .filter(({ plot }) => portfolio.completes(plot, portfolio.seat))
    .filter(({ plot }) => portfolio.deed(plot.index).level < (levelLimit(limits, plot) ?? 0))
  const first = buildUpTo.find(({ group }) => steps.some(({ plot }) => plot.group === group))
  // The lowest plot of the group goes first, and among equals the last on the board, which earns most.
  const best = bestOf(
    steps.filter(({ plot }) => plot.group === first?.group).reverse(),
    ({ plot }) => -portfolio.deed(plot.index).level,
  )
  return best && actionFor(best.action)
}

/** Whether the player must be asked about a building on a group that `buildUpTo` does not name. */
export function stopsForBuilding(
  portfolio: Portfolio,
  limits: Partial<BuildingLimits>,
  reserve: Money,
): boolean {
  return (
    limits.stopForBuilding !== false &&
    portfolio
      .affordable('build', reserve)
      .some(({ cell }) => levelLimit(limits, portfolio.plot(cell)) === undefined)
  )
}

const groupNotBuildable = defineObjection(
  'GROUP_NOT_BUILDABLE',
  ({ group }: { group: string }) => ({
    en: `The limits name the group “${group}” for building, but nothing can be built on it.`,
    ru: `В лимитах для застройки названа группа «${group}», но строить на ней нельзя.`,
  }),
  'limits',
)

const levelTooHigh = defineObjection(
  'BUILDING_LEVEL_TOO_HIGH',
  ({ group, max }: { group: string; max: number }) => ({
    en: `The group “${group}” cannot be built up beyond level ${max}.`,
    ru: `Группу «${group}» нельзя застроить выше уровня ${max}.`,
  }),
  'limits',
)

export function objectionToLevels(
  { buildUpTo = [] }: Partial<BuildingLimits>,
  plots: readonly Plot[],
): Objection | null {
  for (const { group, level } of buildUpTo) {
    const max = Math.max(0, ...plots.filter((plot) => plot.group === group).map(topLevel))
    if (max === 0) return groupNotBuildable({ group })
    if (level > max) return levelTooHigh({ group, max })
  }
  return null
}
