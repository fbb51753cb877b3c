import pg from 'pg'
import type { DatabaseUrl } from './url.js'

const { escapeIdentifier, escapeLiteral } = pg

export const MAX_STATEMENT_SECONDS = 30
export const MAX_IDLE_TRANSACTION_SECONDS = 60
/** A server's connections share the advisory lock of this number and their schema, by which `restore` sees them. */
export const SERVER_LOCK = 1_296_124_748

/**
 * Settings that Makler and its libraries rely on. They override those of the server, the database, the role and the
 * URL.
 */
const FIXED = {
  client_encoding: 'UTF8',
  TimeZone: 'UTC',
  DateStyle: 'ISO, MDY',
  IntervalStyle: 'postgres',
  default_transaction_isolation: 'read committed',
  standard_conforming_strings: 'on',
  bytea_output: 'hex',
  extra_float_digits: '1',
  array_nulls: 'on',
  transform_null_equals: 'off',
  quote_all_identifiers: 'off',
  exit_on_error: 'off',
}

export const NO_TIME_LIMITS = {
  statement_timeout: '0',
  lock_timeout: '0',
  idle_in_transaction_session_timeout: '0',
}

const TIME_LIMITS = {
  ...NO_TIME_LIMITS,
  statement_timeout: `${MAX_STATEMENT_SECONDS}s`,
  idle_in_transaction_session_timeout: `${MAX_IDLE_TRANSACTION_SECONDS}s`,
}

/** Only newer servers have these limits, which would end a listening connection or a backup. */
const NO_SESSION_LIMITS = `SELECT pg_catalog.set_config(name, '0', false)
  FROM (VALUES ('idle_session_timeout'), ('transaction_timeout')) AS limits (name)
  WHERE pg_catalog.current_setting(name, true) <> '0'`

/** The SQL that each connection runs first. Of two values for a setting, the later one holds. */
export function sessionSetup({ settings, schema, use }: DatabaseUrl, searchPath = schema): string {
  const lock = `SELECT pg_advisory_lock_shared(${SERVER_LOCK}, hashtext(${escapeLiteral(schema ?? '')}))`
  return [
    ...setCommands(TIME_LIMITS),
    ...urlSettingCommands(settings),
    ...setCommands({ ...FIXED, ...(use === 'long' ? NO_TIME_LIMITS : {}) }),
    NO_SESSION_LIMITS,
    ...(searchPath === undefined ? [] : [`SET search_path = ${escapeIdentifier(searchPath)}`]),
    ...(use === 'server' ? [lock] : []),
  ].join(';')
}

export function setCommands(
  settings: Record<string, string>,
  scope: 'SESSION' | 'LOCAL' = 'SESSION',
): string[] {
  return Object.entries(settings).map(([name, value]) => `SET ${scope} ${name} = '${value}'`)
}

/** Unlike `SET`, `set_config` reads a list such as `search_path` as the server's command line does. */
export function urlSettingCommands(settings: DatabaseUrl['settings']): string[] {
  return Object.entries(settings).map(
    ([name, value]) => `SELECT pg_catalog.set_config(${escapeLiteral(name)}, ${escapeLiteral(value)}, false)`,
  )
}
