import { jobs } from '../../features/index.js'
import { connectSql, type DatabaseUrl, type Sql } from '../../infra/database/connect.js'
import { SERVER_LOCK } from '../../infra/database/connection/session.js'
import { checkDataFolder, findEmbedded } from '../../infra/embedded/index.js'
import { pendingMigrations } from '../../infra/database/migrate.js'
import { inspectDatabase, type Inspection } from '../../infra/database/preflight/inspect.js'
import { checkWritable } from '../../infra/database/health/writable.js'
import { needsOf } from '../../infra/queue/definitions.js'
import type { Settings } from '../../server/settings.js'
import { type Finding, ok, problem, reasonOf, warning } from './finding.js'

/** By SQLSTATE, or by Node's code. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^28/, "Check the user and password in DATABASE_URL, and the server's pg_hba.conf."],
  [/^3D/, 'Make it with CREATE DATABASE, or correct its name in DATABASE_URL.'],
  [/^42501/, "GRANT the role that right. Makler's tables must belong to it, since migrations alter them."],
  [/^53300/, "Raise max_connections, or the role's or the database's CONNECTION LIMIT."],
  [
    /CERT|SIGNATURE/,
    "Name the server's authority with ?sslrootcert=, and use a host name that is in its certificate.",
  ],
  [/^E[A-Z_]{5,}$/, 'Check that PostgreSQL is running, and the host and port in DATABASE_URL.'],
]

export function databaseFindings({ databaseUrl, dataFolder, redisUrl }: Settings): Promise<Finding[]> {
  if (databaseUrl === undefined) {
    return embeddedFindings(dataFolder).catch((error: unknown) => [
      problem(`MAKLER_DATA (${dataFolder}) cannot be used: ${reasonOf(error)}`),
    ])
  }
  return postgresFindings(databaseUrl, redisUrl === undefined).catch((error: unknown) => [
    problem(`DATABASE_URL cannot be used: ${withAdvice(error)}`),
  ])
}

function withAdvice(error: unknown): string {
  const { code = '' } = error as NodeJS.ErrnoException
  return `${reasonOf(error)} ${ADVICE.find(([codes]) => codes.test(code))?.[1] ?? ''}`.trim()
}

/** The database is not opened, since that would write to it and keep a server from starting. */
async function embeddedFindings(folder: string): Promise<Finding[]> {
  if (!checkDataFolder(folder).hasDatabase)
    return [ok(`The first start will make an embedded database in ${folder}.`)]
  const isServed = (await findEmbedded(folder)) !== null
  return [ok(`${folder} holds an embedded database${isServed ? ', which is in use' : ''}, and has room.`)]
}

async function postgresFindings(text: string, queues: boolean): Promise<Finding[]> {
  const inspection = await inspectDatabase(text)
  // A pooler in transaction mode would keep the next connection's settings.
  if (inspection.findings.some(({ check }) => check === 'pooler')) return findingsOf(inspection)

  const { isServed, findings } = await inspectContents(inspection.url)
  // A running server's own connections would count against it, and counting a pooler's takes them all for a moment.
  if (isServed)
    return [
      ...findings,
      ...findingsOf(inspection),
      ok('A server is connected, so free connections are not counted.'),
    ]
  return [...findings, ...findingsOf(await inspectDatabase(text, needsOf(jobs, queues)))]
}

function findingsOf({ findings }: Inspection): Finding[] {
  return findings.map(({ message, fatal }) => (fatal ? problem : warning)(message))
}

async function inspectContents(url: DatabaseUrl): Promise<{ isServed: boolean; findings: Finding[] }> {
  const sql = connectSql({ ...url, use: 'command', applicationName: 'makler check' }, { max: 1 })
  try {
    const [{ version, isDurable, isServed }] = await sql<
      [{ version: string; isDurable: boolean; isServed: boolean }]
    >`
      SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
        'off' NOT IN (current_setting('fsync'), current_setting('synchronous_commit')) AS "isDurable",
        EXISTS (
          SELECT FROM pg_locks JOIN pg_database ON pg_database.oid = database AND datname = current_database()
          WHERE locktype = 'advisory' AND classid = ${SERVER_LOCK} AND objid = hashtext(${url.schema ?? ''})::oid
        ) AS "isServed"`
    const findings = [
      ok(`PostgreSQL ${version} accepts the login, ${url.tls ? 'over' : 'without'} TLS.`),
      await tablesFinding(sql).catch((error: unknown) => problem(withAdvice(error))),
    ]
    if (!isDurable)
      findings.push(
        warning('A crash of PostgreSQL can lose acknowledged moves. Turn fsync and synchronous_commit on.'),
      )
    return { isServed, findings }
  } finally {
    await sql.end({ timeout: 1 })
  }
}

async function tablesFinding(sql: Sql): Promise<Finding> {
  const { length } = await pendingMigrations(sql)
  if (length > 0) return ok(`Migrations that the next start will apply: ${length}.`)
  await checkWritable(sql)
  return ok('The tables are up to date.')
}
