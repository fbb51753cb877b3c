import pg from 'pg'
import { expect, it, onTestFinished } from 'vitest'
import { checkedDatabase } from '../../../src/server/check-database.js'
import { connectSql, poolConfig } from '../../../src/infra/database/connect.js'
import { connectDatabase } from '../../../src/infra/database/database.js'
import { migrate } from '../../../src/infra/database/migrate.js'
import { isOutage } from '../../../src/infra/database/outage.js'
import { inspectDatabase } from '../../../src/infra/database/preflight/inspect.js'
import { describeWithTls, SIGNED } from './support.js'

const ENCRYPTED = 'SELECT ssl AS value FROM pg_stat_ssl WHERE pid = pg_backend_pid()'
const setting = (name: string) => `SELECT current_setting('${name}') AS value`
const inspect = async (text: string, env = {}) => (await inspectDatabase(text, undefined, env)).url

/** The answer on which `postgres`, Prisma and a queue's pool agree. */
async function askAll(url, query: string) {
  const [db, pool] = [connectDatabase(url), new pg.Pool(poolConfig(url, 'bullmq'))]
  try {
    const [[first], [second], { rows }] = await Promise.all([
      db.sql.unsafe(query),
      db.prisma.$queryRawUnsafe(query),
      pool.query(query),
    ])
    expect([second, rows[0]]).toEqual([first, first])
    return first.value
  } finally {
    await Promise.all([db.close(), pool.end()])
  }
}

describeWithTls('the three clients', (cluster) => {
  it('C28: use TLS as libpq does in every sslmode', async () => {
    const [either, tlsOnly, plainOnly] = await Promise.all(
      ['', 'IN ROLE tls_only', 'IN ROLE plain_only'].map((role) => cluster.tenant({ role })),
    )
    const [ca, other] = ['ca', 'other-ca'].map((name) => `sslrootcert=${cluster.file(`${name}.crt`)}`)
    const byAddress = `127.0.0.1:${cluster.port}`
    for (const [text, encrypted] of [
      [either.url(), true],
      [either.url('sslmode=disable'), false],
      [either.url('sslmode=allow'), false],
      [tlsOnly.url('sslmode=allow'), true],
      [plainOnly.url('sslmode=prefer'), false],
      [either.url('sslmode=require'), true],
      [either.url('sslmode=require&channel_binding=require&require_auth=scram-sha-256'), true],
      [either.url(`sslmode=verify-ca&${ca}`, byAddress), true],
      [either.url(`sslmode=verify-full&${ca}`), true],
    ])
      expect(await askAll(await inspect(text), ENCRYPTED), text).toBe(encrypted)
    const env = { PGSSLMODE: 'verify-full', PGSSLROOTCERT: cluster.file('ca.crt') }
    expect(await askAll(await inspect(either.url(), env), ENCRYPTED)).toBe(true)

    for (const [text, reason] of [
      [either.url('sslmode=verify-full'), /certificate/],
      [either.url(`sslmode=require&${other}`), /certificate/],
      [either.url(`sslmode=verify-ca&${other}`), /certificate/],
      [either.url(`sslmode=verify-full&${ca}`, byAddress), /does not match/],
      [either.url('sslaccept=strict'), /certificate/],
      [plainOnly.url('sslmode=require'), /pg_hba/],
      [either.url('sslmode=disable&channel_binding=require'), /"channel_binding"/],
      [either.url('require_auth=md5'), /"require_auth"/],
    ])
      await expect(inspect(text), text).rejects.toThrow(reason)
  })

  it('C28: log in by a certificate', async () => {
    const tenant = await cluster.tenant({ role: 'IN ROLE by_certificate' })
    cluster.certify('client', tenant.name, ...SIGNED)
    const files = `sslcert=${cluster.file('client.crt')}&sslkey=${cluster.file('client.key')}`
    expect(await askAll(await inspect(tenant.url(files)), ENCRYPTED)).toBe(true)
    await expect(inspect(tenant.url('sslmode=require'))).rejects.toThrow(/client certificate/)
  })

  it("C28: take a hosted provider's parameters, options and dbname, and name an unknown one", async () => {
    const { url } = await cluster.tenant()
    const hosted =
      'supa=base-pooler.x&sslaccept=accept_invalid_certs&socket_timeout=5&statement_cache_size=0&keepalives=1&gssencmode=disable'
    const parsed = await inspect(url(`${hosted}&options=-c%20work_mem%3D7MB&dbname=postgres`))
    expect(await askAll(parsed, `SELECT current_database() || current_setting('work_mem') AS value`)).toBe(
      'postgres7MB',
    )
    await expect(inspect(url('sslmod=require'))).rejects.toThrow('"sslmod" is known neither')
    await expect(inspect(url('work_mem=much'))).rejects.toThrow('"work_mem" has a value')
  })

  it("C26, C30: have Makler's settings, whatever the role and the URL say", async () => {
    const wanted = {
      TimeZone: ['Europe/Moscow', 'UTC'],
      DateStyle: ['German', 'ISO, MDY'],
      IntervalStyle: ['sql_standard', 'postgres'],
      default_transaction_isolation: ['repeatable read', 'read committed'],
      standard_conforming_strings: ['off', 'on'],
      bytea_output: ['escape', 'hex'],
      client_encoding: ['WIN1251', 'UTF8'],
      extra_float_digits: ['-5', '1'],
      lock_timeout: ['1s', '0'],
      idle_session_timeout: ['1h', '0'],
    }
    const setup = Object.entries(wanted).map(([name, [odd]]) => `ALTER ROLE $name SET ${name} = '${odd}'`)
    const url = await inspect((await cluster.tenant({ setup })).url('options=-cTimeZone=Asia/Tokyo'))
    const all = Object.keys(wanted).map((name) => `current_setting('${name}')`)
    expect(await askAll(url, `SELECT ARRAY[${all.join()}] AS value`)).toEqual(
      Object.values(wanted).map(([, ours]) => ours),
    )
  })

  it('have time limits, except in a long job and a migration', async () => {
    const { url } = await cluster.tenant({ setup: ["ALTER ROLE $name SET statement_timeout = '1h'"] })
    const server = { ...(await inspect(url())), use: 'server' }
    expect(await askAll(server, setting('statement_timeout'))).toBe('30s')
    expect(await askAll(server, setting('idle_in_transaction_session_timeout'))).toBe('1min')

    const hasty = await inspect(url('statement_timeout=1000&idle_timeout=0.1'))
    expect(await askAll({ ...hasty, use: 'long' }, setting('statement_timeout'))).toBe('0')
    let idled
    const closed = new Promise((resolve) => (idled = resolve))
    const sql = connectSql({ ...hasty, use: 'server' }, { onclose: idled })
    onTestFinished(() => sql.end())
    expect(await migrate(sql, [{ name: 'slow', script: 'SELECT pg_sleep(1.1)' }])).toEqual(['slow'])
    const failure = await sql`SELECT pg_sleep(60)`.catch((error) => error)
    expect([failure.code, isOutage(failure)]).toEqual(['57014', true])
    await closed
  })

  it.each(['LATIN1', 'WIN1251', 'SQL_ASCII'])(
    'C30: a new database in %s is refused by name',
    async (encoding) => {
      const { url } = await cluster.tenant({ database: `ENCODING '${encoding}' TEMPLATE template0` })
      await expect(checkedDatabase(url(), {})).rejects.toThrow(
        `encoding is ${encoding}, and Makler needs UTF8`,
      )
    },
  )

  it('a role without rights is told which to ask for', async () => {
    const { url, name } = await cluster.tenant({ setup: ['ALTER DATABASE $name OWNER TO postgres'] })
    await expect(checkedDatabase(url(), {})).rejects.toThrow(
      `GRANT USAGE, CREATE ON SCHEMA public TO ${name}`,
    )
    await expect(checkedDatabase(url('schema=new'), {})).rejects.toThrow(
      `CREATE SCHEMA new AUTHORIZATION ${name}`,
    )
  })
})
