import { userInfo } from 'node:os'
import { type Environment, ParameterError, Parameters } from './parameters.js'
import { type Encryption, takeEncryption } from './tls.js'
import { defaultPasswordFile, storedPassword } from './user-files.js'

/** DATABASE_URL as it was understood. Every client of the database is made from this and from nothing else. */
export interface DatabaseUrl extends Encryption {
  /** A name, an address, or the folder of a Unix socket. */
  readonly host: string
  readonly port: number
  readonly user: string
  readonly password: string
  readonly database: string
  readonly applicationName: string
  readonly channelBinding: 'disable' | 'prefer' | 'require'
  /** The ways in which the server may ask for the password. */
  readonly authMethods: readonly string[]
  /** Where Makler's tables are. Undefined leaves it to the role's `search_path`. */
  readonly schema?: string
  /** Where BullMQ's tables are. Null if the role may not make them. */
  readonly queueSchema: string | null
  /** The server's settings that the URL gives, as parameters or in `options`. */
  readonly settings: Readonly<Record<string, string>>
  /** What is left of `options`, by which some hosted providers find the database. */
  readonly startupOptions?: string
  readonly poolSize: number
  readonly connectSeconds: number
  readonly idleSeconds: number
  /** 0 for no TCP keepalives. */
  readonly keepAliveSeconds: number
  /** Options of the `postgres` client that the URL gives. */
  readonly tuning: Readonly<Record<string, number | boolean | undefined>>
  /** Statements have time limits in a `server` and a `command`, and none in a `long` job. */
  readonly use: 'server' | 'command' | 'long'
}

const MAX_NAME_BYTES = 63
const AUTH_METHODS = ['none', 'password', 'md5', 'scram-sha-256', 'gss', 'sspi', 'oauth']

/** Parameters that are ignored: they tune other clients, and affect neither the destination nor security. */
const WITHOUT_EFFECT =
  `pgbouncer pool_timeout socket_timeout statement_cache_size max_idle_connection_lifetime
  max_connection_lifetime supa uselibpqcompat fallback_application_name keepalives_interval keepalives_count
  tcp_user_timeout sslcompression sslsni load_balance_hosts krbsrvname gsslib gssdelegation backoff
  fetch_types min`.split(/\s+/)
const TUNING = ['max_lifetime', 'max_pipeline', 'queue_timeout', 'query_timeout', 'cancel_timeout']
const UNSUPPORTED = `service hostaddr replication requirepeer requiressl sslcrldir sslcertmode sslidentity
  sslkeylogfile`.split(/\s+/)

/** Reads a URL as libpq does, with the PG* variables for what it lacks. Throws on what cannot be honoured. */
export function parseDatabaseUrl(url: string, env: Environment = {}): DatabaseUrl {
  const parameters = new Parameters(url, env)
  for (const name of WITHOUT_EFFECT) parameters.take(name)
  const unsupported = UNSUPPORTED.find((name) => parameters.inUrl(name))
  if (unsupported) throw new ParameterError(unsupported, 'is not supported')
  parameters.takeChoice('gssencmode', ['disable', 'prefer'])
  parameters.takeChoice('target_session_attrs', ['any', 'read-write', 'primary'])

  const login = takeLogin(parameters)
  const schema = parameters.take('schema')
  if (Buffer.byteLength(schema ?? '') > MAX_NAME_BYTES)
    throw new ParameterError('schema', `is longer than ${MAX_NAME_BYTES} bytes`)
  const [max, limit] = [parameters.takeNumber('max', 1), parameters.takeNumber('connection_limit')]
  const keepAlive = [parameters.takeNumber('keepalives_idle'), parameters.takeNumber('keep_alive')]
  const { settings, startupOptions } = splitOptions(parameters.take('options') ?? '')
  return {
    ...login,
    ...takeEncryption(parameters, login.host.startsWith('/')),
    applicationName: parameters.take('application_name') ?? 'makler',
    channelBinding: parameters.takeChoice('channel_binding', ['disable', 'prefer', 'require']) ?? 'prefer',
    authMethods: takeAuthMethods(parameters),
    schema,
    queueSchema: 'bullmq',
    poolSize: Math.ceil(max ?? (limit || 10)),
    connectSeconds: parameters.takeNumber('connect_timeout') ?? 30,
    idleSeconds: parameters.takeNumber('idle_timeout') ?? 15,
    keepAliveSeconds: parameters.takeNumber('keepalives') === 0 ? 0 : (keepAlive.find(Boolean) ?? 60),
    tuning: {
      ...Object.fromEntries(TUNING.map((name) => [name, parameters.takeNumber(name)])),
      prepare: parameters.takeChoice('prepare', ['true', 'false']) !== 'false',
    },
    use: 'long',
    startupOptions,
    // This comes last, since it takes every parameter that is left.
    settings: Object.fromEntries([...settings, ...parameters.rest()]),
  }
}

function takeLogin(
  parameters: Parameters,
): Pick<DatabaseUrl, 'host' | 'port' | 'user' | 'password' | 'database'> {
  const host = parameters.take('host') ?? 'localhost'
  if (host.includes(','))
    throw new ParameterError('host', 'lists several servers, and Makler takes one address')
  const port = parameters.takeNumber('port', 1, 65_535) ?? 5432
  const user = parameters.take('user') ?? userInfo().username
  const database = parameters.take('dbname') ?? user
  const file = parameters.take('passfile') ?? defaultPasswordFile(parameters.env)
  const entry = [host.startsWith('/') ? 'localhost' : host, String(port), database, user]
  return {
    host,
    port,
    user,
    database,
    password: parameters.take('password') ?? storedPassword(file, entry) ?? '',
  }
}

function takeAuthMethods(parameters: Parameters): string[] {
  const listed = (parameters.take('require_auth')?.split(',') ?? []).map((method) => method.trim())
  if (listed.every((method) => method.startsWith('!') && AUTH_METHODS.includes(method.slice(1))))
    return AUTH_METHODS.filter((method) => !listed.includes(`!${method}`))
  if (listed.every((method) => AUTH_METHODS.includes(method))) return listed
  throw new ParameterError('require_auth', `must list some of ${AUTH_METHODS.join(', ')}`)
}

/** Settings are taken out of `options` and set after connecting, since PgBouncer refuses them at the start. */
function splitOptions(options: string): { settings: [string, string][]; startupOptions?: string } {
  const settings: [string, string][] = []
  const setting = /(?<=^|\s)(?:-c\s*|--(?!cluster=))([\w.-]+)=((?:\\.|\S)*)/g
  const rest = options.replace(setting, (_, name: string, value: string) => {
    settings.push([name.replaceAll('-', '_'), value.replace(/\\(.)/g, '$1')])
    return ''
  })
  return { settings, startupOptions: rest.trim() || undefined }
}
