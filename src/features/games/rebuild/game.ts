import { abandoned } from '../../../rules/engine/core-events.js'
import type { Decision } from '../../../rules/engine/decision.js'
import { fairDice } from '../../../rules/engine/dice.js'
import { Match } from '../../../rules/engine/match.js'
import { required } from '../../../rules/engine/state.js'
import type { Change } from '../store/change.js'
import { commit } from '../store/commit.js'
import { type Deadline, type GameRecord, readGame } from '../store/game-record.js'
import { replaceSnapshots } from './store.js'
import { afterMove, withStops } from '../clocks/timers.js'
import { deadlineOf, peopleOf } from '../game.js'
import type { Games } from '../games.js'
import { announce } from '../notices.js'
import { FoldedLog } from './folded-log.js'

const MAX_ATTEMPTS = 50

type Head = Pick<GameRecord, 'seq' | 'status' | 'startedAt' | 'finishedAt'>

/** Remakes a game's head, snapshots and deadlines from its log. Play may go on meanwhile. */
export async function rebuildGame(games: Games, id: string): Promise<void> {
  const { sql } = games.db
  let fold: FoldedLog | undefined
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    // No clock is read before an outage has been made good.
    await games.uptime.confirm()
    // The record first: if the log grows after it was read, the commit finds a newer version.
    const record = required(await readGame(sql, id), 'game')
    fold ??= new FoldedLog(required(games.titleNamed(record.title), `title ${record.title}`), record)
    const since = fold.last?.seq ?? -1
    const snapshots = await fold.catchUp(sql)
    // Before the version rises, so that no server keeps a state that came from a bad one.
    if (attempt === 0 || snapshots.length > 0) await replaceSnapshots(sql, id, since, snapshots)
    if (await commit(sql, remake(record, fold, games.clock())))
      return games.pubsub.publish(id, ...peopleOf(record).map((user) => user.id))
  }
  throw new Error('it is being written to without a break')
}

function remake(stored: GameRecord, fold: FoldedLog, now: Date): Change {
  const { title, position } = fold
  const match = position && new Match(title, position, fairDice(stored.seed, stored.salts))
  const headed = { ...stored, ...headOf(stored, fold), version: stored.version + 1 }
  const timed = { ...headed, deadlines: deadlinesFor(headed, match?.decisions ?? [], fold, now) }
  const { deadlines, notices } = announce({ record: timed, title, match }, [], now)
  // Only the bots know whether a move of theirs is due, so a worker has a look.
  return { record: { ...timed, deadlines }, seats: [], moves: [], snapshots: [], notices, resumeAt: now }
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
 * Pauses, outages and operators put deadlines off, and the log knows nothing of that. So a deadline stays if it
 * fits its question. Any other question gets its full time from now, and is announced again.
 */
function deadlinesFor(record: GameRecord, open: readonly Decision[], fold: FoldedLog, now: Date): Deadline[] {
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
