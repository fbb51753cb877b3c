import { isBeforeRoll } from '../bots/orders.js'
import { finished } from '../engine/core-events.js'
import type { Question } from '../engine/decision.js'
import type { GameEvent } from '../engine/event.js'
import type { Seat } from '../engine/state.js'
import { storyOf } from '../engine/story.js'
import type { Language, Phrase, Text } from '../engine/text.js'
import type { Title } from '../engine/title.js'
import { viewEvent } from '../engine/view.js'
import { rounded } from './chances.js'
import { drawsOnChance } from './look-ahead.js'
import type { Swing } from './swings.js'

const MIN_POINTS = 3
const MAX_POINTS = 5
/** A fourth and a fifth are told only if they moved a chance by this much. */
const NOTABLE_SWING = 0.05
const MAX_SENTENCES = 4
/** Kinds of question that the events before them explain. */
const TOLD_BY_EVENTS = new Set(['auction', 'debt', 'exchange', 'marketOffer'])

export interface TurningPoint {
  readonly seq: number
  readonly round: number
  readonly seat: Seat
  readonly swing: number
  readonly text: Text
}

interface Candidate {
  readonly seq: number
  readonly round: number
  readonly events: readonly GameEvent[]
  readonly seat: Seat
  readonly before: number
  readonly after: number
  /** What the move's own events leave unsaid, to go before and after them. */
  readonly lead: Text | null
  readonly sequel: Text | null
}

/** The questions on either side of a move. */
interface Around {
  readonly answered: Question | undefined
  readonly opened: Question | undefined
}

const sizeOf = ({ before, after }: Pick<Candidate, 'before' | 'after'>): number => Math.abs(after - before)

/** Keeps the moves that changed somebody's chance most. */
export class TurningPoints {
  private largest: Candidate[] = []

  constructor(
    private readonly title: Title,
    private readonly word: (phrase: Phrase) => Text,
  ) {}

  consider(
    move: { seq: number; seat: Seat | null; events: readonly GameEvent[] },
    round: number,
    swing: Swing,
    around: Around,
  ): void {
    // Between two players both chances change alike, and the mover's is the one to tell.
    const weight = (change: Pick<Candidate, 'seat' | 'before' | 'after'>): number =>
      sizeOf(change) + (change.seat === move.seat ? 1e-9 : 0)
    const [most] = swing.after
      .map((after, seat) => ({ seat, before: swing.before[seat] ?? 0, after }))
      .sort((one, other) => weight(other) - weight(one))
    if (!most || rounded(sizeOf(most)) === 0) return
    const least = this.largest[MAX_POINTS - 1]
    if (least && sizeOf(most) <= sizeOf(least)) return
    // Prompts may read the state, so they are worded before the next move is folded.
    const [lead = null, sequel = null] = [leadOf(around), sequelOf(around)].map(
      (phrase) => phrase && this.word(phrase),
    )
    this.largest = [...this.largest, { seq: move.seq, events: move.events, round, lead, sequel, ...most }]
      .sort((one, other) => sizeOf(other) - sizeOf(one))
      .slice(0, MAX_POINTS)
  }

  chosen(): TurningPoint[] {
    return this.largest
      .filter((candidate, rank) => rank < MIN_POINTS || sizeOf(candidate) >= NOTABLE_SWING)
      .sort((one, other) => one.seq - other.seq)
      .map((candidate) => {
        const { seq, round, seat, before, after } = candidate
        return { seq, round, seat, swing: rounded(after - before), text: this.word(this.tell(candidate)) }
      })
  }

  private tell({ events, seat, before, after, lead, sequel }: Candidate): Phrase {
    const end = events.findIndex(({ type }) => type === 'turnStarted' || type === finished.type)
    const seen = events.map((event) => viewEvent(this.title, event, { seat: null, gameOver: true }))
    const own = end > 0 ? seen.slice(0, end) : seen
    const story = storyOf(this.title, seen)
    const lines = story.filter((line) => line.events.some((event) => own.includes(event)))
    // A long move, such as a bankruptcy, is told by how it began, what it drew and how it ended.
    const told = story.filter((line) => {
      const place = lines.indexOf(line)
      if (place < 0) return line.events.some(({ type }) => type === finished.type)
      return place < MAX_SENTENCES - 1 || place === lines.length - 1 || drawsOnChance(line.events)
    })
    return (say) => {
      const texts = [lead, ...told.map(({ text }) => text(say)), sequel].filter((text) => text !== null)
      const what = (language: Language): string => texts.map((text) => text[language]).join(' ')
      const [ru, en] = [percents(before, after, 'ru'), percents(before, after, 'en')]
      return {
        ru: `${what('ru')} Шансы игрока ${say.seat(seat)} ${after > before ? 'растут' : 'падают'} с ${ru.join(' до ')}.`,
        en: `${what('en')} The chance of ${say.seat(seat)} ${after > before ? 'rises' : 'falls'} from ${en.join(' to ')}.`,
      }
    }
  }
}

/** A bid or a pass does not name its plot. */
function leadOf({ answered }: Around): Phrase | null {
  const cell = answered?.kind === 'auction' ? answered.cell : undefined
  if (cell === undefined) return null
  return (say) => ({ ru: `На торгах — ${say.cell(cell)}.`, en: `${say.cell(cell)} is up for auction.` })
}

/** A landing is credited with what it offers, which only the question that it opens tells. */
function sequelOf({ answered, opened }: Around): Phrase | null {
  if (!opened || opened.kind === answered?.kind || isBeforeRoll(opened) || opened.offer) return null
  if (opened.card !== undefined || TOLD_BY_EVENTS.has(opened.kind)) return null
  const { seat, prompt } = opened
  return (say) => {
    const { ru, en } = prompt(say)
    return { ru: `${say.seat(seat)} решает: ${ru}`, en: `${say.seat(seat)} is asked: ${en}` }
  }
}

/** In whole percent, unless those are the same. */
function percents(before: number, after: number, language: Language): string[] {
  const maximumFractionDigits = Math.round(before * 100) === Math.round(after * 100) ? 2 : 0
  return [before, after].map(
    (chance) => `${(chance * 100).toLocaleString(language, { maximumFractionDigits })}%`,
  )
}
