/** A parameter of DATABASE_URL that cannot be honoured. The message never has its value, which may be secret. */
export class ParameterError extends Error {
  override name = 'ParameterError'

  constructor(parameter: string, reason: string) {
    super(`its parameter "${parameter}" ${reason}.`)
  }
}

export type Environment = Readonly<Record<string, string | undefined>>

/** The variables that stand in for a parameter which the URL lacks. */
const VARIABLES: Record<string, string[]> = {
  host: ['PGHOST'],
  port: ['PGPORT'],
  user: ['PGUSERNAME', 'PGUSER'],
  password: ['PGPASSWORD'],
  passfile: ['PGPASSFILE'],
  dbname: ['PGDATABASE'],
  options: ['PGOPTIONS'],
  application_name: ['PGAPPNAME'],
  sslmode: ['PGSSLMODE', 'PGSSL'],
  sslrootcert: ['PGSSLROOTCERT'],
  sslcert: ['PGSSLCERT'],
  sslkey: ['PGSSLKEY'],
  sslcrl: ['PGSSLCRL'],
  sslnegotiation: ['PGSSLNEGOTIATION'],
  ssl_min_protocol_version: ['PGSSLMINPROTOCOLVERSION'],
  ssl_max_protocol_version: ['PGSSLMAXPROTOCOLVERSION'],
  channel_binding: ['PGCHANNELBINDING'],
  require_auth: ['PGREQUIREAUTH'],
  target_session_attrs: ['PGTARGETSESSIONATTRS'],
  connect_timeout: ['PGCONNECT_TIMEOUT'],
  idle_timeout: ['PGIDLE_TIMEOUT'],
  max: ['PGMAX'],
}

const URL_PARTS = /^postgres(?:ql)?:\/\/(?:([^:/?]*)(?::([^/?]*))?@)?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/i
const HOST_AND_PORT = /^(?:\[(.*)\]|([^:]*))(?::(\d*))?$/

/** A URL's parts and parameters, under libpq's names. Each is taken once, so that those left over are known. */
export class Parameters {
  readonly #values: Map<string, string>

  constructor(
    url: string,
    readonly env: Environment,
  ) {
    const parts = URL_PARTS.exec(url.trim())
    if (!parts) throw new Error('it is not a postgres:// URL.')
    const [, user, password, address = '', dbname, query] = parts
    const [, ipv6, name, port]: (string | undefined)[] = HOST_AND_PORT.exec(address) ?? [undefined, address]
    const named = Object.entries({ user, password, host: ipv6 ?? name, port, dbname })
    const decoded = named.map(([key, value = '']): [string, string] => [key, decode(value)])
    this.#values = new Map([...decoded, ...new URLSearchParams(query)].filter(([, value]) => value !== ''))
  }

  inUrl(name: string): boolean {
    return this.#values.has(name)
  }

  take(name: string): string | undefined {
    const value = this.#values.get(name) ?? VARIABLES[name]?.map((each) => this.env[each]).find(Boolean)
    this.#values.delete(name)
    return value
  }

  takeChoice<const Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const value = this.take(name)?.toLowerCase()
    const choice = choices.find((each) => each.toLowerCase() === value)
    if (value === undefined || choice !== undefined) return choice
    throw new ParameterError(name, `must be one of ${choices.join(', ')}`)
  }

  takeNumber(name: string, min = 0, max = 1_000_000): number | undefined {
    const value = this.take(name)
    if (value === undefined) return undefined
    if (/^\d+(\.\d+)?$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value)
    throw new ParameterError(name, `must be a number from ${min} to ${max}`)
  }

  rest(): [string, string][] {
    return [...this.#values]
  }
}

/** A `%` that begins no escape stands for itself, as people type it in passwords. */
function decode(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}
