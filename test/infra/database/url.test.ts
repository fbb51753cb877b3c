import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { parseDatabaseUrl } from '../../../src/infra/database/connection/url.js'

const BASE = 'postgres://makler:secret@db/games'

it.each([
  [
    'postgresql://u:p%40%2F@[::1]:6432/%D0%B8',
    { user: 'u', password: 'p@/', host: '::1', port: 6432, database: 'и' },
  ],
  ['postgres://u:50%@x@db/d', { password: '50%@x', host: 'db' }],
  ['postgres://u@/d?host=/run/postgresql&sslmode=require', { host: '/run/postgresql', tls: false }],
  ['postgres://u@%2Frun%2Fpostgresql', { host: '/run/postgresql', database: 'u' }],
  [`${BASE}?dbname=other&user=v&port=5433`, { database: 'other', user: 'v', port: 5433 }],
  [`${BASE}?max=4&connect_timeout=5&keepalives=0`, { poolSize: 4, connectSeconds: 5, keepAliveSeconds: 0 }],
  [`${BASE}?prepare=false&max_lifetime=600`, { tuning: { prepare: false, max_lifetime: 600 } }],
  [`${BASE}?connection_limit=3&schema=`, { poolSize: 3, schema: undefined }],
  [
    `${BASE}?options=-c%20work_mem%3D8MB+--search-path=a,\\+b+endpoint=ep-1&jit=off`,
    { settings: { work_mem: '8MB', search_path: 'a, b', jit: 'off' }, startupOptions: 'endpoint=ep-1' },
  ],
])('C28: %s is understood', (url, meaning) => {
  expect(parseDatabaseUrl(url)).toMatchObject(meaning)
})

it('C28: the PG variables give only what the URL lacks', () => {
  const env = {
    PGHOST: 'h',
    PGPORT: '1',
    PGUSER: 'u',
    PGPASSWORD: 'p',
    PGDATABASE: 'd',
    PGSSLMODE: 'disable',
  }
  expect(parseDatabaseUrl('postgres://', env)).toMatchObject({
    host: 'h',
    port: 1,
    user: 'u',
    password: 'p',
    database: 'd',
    tls: false,
  })
  expect(parseDatabaseUrl(`${BASE}?sslmode=verify-full`, env)).toMatchObject({
    ...{ host: 'db', port: 1, user: 'makler', password: 'secret', database: 'games' },
    tls: { rejectUnauthorized: true },
  })
})

it('C28: a password is found in .pgpass', () => {
  const HOME = mkdtempSync(join(tmpdir(), 'makler-home-'))
  onTestFinished(() => rmSync(HOME, { recursive: true }))
  writeFileSync(join(HOME, 'pgpass'), 'other:*:*:u:no\r\ndb:5432:*:u:a\\:b\r\n', { mode: 0o600 })
  expect(parseDatabaseUrl('postgres://u@db/d', { PGPASSFILE: join(HOME, 'pgpass') }).password).toBe('a:b')
})

it.each([
  'sslmode=requre',
  'gssencmode=require',
  'target_session_attrs=standby',
  'host=a,b',
  'service=makler',
  'sslrootcert=/no/such/file',
  'sslrootcert=package.json',
  'sslcert=client.crt',
  'require_auth=md5,!none',
  'connection_limit=many',
])('C28: %s is refused by name', (parameter) => {
  expect(() => parseDatabaseUrl(`${BASE}?${parameter}`)).toThrow(`"${parameter.split('=')[0]}"`)
})
