import { type Money, playerAt, type Seat } from '../../engine/state.js'
import { place } from '../../mechanics/track.js'
import { OUTER_START } from './data/board.js'
import { movedUp } from './events/career.js'
import { cashflowOf, owedOn, owns, sumOf } from './sheet.js'
import type { RatRacePlayer, RatRaceContext } from './state.js'

export const CASH_TO_MOVE_UP = 3_000_000
export const CASHFLOW_TO_EXCEED = 50_000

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

export function isRich({ position }: RatRacePlayer): boolean {
  return position >= OUTER_START
}

export function lacksToMoveUp(player: RatRacePlayer): UnmetCondition[] {
  if (isRich(player)) return []
  return [
    ...unless(owns(player, 'car'), 'car'),
    ...unless(owns(player, 'flat'), 'flat'),
    ...shortBy(sumOf(player.assets, owedOn), 'noCredit'),
    ...shortBy(player.debt, 'noDebt'),
    ...unless(!player.employed, 'noJob'),
    ...shortBy(CASHFLOW_TO_EXCEED + 1 - cashflowOf(player), 'cashflow'),
    ...shortBy(CASH_TO_MOVE_UP - player.cash, 'cash'),
  ]
}

export function lacksToWin(player: RatRacePlayer, victory: 'full' | 'outerRing'): UnmetCondition[] {
  const ring = unless(isRich(player), 'outerRing')
  if (victory === 'outerRing') return ring
  const luxuries = (['cottage', 'yacht', 'plane'] as const).flatMap((kind) =>
    unless(owns(player, kind), kind),
  )
  return [...ring, ...luxuries, ...unless(player.whims.length > 0, 'whim')]
}

/** This runs twice a turn, so it checks cash first, which rules out nearly everyone. */
export function qualifies(player: RatRacePlayer): boolean {
  return player.cash >= CASH_TO_MOVE_UP && !isRich(player) && lacksToMoveUp(player).length === 0
}

export function winIfDue(context: RatRaceContext, seat: Seat): void {
  const { state } = context
  if (lacksToWin(playerAt(state, seat), state.options.victory).length === 0) context.win(seat)
}

export function moveUpIfDue(context: RatRaceContext, seat: Seat): void {
  if (!qualifies(playerAt(context.state, seat))) return
  context.emit(movedUp, { seat })
  place(context, seat, OUTER_START)
  winIfDue(context, seat)
}
