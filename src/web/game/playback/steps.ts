import type { LoggedMoveFragment } from '../../generated/graphql'
import type { MoveEvent, Theme } from '../../titles/theme'

/** One event of a move, as the playback shows it. */
export interface Step {
  move: LoggedMoveFragment
  event: MoveEvent
  /** The sentences of the move's story that end with this event, unless the stage draws what they tell. */
  notes: string[]
  /** The sum of the dice that send a token on this step. */
  pips: number | null
  /** How long it stays on show, at the normal speed. */
  ms: number
}

type EventType = MoveEvent['__typename']

const DRAWN: EventType[] = [
  'TurnStartedEvent',
  'RolledEvent',
  'MovedEvent',
  'CardDrawnEvent',
  'CardTurnedUpEvent',
  'LapCompletedEvent',
  'PaidEvent',
]

const DURATIONS: Partial<Record<EventType, number>> = {
  RolledEvent: 600,
  MovedEvent: 700,
  CardDrawnEvent: 1_900,
  CardTurnedUpEvent: 1_900,
  PaidEvent: 750,
  EliminatedEvent: 2_500,
}
const SCENE_MS = 2_200
const NOTE_MS = { min: 500, perLetter: 14, max: 1_700 }
const WALK_MS = { min: 250, perCell: 65, max: 1_100 }

/** Events whose outcome a player cannot know when they press a button. */
const OUTCOMES: EventType[] = [
  'RolledEvent',
  'CardDrawnEvent',
  'CardTurnedUpEvent',
  'LotDrawnEvent',
  'AuctionClosedEvent',
  'EliminatedEvent',
]

export function isOutcome({ event }: Step, scenes: Theme['scenes']): boolean {
  return OUTCOMES.includes(event.__typename) || scenes?.[event.__typename] !== undefined
}

export function stepsOf(move: LoggedMoveFragment, scenes: Theme['scenes']): Step[] {
  const { events, story, storyEvents } = move
  const isDrawn = (place: number): boolean => DRAWN.some((type) => type === events[place]?.__typename)
  let unspent: number | null = null

  return events.map((event, place) => {
    const notes = story.filter((_, line) => {
      const told = storyEvents[line] ?? []
      return told.at(-1) === place && !told.every(isDrawn)
    })
    const pips = event.__typename === 'MovedEvent' ? unspent : null
    if (event.__typename === 'RolledEvent') unspent = event.dice.reduce((sum, face) => sum + face, 0)
    else if (/^(Moved|CardDrawn)/.test(event.__typename)) unspent = null
    return { move, event, notes, pips, ms: Math.max(eventMs(event, pips, scenes), readingMs(notes)) }
  })
}

function eventMs({ __typename: type }: MoveEvent, pips: number | null, scenes: Theme['scenes']): number {
  if (scenes?.[type]) return SCENE_MS
  if (pips !== null) return Math.min(WALK_MS.max, WALK_MS.min + pips * WALK_MS.perCell)
  return DURATIONS[type] ?? 0
}

function readingMs(notes: string[]): number {
  if (notes.length === 0) return 0
  return Math.min(NOTE_MS.max, NOTE_MS.min + notes.join('').length * NOTE_MS.perLetter)
}
