import type { Sql } from '../../infra/database/connect.js'
import { inFlight } from '../../infra/in-flight.js'
import type { Budget } from '../../operations/budget.js'
import { defineRefusal } from '../../operations/refusal.js'
import { AGENDA_VERSION, copyOf, type Position } from '../../rules/engine/position.js'
import { required } from '../../rules/engine/state.js'
import type { Title } from '../../rules/engine/title.js'
import { foldMove } from '../../rules/replay/fold.js'
import { foldLog } from './fold.js'
import type { GameRecord } from './store/game-record.js'
import { readLogTail, type Snapshot } from './store/log.js'

/**
 * Changed when the shape of a state changes, so that older snapshots are ignored. A corrected rule leaves it alone,
 * since folding runs no rule.
 */
const SNAPSHOT_FORMAT = '1.1'
const MOVES_BETWEEN_SNAPSHOTS = 50

const serverTooOld = defineRefusal('UNAVAILABLE', 'NEWER_SERVER_NEEDED', {
  en: 'This game needs a newer version of the server. Try again shortly.',
  ru: 'Для этой партии нужна более новая версия сервера. Попробуйте чуть позже.',
})

const shareNearest = inFlight<Position>()
const shareFolded = inFlight<Position>()

/** Folds the log up to a move, starting from the nearest snapshot or the cached position. No rule runs. */
export async function readPosition(
  sql: Sql,
  title: Title,
  record: GameRecord,
  seq: number,
  cachedPosition?: Position,
  budget?: Budget,
): Promise<Position> {
  const key = `${record.id} ${record.version} ${seq}`
  const nearest = await shareNearest(sql, key, () => readNearest(sql, title, record, seq, cachedPosition))
  if (nearest.seq === seq) return nearest

  // No snapshot is near, as after a change of their format.
  budget?.spendOnFold(seq - nearest.seq)
  return shareFolded(sql, key, async () => {
    const state = copyOf(nearest.state)
    await foldLog(sql, title, state, {
      gameId: record.id,
      first: nearest.seq + 1,
      last: seq,
      share: budget?.share,
    })
    return { seq, state, agenda: nearest.agenda }
  })
}

/** The latest state up to move `seq` that one statement can give, with the agenda of that move. */
async function readNearest(
  sql: Sql,
  title: Title,
  record: GameRecord,
  seq: number,
  cachedPosition?: Position,
): Promise<Position> {
  // A write without a move may be a rebuild that repaired a snapshot, so the cached position is not reused then.
  const earlier = cachedPosition && cachedPosition.seq < seq ? cachedPosition : undefined
  const range = { gameId: record.id, from: earlier?.seq ?? 0, to: seq, format: SNAPSHOT_FORMAT }
  const tail = required(await readLogTail(sql, range), `move ${seq}`)
  if (tail.rules > title.rulesVersion || tail.agendaVersion > AGENDA_VERSION) {
    throw serverTooOld()
  }
  const state =
    tail.snapshot ?? copyOf(earlier?.state) ?? title.initialState(record.seatCount, record.options)
  tail.events.forEach((events, index) => foldMove(title, state, { seq: tail.start + index + 1, events }))
  return { seq: tail.start + tail.events.length, state, agenda: tail.agenda }
}

/** The snapshot to store with the moves that led from move `since` to this position, if one is due. */
export function snapshotsDue(since: number, { seq, state }: Position): Snapshot[] {
  const due = Math.floor(seq / MOVES_BETWEEN_SNAPSHOTS) > Math.floor(since / MOVES_BETWEEN_SNAPSHOTS)
  return due ? [{ seq, format: SNAPSHOT_FORMAT, state }] : []
}
