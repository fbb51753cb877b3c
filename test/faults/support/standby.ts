import { execFile } from 'node:child_process'
import { chownSync, mkdtempSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { onTestFinished, vi } from 'vitest'
import { connectSql } from '../../../src/infra/database/connect.js'
import { startDaemon } from '../../support/services/daemon.js'
import { PATIENTLY } from './run-settings.js'
import { startProxy } from './proxy.js'

export async function ask(url: string, statement: string) {
  const sql = connectSql(url, { max: 1 })
  return sql.unsafe(statement).finally(() => sql.end())
}

/** Starts a synchronous standby of the server at `primaryUrl`. */
export async function startStandby(primaryUrl: string) {
  const [{ bin, data }] = await ask(
    primaryUrl,
    `SELECT setting AS bin, current_setting('data_directory') AS data FROM pg_config WHERE name = 'BINDIR'`,
  )
  const { uid, gid } = statSync(data)
  const options = { cwd: mkdtempSync(join(tmpdir(), 'makler-standby-')), uid, gid }
  chownSync(options.cwd, uid, gid)
  const replication = await startProxy(primaryUrl)
  const copy = [
    '-d',
    replication.url,
    ...'-D data --write-recovery-conf --checkpoint=fast --no-sync'.split(' '),
  ]
  await promisify(execFile)(join(bin, 'pg_basebackup'), copy, options)

  const settings = ['max_connections=300', 'unix_socket_directories=', 'listen_addresses=127.0.0.1']
  const daemon = await startDaemon({
    program: join(bin, 'postgres'),
    args: (port) => ['-D', 'data', '-p', port, ...settings.flatMap((each) => ['-c', each])],
    options,
    ready: /ready to accept read.only connections/,
    stopSignal: 'SIGQUIT',
  })
  onTestFinished(daemon.stop)
  const url = Object.assign(new URL(primaryUrl), { port: daemon.port }).href
  await waitForStandbys(primaryUrl, '*')
  const synchronous = `SELECT FROM pg_stat_replication WHERE sync_state = 'sync' AND state = 'streaming'`
  await vi.waitUntil(async () => (await ask(primaryUrl, synchronous)).length > 0, PATIENTLY)

  return {
    url,
    crash: daemon.crash,
    /** Cuts the standby off from the primary. */
    isolate: () => replication.links().forEach((link) => link.drop()),
    async promote() {
      await waitForStandbys(url, '')
      await ask(url, 'SELECT pg_promote()')
    },
  }
}

async function waitForStandbys(url: string, names: string) {
  await ask(url, `ALTER SYSTEM SET synchronous_standby_names = '${names}'`)
  await ask(url, 'SELECT pg_reload_conf()')
}
