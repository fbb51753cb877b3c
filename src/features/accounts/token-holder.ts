import type { Fragment } from 'postgres'
import type { Scope } from '../../operations/caller.js'
import { loader, column } from '../../infra/database/loader.js'
import type { Sql } from '../../infra/database/connect.js'
import type { User } from '../../infra/database/generated/client.js'

export interface TokenHolder extends Pick<
  User,
  'id' | 'name' | 'isBot' | 'isAdmin' | 'language' | 'suspendedAt'
> {
  readonly tokenId: string
  readonly scopes: readonly Scope[]
  readonly expiresAt: Date | null
  readonly grantId: string | null
  readonly isAppSuspended: boolean
  readonly visitedAt: Date | null
}

/** A condition on `tokens`: it is an app's, and that app's owner is suspended. */
export function appIsSuspended(sql: Sql): Fragment {
  return sql`grant_id IS NOT NULL AND EXISTS (
    SELECT FROM grants JOIN apps ON apps.id = app_id JOIN users AS owners ON owners.id = owner_id
    WHERE grants.id = grant_id AND owners.suspended_at IS NOT NULL OFFSET 0)`
}

const readRows = loader<{ hash: string }, TokenHolder>(
  (sql, keys) => sql`
    SELECT n, users.id, users.name, is_bot AS "isBot", is_admin AS "isAdmin", language, suspended_at AS "suspendedAt",
      tokens.id AS "tokenId", to_json(scopes) AS scopes, expires_at AS "expiresAt", grant_id AS "grantId",
      ${appIsSuspended(sql)} AS "isAppSuspended",
      (SELECT at FROM visits WHERE visits.user_id = users.id) AS "visitedAt"
    FROM unnest(${column(sql, keys, 'hash', 'text')}) WITH ORDINALITY AS wanted (hash, n)
      JOIN tokens USING (hash) JOIN users ON users.id = user_id
    WHERE deleted_at IS NULL`,
)

/**
 * In play by post most moves come with a token that is not cached, so this uses plain SQL, which is faster than Prisma.
 */
export async function readTokenHolder(sql: Sql, hash: string): Promise<TokenHolder | undefined> {
  const [holder] = await readRows(sql, { hash })
  return holder
}
