import type { TransactionSql } from 'postgres'
import { DAY, secondsAfter } from '../../infra/clock.js'
import type { Sql } from '../../infra/database/connect.js'
import { dateTime } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal, Refusal } from '../../operations/refusal.js'
import { isPlaying, type Seat } from '../../rules/engine/state.js'
import { admitPlayer, type Game, isOver, seatAt } from '../games/game.js'
import { gameId } from '../games/inputs.js'
import { changeAndView, game } from '../games/read.js'
import { gameOver, notStarted } from '../games/refusals.js'
import { gameShape } from '../games/views/game.js'

const ABORT_SECONDS = 10 * 60
const MAX_ABORTS_A_DAY = 3

const tooLate = defineRefusal('ILLEGAL_ACTION', 'TOO_LATE_TO_ABORT', {
  en: 'A game can be aborted only in its first 10 minutes.',
  ru: 'Отменить партию можно только в первые 10 минут.',
})

const hasMoved = defineRefusal('ILLEGAL_ACTION', 'ALREADY_MOVED', {
  en: 'You have already played in this game, so you cannot abort it.',
  ru: 'Вы уже играли в этой партии, поэтому отменить её не можете.',
})

const leagueTable = defineRefusal('ILLEGAL_ACTION', 'CANNOT_ABORT_LEAGUE_TABLE', {
  en: "A league's table cannot be aborted. Its organiser can end it.",
  ru: 'Партию лиги отменить нельзя. Прекратить её может организатор.',
})

const tooManyAborts = defineRefusal('LIMIT_EXCEEDED', 'TOO_MANY_ABORTS', ({ max }: { max: number }) => ({
  en: `You may abort at most ${max} games in 24 hours.`,
  ru: `За сутки можно отменить не больше ${max} партий.`,
}))

export const abortGame = defineOperation({
  description:
    'Ends a game for all its players, unrated and without a ranking. You may in its first 10 minutes, until you move by hand, three times in 24 hours, and never in a league.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/abort',
  input: { gameId },
  output: gameShape,
  run: (call, { gameId }) =>
    changeAndView(call, gameId, (draft) => {
      const seat = admitPlayer(draft.record, call.user)
      if (draft.match?.state.result?.reason === 'aborted') return
      const until = abortDeadline(draft, seat, draft.now)
      if (until instanceof Refusal) throw until
      draft.abandon('aborted')
      draft.alsoStore((tx) => storeAbort(tx, gameId, call.user.id, draft.now))
    }),
})

export const abortableUntil = defineOperation({
  description: 'Until when the reader may abort it; null if they may not.',
  scope: 'OPTIONAL',
  route: 'GET /games/{id}/abort',
  parent: game,
  output: dateTime('The end of its first 10 minutes.').nullable(),
  async run({ db, games, clock, user }, _input, { id, mySeat, status }) {
    if (!user || mySeat === null || status !== 'ACTIVE') return null
    const until = abortDeadline(await games.load(id), mySeat, clock())
    return until instanceof Refusal || !(await hasAbortsLeft(db.sql, user.id, clock())) ? null : until
  },
})

/** Until when a seat may abort the game, or why it may not. */
function abortDeadline({ record, match }: Game, seat: Seat, now: Date): Date | Refusal {
  if (isOver(record)) return gameOver()
  if (!match || !record.startedAt) return notStarted()
  if (record.leagueId !== null) return leagueTable()
  if (seatAt(record, seat).movedByHand || !isPlaying(match.state, seat)) return hasMoved()
  const until = secondsAfter(record.startedAt, ABORT_SECONDS)
  return now < until ? until : tooLate()
}

/** A refusal rolls the whole change back. The lock makes one user's aborts of different games take turns. */
async function storeAbort(tx: TransactionSql, gameId: string, userId: string, now: Date): Promise<void> {
  await tx`SELECT pg_advisory_xact_lock(hashtextextended(${`abort ${userId}`}, 0))`
  if (!(await hasAbortsLeft(tx, userId, now))) throw tooManyAborts({ max: MAX_ABORTS_A_DAY })
  await tx`INSERT INTO aborts (game_id, user_id, at) VALUES (${gameId}, ${userId}, ${now})`
}

async function hasAbortsLeft(sql: Sql | TransactionSql, userId: string, now: Date): Promise<boolean> {
  const recent = await sql`SELECT FROM aborts WHERE user_id = ${userId} AND at > ${secondsAfter(now, -DAY)}`
  return recent.count < MAX_ABORTS_A_DAY
}
