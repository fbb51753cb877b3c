import type { LegalActionView } from '../../games/views/decision.js'

/** The first few of a decision's actions, for a message's links or buttons. The default is always among them. */
export function shortlist(actions: readonly LegalActionView[], max: number): LegalActionView[] {
  return actions.filter(({ isDefault }, index) => isDefault || index < max)
}
