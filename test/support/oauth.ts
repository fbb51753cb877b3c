import * as oauth from 'oauth4webapi'
import type { Client } from './client.js'

export const BACK = 'https://app.example/back?from=makler'
const ON_LOOPBACK = { [oauth.allowInsecureRequests]: true }

/** The OAuth error that a request ends in. */
export function oauthError(request: Promise<unknown>) {
  return request.then(
    () => 'accepted',
    (error) => error.error ?? Promise.reject(error),
  )
}

/** An outside app, which knows the server only by its metadata and through oauth4webapi. */
export async function outsideApp(owner: Client, { name = 'Pocket', redirectUris = [BACK] } = {}) {
  const { clientId } = (await owner.mutate('registerApp', { name, redirectUris }, 'app { clientId }')).app
  const issuer = new URL(owner.url)
  const discovery = await oauth.discoveryRequest(issuer, { algorithm: 'oauth2', ...ON_LOOPBACK })
  const server = await oauth.processDiscoveryResponse(issuer, discovery)
  const client = { client_id: clientId }
  const through = (url: string) => ({ ...server, token_endpoint: `${url}/oauth/token` })

  /** The start of a flow. A parameter that is changed to null is left out. */
  async function begin(changes: Record<string, string | null> = {}) {
    const [verifier, state] = [oauth.generateRandomCodeVerifier(), `${oauth.generateRandomState()} &=/`]
    const parameters = {
      ...{
        response_type: 'code',
        client_id: clientId,
        redirect_uri: redirectUris[0],
        scope: 'READ PLAY',
        state,
      },
      code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      ...changes,
    }
    const query = String(
      new URLSearchParams(Object.entries(parameters).filter(([, value]) => value !== null)),
    )
    return {
      query,
      url: `${server.authorization_endpoint}?${query}`,
      /** Checks `state` and `iss` in the address that the browser came back to, and trades its code. */
      async finish(back: string, wrong: { verifier?: string; uri?: string; at?: string } = {}) {
        const answer = oauth.validateAuthResponse(server, client, new URL(back), state)
        const response = await oauth.authorizationCodeGrantRequest(
          through(wrong.at ?? owner.url),
          client,
          oauth.None(),
          answer,
          wrong.uri ?? parameters.redirect_uri ?? redirectUris[0],
          wrong.verifier ?? verifier,
          ON_LOOPBACK,
        )
        return oauth.processAuthorizationCodeResponse(server, client, response)
      },
    }
  }

  /** Has a user allow a request, and gives the function that trades the code. */
  async function consent(user: Client, changes = {}) {
    const { query, finish } = await begin(changes)
    const { redirectUrl } = await user.mutate('authorizeApp', { query }, 'redirectUrl')
    return Object.assign((wrong = {}) => finish(redirectUrl, wrong), { redirectUrl })
  }

  return {
    clientId,
    begin,
    consent,
    connect: async (user: Client, changes = {}) => (await consent(user, changes))(),
    async refresh({ refresh_token }, { at = owner.url, ...additionalParameters } = {}) {
      const options = { ...ON_LOOPBACK, additionalParameters }
      const response = await oauth.refreshTokenGrantRequest(
        through(at),
        client,
        oauth.None(),
        refresh_token,
        options,
      )
      return oauth.processRefreshTokenResponse(server, client, response)
    },
    async revoke(token: string) {
      await oauth.processRevocationResponse(
        await oauth.revocationRequest(server, client, oauth.None(), token, ON_LOOPBACK),
      )
    },
  }
}

/** The user, as an app that holds these tokens acts for them. */
export function actingFor(user: Client, { access_token }, url = user.url) {
  return user.at(url, { authorization: `Bearer ${access_token}` })
}

/** 'works', or the reason why this client's token is refused. */
export function standing(client: Client) {
  return client.ask('{ profile { id } }').then(
    () => 'works',
    (error) => error.reason,
  )
}
