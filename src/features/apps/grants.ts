import type { TransactionSql } from 'postgres'
import { DAY, HOUR, secondsAfter } from '../../infra/clock.js'
import type { Grant } from '../../infra/database/generated/client.js'
import { hashSecret } from '../accounts/secrets.js'
import { hashFamily } from './secrets.js'

export const ACCESS_TOKEN_SECONDS = HOUR
const REFRESH_TOKEN_SECONDS = 90 * DAY
/** A refresh leaves the last few access tokens working, for the requests and subscriptions that are under way. */
const MAX_ACCESS_TOKENS = 5
/** For one user and one app, such as one on each device. One more ends the one that was refreshed longest ago. */
const MAX_GRANTS = 10

export interface LockedGrant extends Pick<
  Grant,
  'id' | 'userId' | 'scopes' | 'redirectUri' | 'codeChallenge' | 'refreshHash' | 'expiresAt'
> {
  readonly appId: string
  readonly isUserSuspended: boolean
}

/** Of two requests that bring the same code or refresh token, the second waits here and then sees it used. */
export async function lockGrant(
  tx: TransactionSql,
  appId: string,
  secret: { code: string } | { refreshToken: string },
): Promise<LockedGrant | undefined> {
  const matches =
    'code' in secret
      ? tx`app_id = ${appId} AND code_hash = ${hashSecret(secret.code)}`
      : tx`app_id = ${appId} AND family_hash = ${hashFamily(secret.refreshToken)}`
  // Deleting an account locks the user and then their grants, so keep to that order.
  const [user] = await tx<{ isUserSuspended: boolean }[]>`
    SELECT suspended_at IS NOT NULL AS "isUserSuspended" FROM users
    WHERE id = (SELECT user_id FROM grants WHERE ${matches}) AND deleted_at IS NULL FOR KEY SHARE`
  if (!user) return undefined
  const [grant] = await tx<Omit<LockedGrant, 'isUserSuspended'>[]>`
    SELECT id, app_id AS "appId", user_id AS "userId", to_json(scopes) AS scopes, redirect_uri AS "redirectUri",
      code_challenge AS "codeChallenge", refresh_hash AS "refreshHash", expires_at AS "expiresAt"
    FROM grants WHERE ${matches} FOR UPDATE`
  return grant && { ...grant, ...user }
}

export async function deleteGrant(tx: TransactionSql, { id }: LockedGrant): Promise<void> {
  await tx`DELETE FROM grants WHERE id = ${id}`
}

interface Tokens {
  readonly accessToken: string
  readonly refreshToken: string
  readonly scopes: readonly string[]
}

/** A grant keeps its latest access token even once that has expired, and so its user keeps their feed. */
export async function storeTokens(
  tx: TransactionSql,
  grant: LockedGrant,
  tokens: Tokens,
  now: Date,
): Promise<void> {
  const { id, appId, userId } = grant
  const { accessToken, refreshToken, scopes } = tokens
  await tx`
    UPDATE grants SET family_hash = ${hashFamily(refreshToken)}, refresh_hash = ${hashSecret(refreshToken)},
      expires_at = ${secondsAfter(now, REFRESH_TOKEN_SECONDS)}
    WHERE id = ${id}`
  await tx`
    DELETE FROM tokens WHERE id IN (
      SELECT id FROM tokens WHERE grant_id = ${id} ORDER BY expires_at DESC OFFSET ${MAX_ACCESS_TOKENS - 1})`
  await tx`
    INSERT INTO tokens (hash, user_id, grant_id, name, scopes, created_at, expires_at)
    VALUES (${hashSecret(accessToken)}, ${userId}, ${id}, 'App', ${scopes}::text[]::token_scope[], ${now},
      ${secondsAfter(now, ACCESS_TOKEN_SECONDS)})`
  if (grant.refreshHash !== null) return
  await tx`
    DELETE FROM grants WHERE id IN (
      SELECT id FROM grants WHERE user_id = ${userId} AND app_id = ${appId} AND id <> ${id} AND refresh_hash IS NOT NULL
      ORDER BY expires_at DESC OFFSET ${MAX_GRANTS - 1})`
}
