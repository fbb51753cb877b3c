import { once } from 'node:events'
import pg from 'pg'
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { poolConfig } from '../../../src/infra/database/connect.js'
import { freshEmbedded } from '../../support/embedded.js'
import { describeWithServices, freshDatabase } from '../../support/services.js'

async function connect(url: string, options?: string) {
  const client = new pg.Client({ ...poolConfig(url), options })
  const heard: string[] = []
  const errors: unknown[] = []
  client.on('notification', ({ channel }) => heard.push(channel)).on('error', (error) => errors.push(error))
  await client.connect()
  onTestFinished(() => client.end())
  const value = async (query: string | pg.QueryConfig) =>
    Object.values((await client.query(query)).rows[0])[0]
  return Object.assign(client, { heard, errors, value })
}

// The same expectations hold on PostgreSQL, which shows that they are the right ones.
describe('connections to the embedded database', () => sessions(async () => (await freshEmbedded()).url))
describeWithServices('connections to PostgreSQL', () => sessions(freshDatabase))

function sessions(databaseUrl: () => Promise<string>) {
  let url: string
  beforeAll(async () => void (url = await databaseUrl()))
  const pair = () => Promise.all([connect(url), connect(url)])

  it('have their own prepared statements, which go when they do', async () => {
    const [ann, bob] = await pair()
    const named = (who: string) => ({ name: 'who', text: `SELECT '${who}'` })
    for (let round = 0; round < 2; round++) {
      expect([await ann.value(named('ann')), await bob.value(named('bob'))]).toEqual(['ann', 'bob'])
    }
    await ann.end()
    await expect
      .poll(() => bob.value('SELECT array_agg(statement) FROM pg_prepared_statements'), { timeout: 60_000 })
      .toEqual(["SELECT 'bob'"])
  })

  it('have their own settings', async () => {
    const [ann, bob] = [await connect(url, '-c search_path=jobs'), await connect(url)]
    await bob.query("SET TIME ZONE 'Europe/Moscow'")
    expect(await ann.value('SHOW search_path')).toBe('jobs')
    expect(await ann.value('SHOW timezone')).not.toBe('Europe/Moscow')
    expect(await bob.value('SHOW search_path')).toContain('public')
    expect(await bob.value('SHOW timezone')).toBe('Europe/Moscow')
  })

  it('hear only their own channels, whoever else stops listening', async () => {
    const [ann, bob] = await pair()
    await ann.query('-- listen nothing;\nLISTEN Moves; LISTEN "Чат;"; LISTEN done')
    await bob.query('LISTEN moves; LISTEN "Чат;"')
    await bob.query('UNLISTEN *; LISTEN done')
    await bob.query('BEGIN; LISTEN moves; ROLLBACK')
    await bob.query('NOTIFY moves; NOTIFY "Чат;"; NOTIFY done')
    await expect
      .poll(() => [ann.heard, bob.heard], { timeout: 60_000 })
      .toEqual([['moves', 'Чат;', 'done'], ['done']])

    await ann.end()
    await expect
      .poll(() => bob.value('SELECT array(SELECT pg_listening_channels())'), { timeout: 60_000 })
      .toEqual(['done'])
  })

  it('lose a transaction, or a half-sent batch, that they leave open', async () => {
    const [ann, bob] = await pair()
    const cat = await connect(url)
    await cat.query('CREATE TABLE bids (amount int)')
    await ann.query('BEGIN; INSERT INTO bids VALUES (1)')
    await ann.end()

    bob.connection.removeAllListeners('commandComplete').parse({ text: 'INSERT INTO bids VALUES (2)' })
    bob.connection.bind({})
    bob.connection.execute({})
    bob.connection.flush()
    await once(bob.connection, 'commandComplete')
    bob.connection.stream.destroy()
    await cat.query('BEGIN; LOCK bids; COMMIT')
    expect(await cat.value('SELECT count(*)::int FROM bids')).toBe(0)
  })

  it('carry large values, and go on after errors', async () => {
    const ann = await connect(url)
    const large = 'ход'.repeat(1_000_000)
    await expect(ann.query('SELECT $1::int', ['seven'])).rejects.toMatchObject({ code: '22P02' })
    await ann.query('CREATE TABLE seats (n int UNIQUE DEFERRABLE INITIALLY DEFERRED)')
    await expect(ann.query('INSERT INTO seats VALUES ($1), ($1)', [1])).rejects.toMatchObject({
      code: '23505',
    })
    expect((await ann.value({ text: 'SELECT $1::text', values: [large] })) === large).toBe(true)
  })
}

describe('the one shared session', () => {
  let url: string
  beforeAll(async () => void ({ url } = await freshEmbedded({ idleTransactionMs: 200 })))

  it('is taken back from a connection that idles in a transaction', async () => {
    const [ann, bob] = [await connect(url), await connect(url)]
    await ann.query('BEGIN; CREATE TABLE unfinished ()')
    expect(await bob.value("SELECT to_regclass('unfinished')")).toBeNull()
    await expect.poll(() => ann.errors[0], { timeout: 60_000 }).toMatchObject({ code: '25P03' })
  })

  it('outlives COPY FROM STDIN, an unknown setting and a garbled message', async () => {
    const [ann, bob] = [await connect(url), await connect(url, '-c no_such_setting=1')]
    await ann.query('CREATE TABLE copied (n int)')
    await expect(ann.query('COPY copied FROM STDIN')).rejects.toMatchObject({ code: '0A000' })
    await expect(bob.query('SELECT 1')).rejects.toThrow('no_such_setting')
    ann.connection.stream.write('?\0\0\0\x04')
    await expect.poll(() => ann.errors[0], { timeout: 60_000 }).toMatchObject({ code: '08P01' })
    expect(await (await connect(url)).value('SELECT 1')).toBe(1)
  })
})
