import type { TransactionSql } from 'postgres'
import { insertOutboxEvents, type OutboxEvent } from '../../infra/database/outbox.js'
import { float, text, whole } from '../../operations/fields.js'
import { defineNotice, type NoticeContext } from '../../operations/notice.js'
import type { Text } from '../../rules/engine/text.js'
import { type League, readLeague } from './store.js'
import { leagueStatus } from './view.js'

const leagueFields = { leagueId: text('The league.'), userId: text('Whom it is for.') }

export const roundStarted = defineNotice({
  type: 'league.round_started',
  description: 'A round has begun in a league that you play in or organise.',
  isPublic: false,
  data: {
    ...leagueFields,
    round: whole('The round, from 1.'),
    rounds: whole('How many there are.'),
    tableId: text('Your game in it; null if you do not play.').nullable(),
  },
  people: {
    kind: () => 'START',
    async word({ leagueId, round, rounds }, context) {
      const { league, name, page } = await describeLeague(context, leagueId)
      if (league.status !== 'ACTIVE' || league.round !== round) return null
      return {
        subject: {
          en: `Round ${round} of ${rounds} has begun: ${name.en}`,
          ru: `Начался тур ${round} из ${rounds}: ${name.ru}`,
        },
        page,
      }
    },
  },
})

export const leagueFinished = defineNotice({
  type: 'league.finished',
  description: 'A league that you play in or organise is over, or was cancelled.',
  isPublic: false,
  data: {
    ...leagueFields,
    status: leagueStatus,
    rank: whole('Yours; null if you did not play, or if it was cancelled.').nullable(),
    points: float('Yours; null when `rank` is.').nullable(),
  },
  people: {
    kind: () => 'RESULT',
    async word({ leagueId, status, rank, points }, context) {
      const { name, page } = await describeLeague(context, leagueId)
      const subject =
        status === 'CANCELLED'
          ? { en: `The league is cancelled: ${name.en}`, ru: `Лига отменена: ${name.ru}` }
          : { en: `The league is over: ${name.en}`, ru: `Лига завершена: ${name.ru}` }
      if (rank === null || points === null) return { subject, page }
      const result = {
        en: `Your place: ${rank}. Points: ${points.toLocaleString('en')}.`,
        ru: `Ваше место: ${rank}. Очки: ${points.toLocaleString('ru')}.`,
      }
      return { subject, lines: [result], page }
    },
  },
})

/** The name is read only now, so that a stored notice holds no text of a deleted account. */
async function describeLeague(
  { db }: NoticeContext,
  id: string,
): Promise<{ league: League; name: Text; page: { label: Text; path: string } }> {
  const league = await readLeague(db.sql, id, null)
  return {
    league,
    name: { en: league.name ?? 'a league', ru: league.name ?? 'лига' },
    page: { label: { en: 'Open the league', ru: 'Открыть лигу' }, path: `/leagues/${id}` },
  }
}

/** Stores a notice for each of these users and for the organiser, once each. */
export async function notifyLeague(
  tx: TransactionSql,
  { organiser }: League,
  userIds: readonly string[],
  noticeFor: (userId: string) => OutboxEvent,
): Promise<void> {
  const events = [...new Set([...userIds, organiser.id])].map(noticeFor)
  const source = tx`
    json_to_recordset(${JSON.stringify(events)}::text::json) AS event (type text, "userId" uuid, data json, at timestamptz)
    WHERE EXISTS (SELECT FROM users WHERE id = "userId" AND deleted_at IS NULL)`
  await tx`${insertOutboxEvents(tx, source)}`
}
