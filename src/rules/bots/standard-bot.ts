import type { Action, Offer } from '../engine/action.js'
import { safeDefault } from '../engine/decision.js'
import { listed, type Observation } from '../engine/observation.js'
import type { Length, Seat } from '../engine/state.js'
import type { Title } from '../engine/title.js'
import { ROUNDS_BETWEEN_OFFERS_TO_PEOPLE } from '../mechanics/bots/bargaining.js'

/** The offers that a bot has made, kept so that it does not repeat them. */
export interface BotMemory {
  /** A key for each trade that it has proposed. The key ignores cash. */
  readonly proposed: readonly string[]
  /** The first round in which it may offer a trade to a human player again. */
  readonly quietUntil: number
}

export const BLANK_MEMORY: BotMemory = { proposed: [], quietUntil: 0 }

export interface Company {
  readonly round: number
  readonly isPerson: (seat: Seat) => boolean
}

function offerKey({ to, give, take }: Offer): string {
  return `${to} ${give.items.join()} ${take.items.join()}`
}

/** The standard bot's move, which may be an offer that it has not made before. */
export function standardMove(
  title: Title,
  observation: Observation<Length, object>,
  memory: BotMemory,
  { round, isPerson }: Company,
): { action: Action; memory: BotMemory } {
  const proposals = listed(observation.decision, 'offer') ? (title.proposals?.(observation) ?? []) : []
  const offer = proposals.find(
    (each) => !memory.proposed.includes(offerKey(each)) && (!isPerson(each.to) || round >= memory.quietUntil),
  )
  if (!offer) return { action: title.strategy(observation), memory }

  const quietUntil = isPerson(offer.to) ? round + ROUNDS_BETWEEN_OFFERS_TO_PEOPLE : memory.quietUntil
  return {
    action: { kind: 'offer', offer },
    memory: { proposed: [...memory.proposed, offerKey(offer)], quietUntil },
  }
}

/** A stand-in plays like the standard bot, but neither makes nor accepts a trade. */
export function standInMove(title: Title, observation: Observation<Length, object>): Action {
  return observation.decision.offer ? safeDefault(observation.decision) : title.strategy(observation)
}
