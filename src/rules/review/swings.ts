import { resigned } from '../engine/core-events.js'
import type { Question } from '../engine/decision.js'
import type { GameEvent } from '../engine/event.js'
import type { Match } from '../engine/match.js'
import type { Seat } from '../engine/state.js'
import { chancesIn, rounded } from './chances.js'
import { chancesAhead, drawsOnChance } from './look-ahead.js'

export interface ChancePoint {
  readonly seq: number
  readonly round: number
  readonly chances: readonly number[]
}

/** What moved a seat's chance over the whole game. */
export interface Shares {
  readonly seat: Seat
  readonly luck: number
  readonly choices: number
  readonly rivals: number
}

/** Everyone's chances before and after a move. */
export interface Swing {
  readonly before: readonly number[]
  readonly after: readonly number[]
}

type Cause = Exclude<keyof Shares, 'seat'>

interface FollowedMove {
  readonly seat: Seat | null
  readonly events: readonly GameEvent[]
}

/** Follows the chances from move to move, and puts each change down to a cause. */
export class Swings {
  readonly points: ChancePoint[] = []
  private chances: readonly number[] | undefined
  private readonly totals: Record<Cause, number>[]

  constructor(seats: number) {
    this.totals = Array.from({ length: seats }, () => ({ luck: 0, choices: 0, rivals: 0 }))
  }

  /** `question` was open to the mover, and `match` is the position after the move. Setting up has no swing. */
  follow(move: FollowedMove, question: Question | undefined, match: Match): Swing | null {
    const { title, state, position } = match
    if (state.round > (this.points.at(-1)?.round ?? 0)) {
      const chances = chancesIn(title, state)
      this.points.push({ seq: position.seq, round: state.round, chances: chances.map(rounded) })
      if (!this.chances) {
        this.chances = chances
        return null
      }
    }
    if (!this.chances) return null

    const [before, after] = [this.chances, chancesAhead(match)]
    this.totals.forEach((total, seat) => {
      total[causeOf(move, question, seat)] += (after[seat] ?? 0) - (before[seat] ?? 0)
    })
    this.chances = after
    return { before, after }
  }

  shares(): Shares[] {
    return this.totals.map(({ luck, choices, rivals }, seat) => ({
      seat,
      luck: rounded(luck),
      choices: rounded(choices),
      rivals: rounded(rivals),
    }))
  }
}

function causeOf({ seat: mover, events }: FollowedMove, question: Question | undefined, seat: Seat): Cause {
  if (events[0]?.type === resigned.type) return seat === mover ? 'choices' : 'rivals'
  if (question?.actions.length === 1 || drawsOnChance(events)) return 'luck'
  return seat === mover || seat === question?.offer?.from ? 'choices' : 'rivals'
}
