import { abandoned } from '../../../rules/engine/core-events.js'
import { fairDice } from '../../../rules/engine/dice.js'
import { Match } from '../../../rules/engine/match.js'
import { required } from '../../../rules/engine/state.js'
import { afterMove, withStops } from '../clocks/timers.js'
import type { Draft } from '../draft.js'
import { deadlineOf, type Game } from '../game.js'
import type { Games } from '../games.js'
import { readRecord } from '../read.js'
import type { Deadline, GameRecord } from '../store/game-record.js'
import { FoldedLog } from './folded-log.js'
import { replaceSnapshots } from './store.js'

type Head = Pick<GameRecord, 'seq' | 'status' | 'startedAt' | 'finishedAt'>

/** Remakes a game's head, snapshots and deadlines from its log. Play may go on meanwhile. */
export async function rebuildGame(games: Games, id: string): Promise<void> {
  const { sql } = games.db
  const stored = await readRecord(games, id)
  const fold = new FoldedLog(required(games.titleNamed(stored.title), `title ${stored.title}`), stored)

  async function load(): Promise<Game> {
    // Read the record before the log: if the log grows in between, the commit finds a newer version and retries.
    const record = await readRecord(games, id)
    const since = fold.last?.seq ?? -1
    const snapshots = await fold.catchUp(sql)
    // Replace snapshots before the version rises, so that no server caches a state that came from a bad one.
    if (since < 0 || snapshots.length > 0) await replaceSnapshots(sql, id, since, snapshots)
    const { title, position } = fold
    const match = position && new Match(title, position, fairDice(record.seed, record.salts))
    return { record: { ...record, ...headOf(record, fold) }, title, match }
  }

  await games.change(id, (draft) => draft.repair({ deadlines: deadlinesFor(draft, fold) }), { load })
}

function headOf({ status, finishedAt }: GameRecord, fold: FoldedLog): Head {
  const { last, position } = fold
  // A game that was called off before it started has no log to say so.
  if (!last) {
    const calledOff = status === 'ABANDONED' || finishedAt !== null
    return { seq: 0, status: calledOff ? 'ABANDONED' : 'OPEN', startedAt: null, finishedAt }
  }
  const begun = { seq: last.seq, startedAt: fold.timeOf(1) }
  if (!position?.state.result) return { ...begun, status: 'ACTIVE', finishedAt: null }
  const unranked = last.events.some(({ type }) => type === abandoned.type)
  return { ...begun, status: unranked ? 'ABANDONED' : 'FINISHED', finishedAt: last.at }
}

/**
 * The log does not record the pauses, outages and admin actions that extend deadlines. So a stored deadline is kept if
 * it matches its question. Any other question gets its full time from now, and is announced again.
 */
function deadlinesFor({ record, match, now }: Draft, fold: FoldedLog): Deadline[] {
  const open = match?.decisions ?? []
  const kept = open.flatMap((decision) => {
    const deadline = deadlineOf(record, decision)
    const asked = fold.timeOf(decision.askedAt) ?? now
    return deadline?.forOffer === (decision.offer !== undefined) && deadline.at > asked ? deadline : []
  })
  const { deadlines } = afterMove({ ...record, deadlines: kept }, open, [], now)
  return withStops({ ...record, deadlines }, now).map(
    (each) => kept.find(({ seat }) => seat === each.seat) ?? each,
  )
}
