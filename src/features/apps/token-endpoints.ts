import OAuth2Server from '@node-oauth/oauth2-server'
import type { Services } from '../../operations/services.js'
import { hashSecret } from '../accounts/secrets.js'
import { findApp, type OwnedApp } from './app.js'
import { ACCESS_TOKEN_SECONDS } from './grants.js'
import { isProtocolError, type Parameters } from './parameters.js'
import { hashFamily } from './secrets.js'
import { GRANT_TYPES, TokenModel } from './token-model.js'

export const FORM = 'application/x-www-form-urlencoded'

/** Trades a code or a refresh token for new tokens. */
export async function issueTokens(services: Services, parameters: Parameters): Promise<object> {
  const { grant_type: grantType, scope } = parameters
  if (grantType && !GRANT_TYPES.includes(grantType))
    throw new OAuth2Server.UnsupportedGrantTypeError(
      `Unsupported grant type: use ${GRANT_TYPES.join(' or ')}`,
    )
  if (!grantType) throw new OAuth2Server.InvalidRequestError('Missing parameter: `grant_type`')
  const app = await requireApp(services, parameters)
  const request = new OAuth2Server.Request({
    method: 'POST',
    // The route has checked the real headers. The library wants to see that a form came.
    headers: { 'content-type': FORM, 'transfer-encoding': 'chunked' },
    query: {},
    body: { ...parameters, scope: scope?.toUpperCase() },
  })
  const response = new OAuth2Server.Response()

  // A refusal is committed too, since it may have spent a code or revoked a grant.
  const refused = await services.db.sql.begin(async (tx) => {
    const model = new TokenModel(services, tx, app, parameters)
    const server = new OAuth2Server({
      model: model as never,
      requirePKCE: true,
      requireClientAuthentication: { authorization_code: false, refresh_token: false },
    })
    try {
      await server.token(request, response)
      return null
    } catch (error) {
      if (!isProtocolError(error)) throw error
      return { error, userId: model.grant?.userId }
    }
  })
  if (!refused) return { ...(response.body as object), expires_in: ACCESS_TOKEN_SECONDS }
  if (refused.userId) services.accounts.forget(refused.userId)
  throw refused.error
}

/** RFC 7009. A refresh token takes its whole grant with it. A token that is unknown, or another app's, is no error. */
export async function revoke(services: Services, parameters: Parameters): Promise<void> {
  const { db, accounts } = services
  const { id } = await requireApp(services, parameters)
  const { token } = parameters
  if (!token) throw new OAuth2Server.InvalidRequestError('Missing parameter: `token`')
  // An access token is made to expire instead of being deleted, since a grant must keep one.
  const revoked = await db.sql<{ userId: string }[]>`
    WITH whole AS (
      DELETE FROM grants WHERE app_id = ${id} AND family_hash = ${hashFamily(token)} RETURNING user_id
    ), single AS (
      UPDATE tokens SET expires_at = to_timestamp(0) FROM grants
      WHERE hash = ${hashSecret(token)} AND grants.id = grant_id AND app_id = ${id} RETURNING tokens.user_id
    )
    SELECT user_id AS "userId" FROM whole UNION ALL SELECT user_id FROM single`
  for (const { userId } of revoked) accounts.forget(userId)
}

async function requireApp({ db }: Services, { client_id: id }: Parameters): Promise<OwnedApp> {
  const app = await findApp(db, id)
  if (app) return app
  throw new OAuth2Server.InvalidClientError(
    id
      ? 'Invalid client: no app has this `client_id`'
      : 'Invalid client: send `client_id` in the body, with no secret',
  )
}
