import pg from 'pg'
import { ParameterError } from './parameters.js'
import type { DatabaseUrl } from './url.js'

export type PgClient = new (config?: pg.ClientConfig) => pg.Client

/** Every field is given, or `pg` would look for it in the environment by rules of its own. */
export function pgConfig(url: DatabaseUrl): pg.ClientConfig {
  const { host, port, user, database, sslnegotiation } = url
  return {
    ...{ host, port, user, database, sslnegotiation },
    password: () => url.password,
    ssl: url.tls,
    enableChannelBinding: url.channelBinding !== 'disable',
    application_name: url.applicationName,
    connectionTimeoutMillis: url.connectSeconds * 1000,
    keepAlive: url.keepAliveSeconds > 0,
    keepAliveInitialDelayMillis: url.keepAliveSeconds * 1000,
  }
}

/** `pg`'s client, held to `require_auth` and `channel_binding`, which it does not enforce itself. */
export function pgClientFor({ authMethods, channelBinding, tls, startupOptions }: DatabaseUrl): PgClient {
  return class extends pg.Client {
    declare connectionParameters: { options?: string }

    constructor(config?: pg.ClientConfig) {
      super(config)
      // An empty `options` in the config would make it send PGOPTIONS.
      this.connectionParameters.options = startupOptions
      let asked = false
      const check = (method: string, isBound = false): void => {
        asked = true
        if (!authMethods.includes(method)) this.#refuse('require_auth', method)
        else if (channelBinding === 'require' && !isBound) this.#refuse('channel_binding', method)
      }
      this.connection
        .on('authenticationCleartextPassword', () => check('password'))
        .on('authenticationMD5Password', () => check('md5'))
        .on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) =>
          check('scram-sha-256', tls !== false && mechanisms.includes('SCRAM-SHA-256-PLUS')),
        )
        .on('authenticationOk', () => asked || check('none'))
    }

    #refuse(parameter: string, method: string): void {
      const error = new ParameterError(parameter, `is not met: the server's way to log in is "${method}"`)
      this.connection.stream.destroy()
      this.connection.emit('error', error)
    }
  }
}

/** One connection without Makler's settings, which must not be left on a pooler in transaction mode. */
export async function openPlainClient(url: DatabaseUrl): Promise<pg.Client> {
  const config = {
    ...pgConfig(url),
    application_name: 'makler check',
    query_timeout: url.connectSeconds * 1000,
  }
  const client = new (pgClientFor(url))(config).on('error', () => undefined)
  await client.connect().catch((error: unknown) => {
    client.connection.stream.destroy()
    throw error
  })
  return client
}
