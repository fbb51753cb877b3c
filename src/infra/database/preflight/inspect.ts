import type pg from 'pg'
import {
  connectionsAt,
  largestPoolSize,
  type Needs,
  poolerConnectionLimit,
  serverConnectionLimit,
} from './budget.js'
import {
  checkConnections,
  checkEncoding,
  checkPoolerMode,
  checkRights,
  checkVersion,
  connectionsNeeded,
  type Fault,
  isBehindPooler,
} from './checks.js'
import { type Environment, ParameterError } from '../connection/parameters.js'
import { openPlainClient } from '../connection/pg-client.js'
import { findQueueSchema, findSchema } from './schema.js'
import { sessionSetup, urlSettingCommands } from '../connection/session.js'
import { type DatabaseUrl, parseDatabaseUrl } from '../connection/url.js'

export type { Needs } from './budget.js'

export type Check = 'pooler' | 'version' | 'encoding' | 'rights' | 'connections' | 'schema' | 'queues'

export interface Finding {
  readonly check: Check
  /** What is wrong, and how to mend it. */
  readonly message: string
  /** Whether a server refuses to start. Otherwise it logs a warning. */
  readonly fatal: boolean
}

export interface Inspection {
  /** With the TLS, the schemas and the pool size that this database allows. */
  readonly url: DatabaseUrl
  readonly findings: Finding[]
}

const TOO_MANY_CONNECTIONS = '53300'

/**
 * Reads DATABASE_URL and checks its database, changing nothing there. Throws if it cannot connect. The connections
 * are counted only for a server, which gives its `needs`.
 */
export async function inspectDatabase(
  text: string,
  needs?: Needs,
  env: Environment = process.env,
): Promise<Inspection> {
  const parsed = parseDatabaseUrl(text, env)
  const { client, url } = await connectFirstTime(parsed).catch((cause: unknown) => {
    const { code, message } = cause as NodeJS.ErrnoException
    if (code !== TOO_MANY_CONNECTIONS || !needs) throw cause
    throw new Error(`${message}. ${connectionsNeeded(parsed, needs)}`, { cause })
  })
  try {
    const pooled = await isBehindPooler(client)
    const poolerFault = pooled ? await checkPoolerMode(client, url) : undefined
    if (poolerFault) return { url, findings: found('pooler', poolerFault) }

    await applySettings(client, url)
    const placed = await inspectSchema(client, url, needs)
    if (!needs) return placed
    const sized = await inspectConnections(client, placed.url, needs, pooled)
    return { url: sized.url, findings: [...placed.findings, ...sized.findings] }
  } finally {
    await client.end()
  }
}

/** `sslmode=prefer` and `allow` are settled here, once, since `pg` cannot try both ways. */
export async function connectFirstTime({
  otherTls,
  ...url
}: DatabaseUrl): Promise<{ client: pg.Client; url: DatabaseUrl }> {
  try {
    return { client: await openPlainClient(url), url }
  } catch (error) {
    const { code = '', syscall, message } = error as NodeJS.ErrnoException
    // If the server did not answer, or refused after the handshake, the other TLS mode would fail too.
    const isFinal =
      syscall === 'connect' || message === 'timeout expired' || /^(28P01|3D|42|5[37])/.test(code)
    if (otherTls === undefined || isFinal) throw error
    return connectFirstTime({ ...url, tls: otherTls }).catch((second: unknown) => {
      const hasBothReasons = code === '28000' && (second as Error).message !== message
      throw hasBothReasons ? new Error(`${message}; ${(second as Error).message}`, { cause: second }) : second
    })
  }
}

async function applySettings(client: pg.Client, url: DatabaseUrl): Promise<void> {
  for (const [name, value] of Object.entries(url.settings)) {
    await client.query(urlSettingCommands({ [name]: value }).join()).catch((error: unknown) => {
      const { code = '', message } = error as pg.DatabaseError
      const reasons: Record<string, string> = {
        '42704': 'is known neither to Makler nor to PostgreSQL',
        '22023': 'has a value that PostgreSQL refuses',
      }
      throw new ParameterError(name, reasons[code] ?? `cannot be set: ${message}`)
    })
  }
  await client.query(sessionSetup({ ...url, schema: undefined }))
}

async function inspectSchema(client: pg.Client, url: DatabaseUrl, needs?: Needs): Promise<Inspection> {
  const { schema, installed, skippedSchema } = await findSchema(client, url.schema)
  const queueSchema = await findQueueSchema(client, schema)
  const encoding = await checkEncoding(client)
  const elsewhere = `Makler's tables are in the schema ${schema}, so that is used and not ${skippedSchema}. To move them, restore a backup with ?schema=${skippedSchema}&search_path=${skippedSchema}.`
  const noQueues =
    'The role may not make a schema for the queues, so each worker does the jobs that it finds. To share them out, GRANT CREATE on the database, or set REDIS_URL.'
  const findings = [
    // An installation that works on an older server, or in SQL_ASCII, which stores any text, is not shut out.
    ...found('version', await checkVersion(client), !installed),
    ...found('encoding', encoding, !(installed && encoding?.includes('SQL_ASCII'))),
    ...found('rights', await checkRights(client, schema)),
    ...found('schema', skippedSchema && elsewhere, false),
    ...found('queues', needs?.queues && queueSchema === null ? noQueues : undefined, false),
  ]
  return { url: { ...url, schema, queueSchema }, findings }
}

async function inspectConnections(
  client: pg.Client,
  url: DatabaseUrl,
  asked: Needs,
  pooled: boolean,
): Promise<Inspection> {
  const needs = url.queueSchema === null ? { ...asked, queues: 0 } : asked
  const wanted = connectionsAt(url.poolSize, needs)
  const available = await (pooled ? poolerConnectionLimit(url, wanted) : serverConnectionLimit(client))
  const fault = checkConnections(url, needs, available)
  if (fault || available.free >= wanted) return { url, findings: found('connections', fault) }
  const poolSize = largestPoolSize(url, needs, available.free)
  const smaller = `This process keeps to ${connectionsAt(poolSize, needs)} connections of the ${wanted} that it can use: ${available.limit}. Raise the limit, or give each process its share with ?connection_limit=.`
  return { url: { ...url, poolSize }, findings: found('connections', smaller, false) }
}

function found(check: Check, message: Fault, fatal = true): Finding[] {
  return message ? [{ check, message, fatal }] : []
}
