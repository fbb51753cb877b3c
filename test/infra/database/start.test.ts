import { expect, it, vi } from 'vitest'
import { withConnection } from '../../../src/cli/database.js'
import { readSettings } from '../../../src/server/settings.js'
import { hasServer } from '../../../src/infra/backup/target.js'
import { connectSql } from '../../../src/infra/database/connect.js'
import { migrate } from '../../../src/infra/database/migrate.js'
import { inspectDatabase } from '../../../src/infra/database/preflight/inspect.js'
import { serve } from '../../support/cli.js'
import { Client } from '../../support/client.js'
import { describeWithTls, PATIENTLY, start } from './support.js'

const SCHEMAS = "SELECT schemaname FROM pg_tables WHERE tablename = 'users' ORDER BY 1"

/** Plays until a deadline fires, which takes Prisma, `postgres` and a queue. */
async function playsToATimeout({ url }) {
  const [host, guest] = [await Client.register(url), await Client.register(url)]
  const game = await host.create({ clock: { decisionSeconds: 1 } })
  await guest.join(game)
  await vi.waitFor(async () => {
    const { moves } = await host.game(game.id, 'moves { nodes { source } }')
    expect(moves.nodes).toContainEqual({ source: 'TIMEOUT' })
  }, PATIENTLY)
}

describeWithTls('a server', (cluster) => {
  it('C27: plays in the schema of a role that may make no other', async () => {
    const setup = ['ALTER DATABASE $name OWNER TO postgres', 'CREATE SCHEMA AUTHORIZATION $name']
    const { url, admin, name } = await cluster.tenant({ setup })
    const server = await start(url())
    await playsToATimeout(server)
    expect(await admin(SCHEMAS)).toEqual([{ schemaname: name }])
    expect(server.logged).toMatchObject([{ check: 'queues' }])
  })

  it('C27: shares a database with an installation in another schema', async () => {
    const setup = ['CREATE SCHEMA one AUTHORIZATION $name', 'ALTER ROLE $name SET search_path = one']
    const { url, admin } = await cluster.tenant({ setup })
    const second = url(`schema=${encodeURIComponent('Игры "2"')}&search_path=nothing`)
    const servers = [await start(url()), await start(second)]
    await Promise.all(servers.map(playsToATimeout))
    expect(await admin(SCHEMAS)).toEqual([{ schemaname: 'one' }, { schemaname: 'Игры "2"' }])
    expect(servers.flatMap(({ logged }) => logged)).toEqual([])

    const isServed = (DATABASE_URL) =>
      withConnection(readSettings({ DATABASE_URL }), 'write', (sql) => sql.begin(hasServer))
    await servers[1].close()
    await vi.waitFor(async () => expect(await isServed(second)).toBe(false), PATIENTLY)
    expect(await isServed(url())).toBe(true)
  })

  it('C27: keeps the data of an installation whose ?schema= was ignored', async () => {
    const { url, admin } = await cluster.tenant()
    // Empty tables in the named schema, as `prisma migrate deploy` leaves them.
    const named = connectSql(url('schema=makler'))
    await migrate(named).finally(named.end)
    const before = await start(url(), 'api')
    const player = await Client.register(before.url)
    await before.close()

    const after = await start(url('schema=makler'), 'api')
    expect(await player.at(after.url).ask('{ me { id } }')).toEqual({ id: player.user.id })
    expect(after.logged).toMatchObject([{ check: 'schema', msg: expect.stringContaining('schema public') }])
    await admin('DROP SCHEMA makler CASCADE')
    expect((await inspectDatabase(url('schema=makler'))).url.schema).toBe('public')
  })

  it('C29: plays through PgBouncer in session mode, within its default pool', async () => {
    const setup = ["ALTER ROLE $name SET default_transaction_isolation = 'serializable'"]
    const tenant = await cluster.tenant({ setup })
    const server = await start(
      tenant.url('schema=makler&options=-cwork_mem=8MB', await cluster.pooler(tenant)),
    )
    await playsToATimeout(server)
    expect(server.logged).toMatchObject([{ check: 'connections', msg: expect.stringContaining('pooler') }])
  })

  it.each([
    ['pool_mode = transaction'],
    ['pool_mode = statement'],
    ['pool_mode = transaction', 'server_round_robin = 1'],
  ])('C29: refuses PgBouncer with %s', async (...lines) => {
    const tenant = await cluster.tenant()
    await expect(start(tenant.url('', await cluster.pooler(tenant, ...lines)))).rejects.toThrow(
      /needs session mode/,
    )
    expect(await tenant.admin(SCHEMAS)).toEqual([])
  })

  it.each([
    ['max_client_conn = 1', /no second connection.*max_client_conn/],
    ['max_client_conn = 6', /the pooler gave \d .*at least 15 /],
  ])('C31: names the pooler that has %s', async (line, message) => {
    const tenant = await cluster.tenant()
    const url = tenant.url('sslmode=disable', await cluster.pooler(tenant, line))
    await expect(start(url)).rejects.toThrow(message)
  })

  it('C31: exits 1 if its role may open only 6 connections', async () => {
    const { url, name } = await cluster.tenant({ role: 'CONNECTION LIMIT 6' })
    const { code, output } = await serve({ DATABASE_URL: url() }).ended
    expect(code).toBe(1)
    expect(output).toMatch(new RegExp(`CONNECTION LIMIT of the role ${name} is 6.*at least 15 connections`))
  })

  it.each([
    [{ database: 'CONNECTION LIMIT 6' }, /CONNECTION LIMIT of the database \w+ is 6.*at least 7 /],
    [{ role: 'CONNECTION LIMIT 0' }, /too many connections for role.*at least 7 /],
  ])('C31: names the limit %o', async (limit, message) => {
    await expect(start((await cluster.tenant(limit)).url(), 'api')).rejects.toThrow(message)
  })

  it("C31: names the server's own limit", async () => {
    const { url } = await cluster.tenant()
    const { findings } = await inspectDatabase(url('connection_limit=1000'), { queues: 0, leaderLocks: 1 })
    expect(findings).toMatchObject([
      { check: 'connections', message: expect.stringContaining('max_connections') },
    ])
  })

  it('C31: serves many requests on the fewest connections that it asks for', async () => {
    const server = await start((await cluster.tenant({ role: 'CONNECTION LIMIT 15' })).url())
    await Promise.all([1, 2, 3, 4].map(() => playsToATimeout(server)))
    expect(server.logged).toMatchObject([{ check: 'connections' }])
  })
})
