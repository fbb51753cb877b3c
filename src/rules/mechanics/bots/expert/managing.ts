import type { Action } from '../../../engine/action.js'
import type { ExpertMemory } from '../../../engine/expert.js'
import { listed } from '../../../engine/observation.js'
import { type Analysis, type Plan, followedBy } from './analysis.js'
import type { Group } from './board.js'

type Done = Pick<NonNullable<ExpertMemory['turn']>, 'mortgaged' | 'built'>

/** Each stage of developing a whole group: redeeming it, and then one building after another. */
function developing(analysis: Analysis, { lots, steps }: Group, done: Done): Plan[] {
  const { seat, board, forecast, modifiers } = analysis
  const plans: Plan[] = []
  let plan: Plan | undefined = { position: analysis.position }
  for (const lot of lots.filter(({ cell }) => analysis.position.deed(cell).mortgaged)) {
    plan = done.mortgaged.includes(lot.cell) ? undefined : analysis.funding(plan, lot.redemption)
    if (!plan) return plans
    plans.push((plan = followedBy(plan, plan.position.redeeming(seat, lot), 'redeem', lot.cell)))
  }
  if (modifiers.mayBuild?.(seat) === false) return plans

  const built = [...done.built]
  let [branches = 0, enterprises = 0] = forecast.stock
  for (const { lot, level } of steps) {
    if (plan.position.deed(lot.cell).level >= level) continue
    if (board.building?.isOneATurn && built.includes(lot.cell)) {
      if (lots.some(({ cell }) => !built.includes(cell) && plan?.position.deed(cell).level === level - 1))
        continue
      break
    }
    if ((level <= board.branchLevels ? branches-- : enterprises--) <= 0) break
    plan = analysis.funding(plan, lot.buildingPrice)
    if (!plan) break
    built.push(lot.cell)
    plans.push((plan = followedBy(plan, plan.position.building(seat, lot), 'build', lot.cell)))
  }
  return plans
}

/** Raising more and more cash, which pays before auctions and where the title rewards it. */
function hoarding(analysis: Analysis): Plan[] {
  const { seat, board, forecast, position, rivals, modifiers } = analysis
  const next = forecast.periods[0]
  const mayFindBargain =
    board.auction &&
    next &&
    next.allFinds > 0 &&
    rivals.every((rival) => position.cashOf(rival) < 1.5 * next.findPrice)
  if (!mayFindBargain && !modifiers.bonus) return []
  const bonusIn = (each: Plan): number =>
    modifiers.bonus?.(seat, each.position.cashOf(seat), forecast.turnsLeft[seat] ?? 0) ?? 0
  let plan: Plan = { position }
  return analysis.spareLots.flatMap((lot) => {
    const before = plan
    plan = analysis.raising(before, lot)
    return mayFindBargain || bonusIn(plan) > bonusIn(before) ? [plan] : []
  })
}

/**
 * The best thing to do with property before a roll, if anything is better than nothing. No building is sold, and
 * nothing is redeemed in the round in which it was mortgaged, so a turn always comes to an end.
 */
export function manage(analysis: Analysis, done: Done): Action | undefined {
  const { seat, board, position, decision } = analysis
  const idle: Plan = { position }
  const redemptions = decision.actions
    .filter(({ kind, cell = -1 }) => kind === 'redeem' && !done.mortgaged.includes(cell))
    .map(({ cell }) => followedBy(idle, position.redeeming(seat, analysis.lot(cell)), 'redeem', cell))
  const developments = board.groups
    .filter(({ lots: [lot], takesBuildings }) => takesBuildings && lot && position.ownsGroup(lot, seat))
    .flatMap((group) => developing(analysis, group, done))
  const plans = [...redemptions, ...developments, ...hoarding(analysis)].filter(
    ({ first }) => first && listed(decision, first.kind, first.target),
  )
  return analysis.best([idle, ...plans])?.first
}
