import { randomBytes, randomUUID } from 'node:crypto'
import { inspect } from 'node:util'
import { Redis } from 'ioredis'
import { describe, expect, it } from 'vitest'
import { newSecret, newToken } from '../../src/features/accounts/secrets.js'
import { createLog } from '../../src/server/log/log.js'
import { readSettings } from '../../src/server/settings.js'
import { linkTo } from '../../src/features/notifications/mail/links.js'
import { testServer } from '../support/server.js'
import { describeWithServices, freshRedis } from '../support/services.js'

/** A password that no pattern would recognise as a secret. */
const PASSWORD = 'open sesame'

function logger(env = {}) {
  const lines: string[] = []
  const log = createLog(readSettings(env), { write: (line) => lines.push(line) })
  return { log, entries: () => lines.map((line) => JSON.parse(line)), text: () => lines.join('') }
}

/** Logs the error of something that must fail, and that must carry the password somewhere. */
async function entryFor(failing: PromiseLike<unknown>) {
  const err = await failing.then(
    () => expect.unreachable(),
    (error) => error,
  )
  expect(inspect(err, { showHidden: true, depth: 6 })).toContain(PASSWORD)
  const { log, entries, text } = logger()
  log.error({ err }, 'It failed')
  log.error(new Error('It failed too', { cause: err }))
  expect(text()).not.toContain(PASSWORD)
  return entries()[0].err
}

describe('the log', () => {
  it.each([
    ['a token', newToken().token],
    ['a sign-in code', newSecret()],
    ['a seed', randomBytes(32).toString('hex')],
    ['an invite code', '0f3a9c1d77e2b8a64c05'],
    ["a webhook's secret", 'whsec_c2Vj/cmV0+c2Vj/cmV0'],
    ["a url's password", 'hunter2', 'postgres://makler:hunter2@db.example/makler'],
    ["a chat app's url", 'T00/B00/xyz', 'https://hooks.example/services/T00/B00/xyz'],
    ["a mail link's signature", 'key=', linkTo('', { id: randomUUID(), secret: newSecret() }, 'play')],
    ["the operator's token", 'x'.repeat(32)],
    ['the password for mail', 'pass/word'],
  ])('hides %s in a message and in an error', (_, secret, within = secret) => {
    const { log, text } = logger({
      MAKLER_ADMIN_TOKEN: 'x'.repeat(32),
      SMTP_URL: 'smtp://me:pass%2Fword@mail.example',
    })
    log.warn(`Saw ${within} here`)
    log.error({ err: new Error(`Saw ${within}\n    at ${within}`) })
    expect(text().match(/Saw/g)).toHaveLength(2)
    expect(text()).not.toContain(secret)
  })

  it('keeps what an operator needs: the time, the level, ids, names and the stack', () => {
    const { log, entries } = logger()
    const message = `Game ${randomUUID()} broke games_creator_id_idempotency_key_key`
    log.error({ err: new TypeError(message), queue: 'lobby' }, 'It failed')
    expect(entries()).toMatchObject([
      {
        level: 'error',
        time: expect.stringMatching(/^\d{4}-.*Z$/),
        msg: 'It failed',
        queue: 'lobby',
        err: { type: 'TypeError', message, stack: expect.stringContaining('log.test.ts') },
      },
    ])
  })

  it('logs a repeated failure once, and all the failures of an outage once', () => {
    const { log, entries } = logger()
    for (const message of ['One', 'Two', 'One']) log.error({ err: new Error(message) }, 'It failed')
    for (const code of ['ECONNREFUSED', '57P03', 'P1001'])
      log.error({ err: Object.assign(new Error(code), { code }) }, `${code} failed`)
    expect(entries().map(({ err }) => err.message)).toEqual(['One', 'Two', 'ECONNREFUSED'])
  })

  it('leaves out the values in errors of the database, through either client', async () => {
    const { sql, prisma } = (await testServer()).games.db
    const byHash = (hash) => ({ hash, userId: randomUUID(), createdAt: new Date() })
    expect(await entryFor(sql`SELECT ${PASSWORD}::text::int`)).toMatchObject({ code: '22P02' })
    expect(await entryFor(sql`INSERT INTO tokens (hash) VALUES (${PASSWORD})`)).toMatchObject({
      code: '23502',
      message: expect.stringContaining('"user_id"'),
    })
    expect(await entryFor(prisma.user.findUnique({ where: { id: PASSWORD } }))).toMatchObject({
      sqlState: '22P02',
    })
    await entryFor(prisma.$executeRaw`SELECT ${PASSWORD}::text::int`)
    expect(await entryFor(prisma.token.create({ data: { ...byHash(PASSWORD), colour: 1 } }))).toMatchObject({
      message: expect.stringMatching(/token\.create.*colour/),
    })
    await entryFor(Promise.resolve(PASSWORD).then(JSON.parse))
  })

  it.each(['info', 'debug'])('at level %s names a request by its route, or not at all', async (level) => {
    const { log, entries } = logger({ MAKLER_LOG_LEVEL: level })
    const { nobody } = await testServer({ log })
    const before = entries().length
    for (const path of ['/mail/play?key=signature', '/v1/invitations/code', '/code']) await nobody.get(path)
    await nobody.get('/healthz')
    const routes = entries()
      .slice(before, before + 3)
      .map(({ route }) => route)
    expect(routes).toEqual(level === 'debug' ? ['/mail/play', '/v1/invitations/:code', null] : [])
  })
})

describeWithServices('the log, with Redis', () => {
  it('leaves out the arguments of a command that Redis turned down', async () => {
    const redis = new Redis(await freshRedis())
    try {
      expect(await entryFor(redis.call('AUTHENTICATE', PASSWORD))).toMatchObject({
        message: expect.stringContaining('unknown command'),
      })
    } finally {
      redis.disconnect()
    }
  })
})
