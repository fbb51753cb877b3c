import { execFile, execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { memoryFolder } from '../memory-folder.js'
import { startDaemon } from './daemon.js'
import type { PostgresOptions } from './provider.js'

const DEBIAN_POSTGRES = '/usr/lib/postgresql'

export function findBinaries() {
  const path = (process.env.PATH ?? '').split(delimiter)
  const postgres = locate('postgres', [...path, ...debianFolders()])
  const redis = locate('redis-server', path)
  if (!postgres || !redis) {
    return { missing: [!postgres && 'postgres', !redis && 'redis-server'].filter(Boolean).join(' or ') }
  }
  return {
    postgres: (options?: PostgresOptions) => startPostgres(realpathSync(postgres), options),
    redis: (flags?: string[]) => startRedis(redis, flags),
  }
}

async function startPostgres(program: string, { durable = false }: PostgresOptions = {}) {
  const folder = durable ? mkdtempSync(join(tmpdir(), 'makler-postgres-')) : memoryFolder('makler-postgres-')
  const password = randomUUID()
  writeFileSync(join(folder, 'password'), password)
  const user = unprivilegedUser()
  if (user) for (const path of [folder, join(folder, 'password')]) chownSync(path, user.uid, user.gid)

  const options = { cwd: folder, ...user }
  const setup = '-D data -U postgres -A password --pwfile=password -E UTF8 --locale=C --no-sync'
  await promisify(execFile)(join(dirname(program), 'initdb'), setup.split(' '), options)
  const settings = [`fsync=${durable ? 'on' : 'off'}`, 'max_connections=300', 'unix_socket_directories=']
  const { port, ...controls } = await startDaemon({
    program,
    args: (port) => ['-D', 'data', '-h', '127.0.0.1', '-p', port, ...settings.flatMap((s) => ['-c', s])],
    options,
    ready: /ready to accept connections/,
    stopSignal: 'SIGQUIT',
  })
  return { url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`, ...controls }
}

async function startRedis(program: string, flags: string[] = []) {
  const password = randomUUID()
  const { port, ...controls } = await startDaemon({
    program,
    args: (port) => [
      '--bind',
      '127.0.0.1',
      '--port',
      port,
      '--requirepass',
      password,
      '--save',
      '',
      ...flags,
    ],
    options: { cwd: mkdtempSync(join(tmpdir(), 'makler-redis-')) },
    ready: /Ready to accept connections/,
    stopSignal: 'SIGKILL',
  })
  return { url: `redis://:${password}@127.0.0.1:${port}`, ...controls }
}

function locate(program: string, folders: string[]) {
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path))
}

/** Debian keeps the server off the PATH, in a folder per version. */
function debianFolders() {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : []
  return versions
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_POSTGRES, version, 'bin'))
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }))
  return { uid: id('-u'), gid: id('-g') }
}
