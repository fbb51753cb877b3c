import { commitmentTo, fairDice } from '../engine/dice.js'
import { applyFigures, IllegalFigures, listChanges } from '../engine/house-rules.js'
import type { Match } from '../engine/match.js'
import { type FigureChanges, type Length, required } from '../engine/state.js'
import type { Title } from '../engine/title.js'
import { type GameExport, malformed, type RecordedMove } from './record.js'
import { Replay } from './replay.js'

export type Verdict =
  | { readonly sound: true; readonly title: Title }
  | {
      readonly sound: false
      /** The first bad move; null if the fault is in the commitment. */
      readonly seq: number | null
      readonly fault: string
    }

/** Checks the commitment, and plays every move again under the rules version that made it. */
export function verifyExport(titles: readonly Title[], record: GameExport): Verdict {
  const { fairness, moves } = record
  const title = titleOf(titles, record)
  if (commitmentTo(fairness.seed) !== fairness.commitment.toLowerCase()) {
    return { sound: false, seq: null, fault: 'it is not the SHA-256 of the seed' }
  }
  if (moves.length === 0 && record.calledOff) return { sound: true, title }

  const replay = replayOf(title, record)
  const badMove = followAll(replay, moves)
  if (badMove) return { sound: false, ...badMove }
  if (replay.over) return { sound: true, title }
  return { sound: false, seq: moves.length + 1, fault: 'it is missing, and the game is not over' }
}

/** The game as it stood after a move, by default the last. Throws at a move that is wrong. */
export function replayExport(titles: readonly Title[], record: GameExport, seq = record.moves.length): Match {
  const { moves } = record
  if (moves.length === 0) throw new Error('The export has no moves, so there is nothing to replay.')
  if (!Number.isInteger(seq) || seq < 1 || seq > moves.length) {
    throw new RangeError(`There is no move ${seq}: the export has moves 1 to ${moves.length}.`)
  }
  const replay = replayOf(titleOf(titles, record), record)
  const badMove = followAll(replay, moves.slice(0, seq))
  if (badMove) throw new Error(describeFault(badMove))
  return required(replay.match, 'game')
}

export function describeFault({ seq, fault }: { seq: number | null; fault: string }): string {
  return `${seq === null ? 'The commitment is wrong' : `The first bad move is move ${seq}`}: ${fault}.`
}

function titleOf(titles: readonly Title[], record: GameExport): Title {
  const title = titles.find(({ id }) => id.toUpperCase().replaceAll('-', '_') === record.title)
  if (!title) throw malformed(`title: this version of Makler does not have ${JSON.stringify(record.title)}`)
  return title
}

/** Stops at the first bad move, and returns it. */
function followAll(replay: Replay, moves: readonly RecordedMove[]): { seq: number; fault: string } | null {
  for (const [index, move] of moves.entries()) {
    const seq = index + 1
    try {
      if (move.seq !== seq) throw new Error(`it is missing, and move ${move.seq} stands in its place`)
      replay.follow(move)
    } catch (error) {
      const { message } = ((error as Error).cause ?? error) as Error
      return { seq, fault: message.replace(/\.$/, '') }
    }
  }
  return null
}

function replayOf(title: Title, { seats, options, figures, fairness }: GameExport): Replay {
  const { min, max } = title.seats
  if (seats.length < min || seats.length > max) {
    throw malformed(`seats: ${title.name.en} is for ${min} to ${max} players`)
  }
  const { data, error } = title.options.safeParse({ ...title.formerDefaults, ...options })
  if (data)
    return new Replay(
      title,
      seats.length,
      withChanges(title, data, figures),
      fairDice(fairness.seed, fairness.salts),
    )
  const [issue] = error.issues
  throw malformed(`${['options', ...(issue?.path ?? [])].join('.')}: ${issue?.message ?? ''}`)
}

function withChanges(title: Title, options: Length, figures?: FigureChanges): Length {
  try {
    return applyFigures(title, options, listChanges(figures))
  } catch (error) {
    throw error instanceof IllegalFigures ? malformed(`figures: ${error.message.replace(/\.$/, '')}`) : error
  }
}
