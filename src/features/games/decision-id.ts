import { defineRefusal } from '../../operations/refusal.js'
import type { DecisionRef } from '../../rules/engine/decision.js'

const noSuchDecision = defineRefusal('NOT_FOUND', 'NO_SUCH_DECISION', {
  en: 'This game has no such decision.',
  ru: 'В этой партии нет такого вопроса.',
})

export type DecisionKey = Pick<DecisionRef, 'seat' | 'openedAt'>

/** The id names its seat, so another seat's decision is refused without looking whether it exists. */
export function decisionId(gameId: string, { openedAt, seat }: DecisionKey): string {
  return `${gameId}.${openedAt}.${seat}`
}

export function parseDecisionId(gameId: string, id: string): DecisionKey {
  const [, game, openedAt, seat] = /^([^.]+)\.([1-9]\d{0,8})\.(\d{1,2})$/.exec(id) ?? []
  if (game !== gameId) throw noSuchDecision()
  return { openedAt: Number(openedAt), seat: Number(seat) }
}
