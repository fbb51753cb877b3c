import type { Fragment } from 'postgres'
import { z } from 'zod'
import { line, orElse } from '../../../operations/input.js'
import { hasPartsOf, searchKeyInSql } from '../../accounts/find-user.js'
import { nameKey, searchKey } from '../../accounts/name-key.js'
import { byIndex } from '../../../infra/database/by-index.js'
import type { Sql } from '../../../infra/database/connect.js'

/*
 * A search for a part of a name has two plans with the same result. With few matches it uses the index of names, and
 * sorts. With many it scans from the newest row, and soon has a page.
 */

const MAX_USERS_BY_INDEX = 200
const MAX_GAMES_BY_INDEX = 2_000

export const searchText = orElse(
  z
    .string()
    .trim()
    .pipe(line(100).or(z.literal(''))),
  '',
)

/** A fragment is wrapped, since awaiting one would run it. */
export interface Condition {
  readonly matches: Fragment
}

/** A condition on `users`, for an id or a part of a name. */
export async function searchUsers(sql: Sql, text: string): Promise<Condition> {
  if (nameKey(text) === '') return { matches: sql`true` }
  if (isId(text)) return { matches: sql`id = ${text}` }
  return (await ifFew(sql, usersNamed(sql, text), MAX_USERS_BY_INDEX)) ?? { matches: nameContains(sql, text) }
}

/** A condition on `games`, for the id of a game or a player, or a part of a player's name. */
export async function searchGames(sql: Sql, text: string): Promise<Condition> {
  if (nameKey(text) === '') return { matches: sql`true` }
  if (isId(text)) {
    return {
      matches: sql`id = ANY (${text}::uuid || ARRAY(SELECT game_id FROM seats WHERE user_id = ${text}))`,
    }
  }
  // OFFSET and LIMIT keep the planner from making joins of these, which would read every match.
  const games = sql`
    SELECT game_id AS id FROM (${usersNamed(sql, text)}) AS named,
      LATERAL (SELECT game_id FROM seats WHERE user_id = named.id OFFSET 0) AS seated`
  const seated = sql`(
    SELECT true FROM seats
    WHERE game_id = games.id AND (SELECT ${nameContains(sql, text)} FROM users WHERE id = user_id) LIMIT 1)`
  return (await ifFew(sql, games, MAX_GAMES_BY_INDEX)) ?? { matches: seated }
}

/** The condition of being among these ids, or null if there are too many. */
async function ifFew(sql: Sql, ids: Fragment, max: number): Promise<Condition | null> {
  const [few] = await byIndex(
    sql,
    (tx) => tx<{ ids: string }[]>`
      WITH matched AS MATERIALIZED (${ids}), first AS (SELECT id FROM matched LIMIT ${max + 1})
      SELECT coalesce(array_agg(id), '{}')::text AS ids FROM first HAVING count(*) <= ${max}`,
  )
  return few ? { matches: sql`id = ANY ((SELECT ${few.ids}::text::uuid[])::uuid[])` } : null
}

function isId(text: string): boolean {
  return z.guid().safeParse(text).success
}

function usersNamed(sql: Sql, text: string): Fragment {
  return sql`
    SELECT id FROM users
    WHERE ${hasPartsOf(sql, searchKey(text))} AND ${nameContains(sql, text)}`
}

function nameContains(sql: Sql, text: string): Fragment {
  return sql`strpos(${searchKeyInSql(sql)}, ${searchKey(text)}) > 0`
}
