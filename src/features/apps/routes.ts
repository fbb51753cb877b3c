import OAuth2Server from '@node-oauth/oauth2-server'
import type { FastifyInstance, FastifyPluginCallback, FastifyRequest } from 'fastify'
import type { PageOptions } from '../../operations/feature.js'
import { Refusal } from '../../operations/refusal.js'
import { MAX_QUERY_LENGTH, readAuthorizationRequest, refusalUrl } from './authorization-request.js'
import { type Parameters, parametersOf, refuseRepeats } from './parameters.js'
import { isLoopback } from './redirect-uris.js'
import { APP_SCOPES } from './scopes.js'
import { FORM, issueTokens, revoke } from './token-endpoints.js'
import { GRANT_TYPES } from './token-model.js'

const MAX_FORM_BYTES = 8_192

export const oauthRoutes: FastifyPluginCallback<PageOptions> = (routes, options, done) => {
  routes.get('/.well-known/oauth-authorization-server', () => metadataOf(options.services.notifications.site))
  addConsentPage(routes, options)
  routes.register(formEndpoints, options)
  done()
}

/** RFC 8414. The issuer never comes from a request's `Host`, which its sender chooses. */
function metadataOf(issuer: string): object {
  return {
    issuer,
    authorization_endpoint: `${issuer}/oauth/authorize`,
    token_endpoint: `${issuer}/oauth/token`,
    revocation_endpoint: `${issuer}/oauth/revoke`,
    scopes_supported: APP_SCOPES,
    response_types_supported: ['code'],
    response_modes_supported: ['query'],
    grant_types_supported: GRANT_TYPES,
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: ['none'],
    revocation_endpoint_auth_methods_supported: ['none'],
    authorization_response_iss_parameter_supported: true,
    ui_locales_supported: ['en', 'ru'],
  }
}

/** The web client shows the request, or what is wrong with it. */
function addConsentPage(routes: FastifyInstance, { services, sendWebClient }: PageOptions): void {
  routes.get('/oauth/authorize', async ({ url }, reply) => {
    const query = url.split('?').slice(1).join('?')
    if (query.length > MAX_QUERY_LENGTH) return sendWebClient(reply.code(400))
    const request = await readAuthorizationRequest(services, query).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error
    })
    if (request && !(request.terms instanceof Error)) return sendWebClient(reply)
    // Anyone may register an address, so a redirect to another site with no click would serve phishing (RFC 9700, 4.11.2).
    if (request && isLoopback(request.redirectUri)) return reply.redirect(refusalUrl(request))
    return sendWebClient(reply.code(400))
  })
}

const formEndpoints: FastifyPluginCallback<PageOptions> = (routes, { services, explain }, done) => {
  routes.removeAllContentTypeParsers()
  routes.addContentTypeParser(
    '*',
    { parseAs: 'string', bodyLimit: MAX_FORM_BYTES },
    (_request, body, parsed) => parsed(null, body),
  )
  routes.addHook('onRequest', (_request, reply, next) => {
    reply.header('cache-control', 'no-store')
    next()
  })
  routes.setErrorHandler((error, request, reply) => {
    if (error instanceof OAuth2Server.OAuthError && error.code < 500)
      return reply.code(error.code).send({ error: error.name, error_description: error.message })
    const { status, message } = explain(error, request)
    // RFC 6749 allows only ASCII here, which rules out Russian.
    const description = error instanceof Refusal ? error.text.en : message.replace(/[^ -~].*/s, '')
    return reply.code(status).send({ error: errorFor(status), error_description: description || undefined })
  })

  routes.post('/oauth/token', (request) => issueTokens(services, readForm(request)))
  routes.post('/oauth/revoke', async (request, reply) => {
    await revoke(services, readForm(request))
    return reply.send()
  })
  done()
}

function readForm({ headers, body }: FastifyRequest): Parameters {
  if (!headers['content-type']?.toLowerCase().startsWith(FORM))
    throw new OAuth2Server.InvalidRequestError(`Invalid request: content must be ${FORM}`)
  const form = new URLSearchParams(body as string | undefined)
  refuseRepeats(form)
  return { client_id: basicUserName(headers.authorization), ...parametersOf(form) }
}

/** Some libraries send `client_id` only as the user name of HTTP Basic, even when they have no secret. */
function basicUserName(authorization = ''): string | undefined {
  const credentials = /^Basic +(\S+)$/i.exec(authorization)?.[1]
  return credentials && Buffer.from(credentials, 'base64').toString().split(':')[0]
}

function errorFor(status: number): string {
  if (status === 429 || status === 503) return 'temporarily_unavailable'
  return status < 500 ? 'invalid_request' : 'server_error'
}
