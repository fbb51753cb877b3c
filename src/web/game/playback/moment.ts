import { gainOf } from './position'
import type { Step } from './steps'

/** The steps of one seat that belong together on the stage: a roll, and all that the seat did and met after it. */
export function lastMoment(steps: Step[]): Step[] {
  const last = steps.at(-1)
  if (!last) return []
  const own = steps.slice(steps.findLastIndex(({ move }) => move.seat !== last.move.seat) + 1)
  const roll = own.findLast(({ event }) => event.__typename === 'RolledEvent')
  return roll ? own.filter(({ move }) => move.seq >= roll.move.seq) : own
}

/** One move may deal a card to every seat. This leaves out the others' cards, and what followed from them. */
export function withoutOthersCards(steps: Step[], seat: number | null): Step[] {
  let isOthers = false
  return steps.filter(({ event }) => {
    if (event.__typename === 'CardDrawnEvent') isOthers = event.seat !== seat
    else if (event.__typename === 'TurnStartedEvent') isOthers = false
    return !isOthers || gainOf(event, seat) !== 0
  })
}

/** Every change in a seat's cash from its last roll on, with the card that caused it, so that none lacks its reason. */
export function paymentsSinceRoll(steps: Step[], seat: number): Step[] {
  const roll = steps.findLast(({ move, event }) => move.seat === seat && event.__typename === 'RolledEvent')
  const since = steps.filter(({ move }) => move.seq >= (roll?.move.seq ?? 2))
  const isPayment = (step: Step | undefined): boolean => !!step && gainOf(step.event, seat) !== 0
  return since.filter(
    (step, place) =>
      isPayment(step) || (step.event.__typename === 'CardDrawnEvent' && isPayment(since[place + 1])),
  )
}

/** Why a seat is out of the game, or nothing if its last move is not among these steps. */
export function causeOfRuin(steps: Step[], seat: number): string[] {
  const end = steps.find(({ event }) => event.__typename === 'EliminatedEvent' && event.seat === seat)
  if (!end) return []
  const own = steps.filter(({ move }) => move.seq <= end.move.seq)
  if (end.move.events.some(({ __typename }) => __typename === 'ResignedEvent'))
    return end.move.story.slice(0, 1)
  const debt = own.findLast(
    ({ event }) => /^(DebtOpened|Rolled)/.test(event.__typename) && 'seat' in event && event.seat === seat,
  )
  const ruin = end.move.events.find((event) => event.__typename === 'RuinedEvent')
  const lines = [...storyUpToRuin(debt ?? end), ...(ruin ? [ruin.text] : [])]
  return [...new Set(lines)]
}

/** A move's story without the sale of the estate that follows a ruin. */
function storyUpToRuin({ move: { events, story, storyEvents } }: Step): string[] {
  const ruin = events.findIndex(({ __typename }) => /^(Ruined|Eliminated)/.test(__typename))
  return story.filter((_, line) => ruin < 0 || (storyEvents[line]?.at(-1) ?? 0) < ruin)
}
