import { Refusal } from '../../operations/refusal.js'
import type { DecisionRef } from '../../rules/engine/decision.js'

export type DecisionKey = Pick<DecisionRef, 'seat' | 'openedAt'>

/** The id names its seat, so another seat's decision is refused without looking whether it exists. */
export function decisionId(gameId: string, { openedAt, seat }: DecisionKey): string {
  return `${gameId}.${openedAt}.${seat}`
}

export function parseDecisionId(gameId: string, id: string): DecisionKey {
  const [, game, openedAt, seat] = /^([^.]+)\.([1-9]\d{0,8})\.(\d{1,2})$/.exec(id) ?? []
  if (game !== gameId) throw new Refusal('NOT_FOUND', 'This game has no such decision.')
  return { openedAt: Number(openedAt), seat: Number(seat) }
}
