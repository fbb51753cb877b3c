import type { GameEvent } from '../engine/event.js'
import type { Seat } from '../engine/state.js'
import { storyOf } from '../engine/story.js'
import type { Language, Phrase, Text } from '../engine/text.js'
import type { Title } from '../engine/title.js'
import { viewEvent } from '../engine/view.js'
import { rounded } from './chances.js'
import type { Swing } from './swings.js'

const MIN_POINTS = 3
const MAX_POINTS = 5
/** A fourth and a fifth are told only if they moved a chance by this much. */
const NOTABLE_SWING = 0.05
const MAX_SENTENCES = 4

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
  ): void {
    // Between two players both chances change alike, and the mover's is the one to tell.
    const weight = (change: Pick<Candidate, 'seat' | 'before' | 'after'>): number =>
      sizeOf(change) + (change.seat === move.seat ? 1e-9 : 0)
    const [most] = swing.after
      .map((after, seat) => ({ seat, before: swing.before[seat] ?? 0, after }))
      .sort((one, other) => weight(other) - weight(one))
    if (!most || rounded(sizeOf(most)) === 0) return
    this.largest = [...this.largest, { seq: move.seq, events: move.events, round, ...most }]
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

  private tell({ events, seat, before, after }: Candidate): Phrase {
    const end = events.findIndex(({ type }) => type === 'turnStarted' || type === 'finished')
    const seen = events.map((event) => viewEvent(this.title, event, { seat: null, gameOver: true }))
    const own = end > 0 ? seen.slice(0, end) : seen
    const lines = storyOf(this.title, seen).filter((line) => line.events.some((event) => own.includes(event)))
    // A long move, such as a bankruptcy, is told by how it began and how it ended.
    const told =
      lines.length > MAX_SENTENCES ? [...lines.slice(0, MAX_SENTENCES - 1), ...lines.slice(-1)] : lines
    const [from, to] = [before, after].map((chance) => `${Math.round(chance * 100)}%`)
    return (say) => {
      const story = (language: Language): string => told.map(({ text }) => text(say)[language]).join(' ')
      return {
        ru: `${story('ru')} Шансы игрока ${say.seat(seat)} ${after > before ? 'растут' : 'падают'} с ${from} до ${to}.`,
        en: `${story('en')} The chance of ${say.seat(seat)} ${after > before ? 'rises' : 'falls'} from ${from} to ${to}.`,
      }
    }
  }
}
