import OAuth2Server from '@node-oauth/oauth2-server'

export type Parameters = Readonly<Partial<Record<string, string>>>

/** An empty parameter counts as one that was left out (RFC 6749, 3.1). */
export function parametersOf(form: URLSearchParams): Parameters {
  return Object.fromEntries([...form].filter(([, value]) => value !== ''))
}

/** A proxy and this server might read different values of a repeated parameter. `resource` is meant to repeat. */
export function refuseRepeats(form: URLSearchParams): void {
  const names = [...form.keys()].filter((name) => name !== 'resource')
  if (new Set(names).size < names.length)
    throw new OAuth2Server.InvalidRequestError('Invalid request: a parameter is repeated')
}

/** Whether the library turned a request down. It wraps any other error, which this throws as it was. */
export function isProtocolError(error: unknown): error is OAuth2Server.OAuthError {
  if (error instanceof OAuth2Server.ServerError && error.inner) throw error.inner
  return error instanceof OAuth2Server.OAuthError && error.code < 500
}
