import OAuth2Server from '@node-oauth/oauth2-server'
import type { TransactionSql } from 'postgres'
import { defineRate } from '../../infra/limits/quotas.js'
import type { Services } from '../../operations/services.js'
import { required } from '../../rules/engine/state.js'
import { hashSecret, newToken } from '../accounts/secrets.js'
import type { OwnedApp } from './app.js'
import { deleteGrant, type LockedGrant, lockGrant, storeTokens } from './grants.js'
import type { Parameters } from './parameters.js'
import { isRegistered } from './redirect-uris.js'
import { scopesFor } from './scopes.js'
import { newRefreshToken } from './secrets.js'

const REFRESHES = defineRate('TOO_MANY_REFRESHES', {
  max: 30,
  seconds: 60,
  of: { en: 'refreshes of one grant', ru: 'обновлений одного токена' },
})

export const GRANT_TYPES = ['authorization_code', 'refresh_token']

/** Expiry is checked here, by the server's clock. The library would go by the machine's. */
const NEVER = new Date(8.64e15)

type Model = Omit<
  OAuth2Server.AuthorizationCodeModel & OAuth2Server.RefreshTokenModel,
  'getAccessToken' | 'saveAuthorizationCode'
>

/** The library's storage for one request to the token endpoint, within one transaction. */
export class TokenModel implements Model {
  /** Set once the request's code or refresh token has been found. */
  grant: LockedGrant | undefined
  private readonly client: OAuth2Server.Client

  constructor(
    private readonly services: Pick<Services, 'clock' | 'quotas' | 'log'>,
    private readonly tx: TransactionSql,
    private readonly app: OwnedApp,
    private readonly parameters: Parameters,
  ) {
    this.client = { id: app.id, grants: GRANT_TYPES }
  }

  getClient(): Promise<OAuth2Server.Client> {
    return Promise.resolve(this.client)
  }

  async getAuthorizationCode(code: string): Promise<OAuth2Server.AuthorizationCode | null> {
    const grant = (this.grant = await lockGrant(this.tx, this.app.id, { code }))
    if (!grant) return null
    if (!this.isCodeReused()) this.mustBeInForce(grant, 'authorization code')
    const { codeChallenge, scopes: scope } = grant
    // OAuth 2.1 lets a client leave out the address, and the library does not, so it is given none to compare.
    const found = {
      authorizationCode: code,
      redirectUri: '',
      codeChallenge,
      codeChallengeMethod: 'S256',
      scope,
    }
    return { ...found, expiresAt: NEVER, client: this.client, user: {} }
  }

  /** A code has one try: the grant expires now, unless `saveToken` follows. */
  async revokeAuthorizationCode(): Promise<boolean> {
    const { id, redirectUri } = required(this.grant, 'grant')
    if (!this.isCodeReused()) await this.tx`UPDATE grants SET expires_at = to_timestamp(0) WHERE id = ${id}`
    const { redirect_uri: given = redirectUri } = this.parameters
    if (given === redirectUri && isRegistered(redirectUri, this.app.redirectUris)) return true
    throw new OAuth2Server.InvalidGrantError(
      'Invalid grant: `redirect_uri` does not match, or is no longer registered',
    )
  }

  async getRefreshToken(refreshToken: string): Promise<OAuth2Server.RefreshToken | null> {
    const grant = (this.grant = await lockGrant(this.tx, this.app.id, { refreshToken }))
    if (!grant) return null
    if (grant.refreshHash !== hashSecret(refreshToken)) await this.refuseReuse(grant, 'refresh token')
    this.mustBeInForce(grant, 'refresh token')
    await this.services.quotas.spend(REFRESHES, grant.id)
    return { refreshToken, scope: grant.scopes, client: this.client, user: {} }
  }

  /** `saveToken` replaces it. */
  revokeToken(): Promise<boolean> {
    return Promise.resolve(true)
  }

  generateAccessToken(): Promise<string> {
    return Promise.resolve(newToken().token)
  }

  generateRefreshToken(): Promise<string> {
    const { refreshHash } = required(this.grant, 'grant')
    return Promise.resolve(newRefreshToken(refreshHash === null ? undefined : this.parameters.refresh_token))
  }

  async saveToken(token: Omit<OAuth2Server.Token, 'client' | 'user'>): Promise<OAuth2Server.Token> {
    const { accessToken, refreshToken, scope } = token as {
      accessToken: string
      refreshToken: string
      scope: string[]
    }
    const grant = required(this.grant, 'grant')
    // Only after the verifier and the address have passed: a code alone, as from a browser's history, must end nothing.
    if (this.isCodeReused()) await this.refuseReuse(grant, 'authorization code')
    const scopes = scopesFor(scope) || []
    await storeTokens(this.tx, grant, { accessToken, refreshToken, scopes }, this.services.clock())
    return { accessToken, refreshToken, scope: scopes, client: this.client, user: {} }
  }

  private isCodeReused(): boolean {
    return (
      this.parameters.grant_type === 'authorization_code' &&
      required(this.grant, 'grant').refreshHash !== null
    )
  }

  /** One of the two who used it may be a thief, and nothing tells which. */
  private async refuseReuse(grant: LockedGrant, what: string): Promise<never> {
    await deleteGrant(this.tx, grant)
    this.services.log.info(
      { appId: grant.appId, userId: grant.userId },
      `A grant was revoked: its ${what} was reused`,
    )
    throw new OAuth2Server.InvalidGrantError(
      `Invalid grant: ${what} was used before, so all its tokens are revoked`,
    )
  }

  private mustBeInForce({ expiresAt, isUserSuspended }: LockedGrant, what: string): void {
    if (expiresAt <= this.services.clock())
      throw new OAuth2Server.InvalidGrantError(`Invalid grant: ${what} is no longer valid`)
    if (isUserSuspended || this.app.owner.suspendedAt)
      throw new OAuth2Server.InvalidGrantError("Invalid grant: the user or the app's owner is suspended")
  }
}
