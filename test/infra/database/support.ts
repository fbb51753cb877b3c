import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { chmodSync, chownSync, existsSync, mkdtempSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { pino } from 'pino'
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest'
import { startServer } from '../../../src/server/server.js'
import { readSettings } from '../../../src/server/settings.js'
import { connectSql } from '../../../src/infra/database/connect.js'
import { describeUnless } from '../../support/services.js'
import { startDaemon } from '../../support/services/daemon.js'
import { findBinaries } from '../../support/services/local.js'

export const PATIENTLY = { timeout: 80_000, interval: 50 }
export const PASSWORD = 'p@ss/w:rd?#%'

const binaries = findBinaries()
const folders = [...process.env.PATH.split(delimiter), '/usr/sbin']
const locate = (name: string) => folders.map((folder) => join(folder, name)).find((path) => existsSync(path))
const missing = binaries.missing ?? ['openssl', 'pgbouncer'].find((name) => !locate(name))

/** A role's group says how it may connect. */
const ACCESS = `host all postgres all password
  hostssl all +by_certificate all cert
  hostssl all +tls_only all scram-sha-256
  host all +tls_only all reject
  hostssl all +plain_only all reject
  host all all all scram-sha-256`

/** A suite on a PostgreSQL of its own, whose certificate for `localhost` is from a private authority. */
export function describeWithTls(name: string, suite: (cluster: Cluster) => void) {
  describeUnless(missing && `this machine has no ${missing}.`, name, () => {
    const cluster = new Cluster()
    beforeAll(() => cluster.start())
    afterAll(() => cluster.server?.stop())
    suite(cluster)
  })
}

class Cluster {
  server
  folder: string
  port: string

  async start() {
    this.server = await binaries.postgres()
    this.port = new URL(this.server.url).port
    const [{ data_directory }] = await this.admin('postgres', 'SHOW data_directory')
    this.folder = data_directory
    this.certify('ca', 'Authority')
    this.certify('other-ca', 'Another authority')
    this.certify('server', 'localhost', '-addext', 'subjectAltName=DNS:localhost', ...SIGNED)
    writeFileSync(this.file('pg_hba.conf'), ACCESS)
    await this.admin(
      'postgres',
      ...['by_certificate', 'tls_only', 'plain_only'].map((group) => `CREATE ROLE ${group}`),
      "ALTER SYSTEM SET ssl_ca_file = 'ca.crt'",
      'ALTER SYSTEM SET ssl = on',
      'SELECT pg_reload_conf()',
    )
    await vi.waitUntil(async () => (await this.admin('postgres', 'SHOW ssl'))[0].ssl === 'on', PATIENTLY)
  }

  file(name: string) {
    return join(this.folder, name)
  }

  certify(name: string, subject: string, ...more: string[]) {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ${name}.key -out ${name}.crt`
    execFileSync('openssl', [...request.split(' '), '-subj', `/CN=${subject}`, ...more], {
      cwd: this.folder,
      stdio: 'pipe',
    })
    const { uid, gid } = statSync(this.folder)
    for (const path of [`${name}.key`, `${name}.crt`].map((each) => this.file(each))) {
      chownSync(path, uid, gid)
      chmodSync(path, 0o600)
    }
  }

  /** Runs statements as the superuser, and gives the rows of the last. */
  async admin(database: string, ...statements: string[]) {
    const sql = connectSql(new URL(`/${database}`, this.server.url).href, {
      max: 1,
      connection: { application_name: 'test' },
    })
    let rows
    try {
      for (const statement of statements) rows = await sql.unsafe(statement)
      return [...rows]
    } finally {
      await sql.end()
    }
  }

  /** A new role, no superuser, with a database of the same name. `$name` in the `setup` stands for both. */
  async tenant({ role = '', database = '', setup = [] } = {}) {
    const name = `t_${randomUUID().slice(0, 8)}`
    await this.admin(
      'postgres',
      `CREATE ROLE ${name} LOGIN PASSWORD '${PASSWORD}' ${role}`,
      `CREATE DATABASE ${name} OWNER ${name} ${database}`,
    )
    const admin = (...statements: string[]) =>
      this.admin(name, ...statements.map((each) => each.replaceAll('$name', name)))
    await admin(...setup, 'SELECT')
    const url = (query = '', address = `localhost:${this.port}`) =>
      `postgres://${name}:${encodeURIComponent(PASSWORD)}@${address}/${name}?${query}`
    return { name, url, admin }
  }

  /** PgBouncer for one test, with its defaults apart from these lines. Returns its address. */
  async pooler({ name }, ...lines: string[]) {
    const cwd = mkdtempSync(join(tmpdir(), 'makler-pgbouncer-'))
    const { uid, gid } = statSync(this.folder)
    const { port, stop } = await startDaemon({
      program: locate('pgbouncer'),
      args: (port) => {
        const settings = `[databases]\n* = host=127.0.0.1 port=${this.port}\n[pgbouncer]
          listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =
          auth_type = scram-sha-256\nauth_file = users\nserver_tls_sslmode = require`
        writeFileSync(join(cwd, 'pgbouncer.ini'), [settings, ...lines, ''].join('\n'))
        writeFileSync(join(cwd, 'users'), `"${name}" "${PASSWORD}"\n`)
        for (const file of ['.', ...readdirSync(cwd)]) chownSync(join(cwd, file), uid, gid)
        return ['pgbouncer.ini']
      },
      options: { cwd, uid, gid },
      ready: /process up/,
      stopSignal: 'SIGKILL',
    })
    onTestFinished(stop)
    return `127.0.0.1:${port}`
  }
}

export const SIGNED = ['-CA', 'ca.crt', '-CAkey', 'ca.key']

/** A whole server, workers and all, in this process. `logged` has its warnings and errors. */
export async function start(DATABASE_URL: string, role = 'all') {
  const logged = []
  const log = pino({ level: 'warn' }, { write: (line) => logged.push(JSON.parse(line)) })
  const server = await startServer(readSettings({ DATABASE_URL, PORT: '0' }), role, { log })
  onTestFinished(() => server.close())
  return { ...server, logged }
}
