import OAuth2Server from '@node-oauth/oauth2-server'
import type { Scope } from '../../operations/caller.js'
import { defineRefusal } from '../../operations/refusal.js'
import type { Services } from '../../operations/services.js'
import { appSuspended } from '../accounts/accounts.js'
import { findApp, type OwnedApp } from './app.js'
import { isProtocolError, type Parameters, parametersOf, refuseRepeats } from './parameters.js'
import { isRegistered } from './redirect-uris.js'
import { APP_SCOPES, scopesFor } from './scopes.js'
import { newCode } from './secrets.js'

export const MAX_QUERY_LENGTH = 4_000
export const CODE_SECONDS = 300

const unknownApp = defineRefusal('NOT_FOUND', 'UNKNOWN_APP', {
  en: 'This link names no app that is registered here.',
  ru: 'Приложение из этой ссылки здесь не зарегистрировано.',
})

const unregisteredUri = defineRefusal('INVALID_INPUT', 'REDIRECT_URI_NOT_REGISTERED', {
  en: 'The return address in this link (redirect_uri) is not one that the app has registered.',
  ru: 'Адрес возврата в этой ссылке (redirect_uri) не зарегистрирован для приложения.',
})

/** What a grant is made from, if the user agrees. */
export interface Terms {
  readonly code: string
  readonly codeChallenge: string
  readonly scopes: Scope[]
}

export interface AuthorizationRequest {
  readonly app: OwnedApp
  readonly redirectUri: string
  /** The address that takes an answer to the app, with `state` and `iss`. */
  readonly answer: (parameters: Record<string, string>) => string
  readonly terms: Terms | OAuth2Server.OAuthError
}

/** Reads the query of an authorization request, and stores nothing. It refuses one that has nowhere safe to be answered. */
export async function readAuthorizationRequest(
  services: Services,
  query: string,
): Promise<AuthorizationRequest> {
  const form = new URLSearchParams(query)
  const parameters = parametersOf(form)
  const app = await findApp(services.db, parameters.client_id)
  if (!app) throw unknownApp()
  if (app.owner.suspendedAt) throw appSuspended()
  const redirectUri =
    parameters.redirect_uri ?? (app.redirectUris.length === 1 ? app.redirectUris[0] : undefined)
  if (!redirectUri || !isRegistered(redirectUri, app.redirectUris)) throw unregisteredUri()

  // The library's own redirects have no `iss`, and lose the address's query when they carry an error.
  function answer(own: Record<string, string>): string {
    const url = new URL(redirectUri ?? '')
    const { state } = parameters
    const all = { ...own, ...(state && { state }), iss: services.notifications.site }
    for (const [name, value] of Object.entries(all)) url.searchParams.set(name, value)
    return url.href
  }

  try {
    refuseRepeats(form)
    return {
      app,
      redirectUri,
      answer,
      terms: await termsOf(app.id, { ...parameters, redirect_uri: redirectUri }),
    }
  } catch (error) {
    if (!isProtocolError(error)) throw error
    return { app, redirectUri, answer, terms: error }
  }
}

/** Where the browser goes if the user says no, or if the request is faulty. */
export function refusalUrl({ answer, terms }: AuthorizationRequest): string {
  if (!(terms instanceof Error)) return answer({ error: 'access_denied' })
  // RFC 6749 allows only these characters, and the library may quote the request.
  return answer({ error: terms.name, error_description: terms.message.replace(/[^ !#-[\]-~]/g, '') })
}

async function termsOf(id: string, query: Parameters): Promise<Terms> {
  const model = {
    getClient: () =>
      Promise.resolve({ id, grants: ['authorization_code'], redirectUris: [query.redirect_uri] }),
    generateAuthorizationCode: () => Promise.resolve(newCode()),
    validateScope(_user: unknown, _client: unknown, asked?: string[]) {
      const scopes = scopesFor(asked)
      if (scopes) return Promise.resolve(scopes)
      throw new OAuth2Server.InvalidScopeError(
        `Invalid scope: an app may ask only for ${APP_SCOPES.join(' and ')}`,
      )
    },
    saveAuthorizationCode: (code: object) => Promise.resolve(code),
  }
  const {
    authorizationCode,
    codeChallenge = '',
    scope,
  } = await new OAuth2Server({ model: model as never }).authorize(
    new OAuth2Server.Request({ method: 'GET', headers: {}, query }),
    new OAuth2Server.Response(),
    // PKCE does the work of `state` against forged requests, so OAuth 2.1 makes `state` optional.
    { requirePKCE: true, allowEmptyState: true, authenticateHandler: { handle: () => ({}) } },
  )
  // The library takes a missing method for S256, though it means `plain`, and takes any text for a challenge.
  if (query.code_challenge_method !== 'S256')
    throw new OAuth2Server.InvalidRequestError(
      'Missing parameter: `code_challenge_method`, which must be S256',
    )
  if (!/^[\w-]{43}$/.test(codeChallenge))
    throw new OAuth2Server.InvalidRequestError(
      'Invalid parameter: `code_challenge` must be 43 characters of base64url',
    )
  return { code: authorizationCode, codeChallenge, scopes: scope as Scope[] }
}
