import { type Money, playerAt, type Seat } from '../../engine/state.js'
import { place } from '../../mechanics/track.js'
import { OUTER_START } from './data/board.js'
import type { Possession } from './data/sums.js'
import { movedUp } from './events/career.js'
import { cashflowOf, owedOn, sumOf } from './sheet.js'
import { editionOf, type RatRaceContext, type RatRacePlayer, type RatRaceState } from './state.js'

export const NEEDS = [
  'car',
  'flat',
  'noCredit',
  'noDebt',
  'noJob',
  'cashflow',
  'cash',
  'outerRing',
  'cottage',
  'yacht',
  'plane',
  'whim',
] as const

/** A condition that is not met, and by how much if it is a matter of money. */
export interface UnmetCondition {
  need: (typeof NEEDS)[number]
  sum: Money | null
}

function unless(met: boolean, need: UnmetCondition['need']): UnmetCondition[] {
  return met ? [] : [{ need, sum: null }]
}

function shortBy(sum: Money, need: UnmetCondition['need']): UnmetCondition[] {
  return sum > 0 ? [{ need, sum }] : []
}

/** Those of these that the player has too few of. */
function missing(
  state: RatRaceState,
  { assets, whims }: RatRacePlayer,
  kinds: readonly Possession[],
): UnmetCondition[] {
  const { needed } = editionOf(state)
  return kinds.flatMap((kind) => {
    const owned = kind === 'whim' ? whims : assets.filter((asset) => asset.kind === kind)
    return unless(owned.length >= needed[kind], kind)
  })
}

export function isRich({ position }: RatRacePlayer): boolean {
  return position >= OUTER_START
}

export function lacksToMoveUp(state: RatRaceState, player: RatRacePlayer): UnmetCondition[] {
  if (isRich(player)) return []
  const { cashflowToExceed, cashToMoveUp } = editionOf(state)
  return [
    ...missing(state, player, ['car', 'flat']),
    ...shortBy(sumOf(player.assets, owedOn), 'noCredit'),
    ...shortBy(player.debt, 'noDebt'),
    ...unless(!player.employed, 'noJob'),
    ...shortBy(cashflowToExceed + 1 - cashflowOf(state, player), 'cashflow'),
    ...shortBy(cashToMoveUp - player.cash, 'cash'),
  ]
}

export function lacksToWin(state: RatRaceState, player: RatRacePlayer): UnmetCondition[] {
  const ring = unless(isRich(player), 'outerRing')
  if (state.options.victory === 'outerRing') return ring
  return [...ring, ...missing(state, player, ['cottage', 'yacht', 'plane', 'whim'])]
}

/** This runs twice a turn, so it checks cash first, which rules out nearly everyone. */
export function qualifies(state: RatRaceState, player: RatRacePlayer): boolean {
  return (
    player.cash >= editionOf(state).cashToMoveUp &&
    !isRich(player) &&
    lacksToMoveUp(state, player).length === 0
  )
}

export function winIfDue(context: RatRaceContext, seat: Seat): void {
  const { state } = context
  if (lacksToWin(state, playerAt(state, seat)).length === 0) context.win(seat)
}

export function moveUpIfDue(context: RatRaceContext, seat: Seat): void {
  if (!qualifies(context.state, playerAt(context.state, seat))) return
  context.emit(movedUp, { seat })
  place(context, seat, OUTER_START)
  winIfDue(context, seat)
}
