import { copyOf } from './position.js'
import type { RuleContext } from './rule-context.js'

function unavailable(): never {
  throw new Error('A preview can only emit events')
}

/** The state that a rule would leave, worked out on a copy. The rule may not use chance or schedule steps. */
export function preview<State>(state: State, rule: (context: RuleContext<State>) => void): State {
  const copy = copyOf(state)
  rule({
    state: copy,
    emit: (kind, fields) => kind.apply(copy, fields),
    next: unavailable,
    dropSteps: unavailable,
    roll: unavailable,
    lot: unavailable,
    shuffle: unavailable,
    startChain: unavailable,
    extendChain: unavailable,
    win: unavailable,
  })
  return copy
}
