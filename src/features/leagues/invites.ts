import type { User } from '../../operations/caller.js'
import { hashSecret } from '../accounts/secrets.js'
import { USER_AS_JSON } from '../accounts/users.js'
import { noSuchLeagueInvite } from './refusals.js'
import type { Queryable } from './store.js'

interface Invite {
  readonly leagueId: string
  /** The dropout whose place it gives; null for the league's own code. */
  readonly replaces: User | null
  readonly isUsable: boolean
}

export async function findInvite(sql: Queryable, code: string): Promise<Invite | undefined> {
  if (!/^[\da-f]+$/.test(code)) return undefined
  const [invite] = await sql<Invite[]>`
    SELECT id AS "leagueId", NULL::json AS replaces, status = 'OPEN' AS "isUsable" FROM leagues WHERE invite = ${code}
    UNION ALL
    SELECT league_id, ${sql.unsafe(USER_AS_JSON)}, leagues.status = 'ACTIVE'
    FROM league_members JOIN users ON users.id = user_id JOIN leagues ON leagues.id = league_id
    WHERE replacement_hash = ${hashSecret(code)}`
  return invite
}

export async function readInvite(sql: Queryable, code: string): Promise<Invite> {
  const invite = await findInvite(sql, code)
  if (!invite) throw noSuchLeagueInvite()
  return invite
}
