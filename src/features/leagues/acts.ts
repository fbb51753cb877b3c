import { randomUUID } from 'node:crypto'
import type { Fragment } from 'postgres'
import type { z } from 'zod'
import { HOUR } from '../../infra/clock.js'
import { defineRate } from '../../infra/limits/quotas.js'
import { WORK } from '../../operations/budget.js'
import { dateTime, enumOf, id, object, text, whole } from '../../operations/fields.js'
import { defineNotice } from '../../operations/notice.js'
import type { Call } from '../../operations/operation.js'
import { keyedPage, type KeyedWindow, type Page, pageOf } from '../../operations/paging.js'
import type { Text } from '../../rules/engine/text.js'
import { USER_AS_JSON, userShape } from '../accounts/users.js'
import type { Draft } from '../games/draft.js'
import { peopleOf } from '../games/game.js'
import { gameFields } from '../games/notice-context.js'
import type { Queryable } from './store.js'

export const ORGANISING = defineRate('TOO_MANY_ORGANISER_ACTS', {
  max: 300,
  seconds: HOUR,
  of: { en: 'acts as an organiser', ru: 'действий организатора' },
})

const actKind = enumOf('OrganiserActKind', 'What an organiser did.', {
  DEADLINE_EXTENDED: 'Gave `user`, or everyone who owed a decision, `seconds` more.',
  TABLE_ENDED: 'Ended a table with no result.',
  TABLE_SCORED: 'Ended a table, and had its places counted as they stood.',
  MEMBER_REMOVED: 'Removed `user` from the league.',
  MEMBER_REPLACED: 'Gave the place of `user` to `replacement`.',
})
type ActKind = z.output<typeof actKind>

const actShape = object('OrganiserAct', 'Something that an organiser did, which all who take part may see.', {
  id: id('It never changes.'),
  kind: actKind,
  at: dateTime('When.'),
  gameId: id('At which table, if at one.').nullable(),
  round: whole("That table's round, in a league.").nullable(),
  table: whole('Its number in the round.').nullable(),
  user: userShape.describe('Whom it concerned.').nullable(),
  replacement: userShape.describe('Who took their place.').nullable(),
  seconds: whole('How much time was added.').nullable(),
})
type ListedAct = z.output<typeof actShape> & { key: number }

export const actPage = pageOf('OrganiserAct', "A page of an organiser's acts, latest first.", actShape)

export interface Act {
  readonly kind: ActKind
  readonly at: Date
  readonly leagueId: string | null
  readonly gameId?: string
  readonly userId?: string
  readonly replacementId?: string
  readonly seconds?: number
}

const SUBJECTS: Partial<Record<ActKind, Text>> = {
  DEADLINE_EXTENDED: { en: 'The organiser extends a deadline', ru: 'Организатор продлевает срок' },
  MEMBER_REPLACED: { en: 'The organiser replaces a player', ru: 'Организатор заменяет игрока' },
}

export const organiserActed = defineNotice({
  type: 'organiser.acted',
  description: 'The organiser has acted at a table of yours.',
  isPublic: false,
  data: { ...gameFields, userId: text('Whom it is for.'), kind: actKind },
  people: {
    kind: ({ kind }) => (kind === 'DEADLINE_EXTENDED' ? 'TURN' : 'START'),
    // `game.finished` tells people of a table that was ended.
    word: ({ kind }) => (SUBJECTS[kind] ? { subject: SUBJECTS[kind] } : null),
  },
})

export async function storeAct(tx: Queryable, act: Act): Promise<void> {
  const { kind, at, leagueId, gameId = null, userId = null, replacementId = null, seconds = null } = act
  await tx`
    INSERT INTO organiser_acts (id, league_id, game_id, kind, user_id, replacement_id, seconds, at)
    VALUES (${randomUUID()}, ${leagueId}, ${gameId}, ${kind}, ${userId}, ${replacementId}, ${seconds}, ${at})`
}

/** Stores an act with the change that it makes to a table, and tells the players there. */
export function announceAct(draft: Draft, act: Omit<Act, 'at' | 'leagueId' | 'gameId'>): void {
  const { record, now: at } = draft
  const { id: gameId, leagueId, seq } = record
  draft.alsoStore((tx) => storeAct(tx, { ...act, at, leagueId, gameId }))
  for (const { id: userId } of peopleOf(record))
    draft.notify(organiserActed(userId, { gameId, seq, userId, kind: act.kind }, at))
}

export function listActs(
  { db: { sql }, caller }: Call,
  column: 'league_id' | 'game_id',
  id: string,
  window: KeyedWindow,
): Promise<Page<ListedAct>> {
  const { after } = window
  const userIn = (name: string): Fragment =>
    sql`(SELECT ${sql.unsafe(USER_AS_JSON)} FROM users WHERE id = ${sql(name)})`
  return keyedPage(window, (limit) => {
    caller.budget?.spend(WORK.nestedRead + limit * WORK.leagueRow)
    return sql<ListedAct[]>`
      SELECT id, kind, at, seconds, game_id AS "gameId", round, number AS table, ${userIn('user_id')} AS user,
        ${userIn('replacement_id')} AS replacement, (extract(epoch FROM at) * 1000)::float8 AS key
      FROM organiser_acts AS act LEFT JOIN league_tables USING (game_id)
      WHERE act.${sql(column)} = ${id} ${after ? sql`AND (at, id) < (${new Date(after.key)}, ${after.id})` : sql``}
      ORDER BY at DESC, id DESC LIMIT ${limit}`
  })
}
