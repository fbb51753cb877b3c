import { Redis } from 'ioredis'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { GUESSES } from '../../src/features/accounts/sign-in.js'
import { addressOf } from '../../src/api/address.js'
import { ANONYMOUS, PER_ADDRESS, PER_TOKEN } from '../../src/api/refusals.js'
import { Quotas, type Rate } from '../../src/infra/limits/quotas.js'
import { redisCounter } from '../../src/infra/limits/redis-counter.js'
import { type Client, refusal } from '../support/client.js'
import { connect } from '../support/live.js'
import { testServer } from '../support/server.js'
import { describeWithServices, freshRedis } from '../support/services.js'

const server = await testServer({
  env: { MAKLER_TRUST_PROXY: '127.0.0.1/32', MAKLER_RATE_LIMIT_EXEMPT: '10.0.0.0/8' },
})
const { nobody, url } = server

/** The test is the reverse proxy, and says whom it speaks for. */
const from = (address: string, client = nobody) => client.at(url, { 'x-forwarded-for': address })
const ping = (client: Client) => refusal(client.ask('{ me { id } }'))

async function useUp(rate: Rate, who: string, { quotas } = server) {
  for (let used = 0; used < rate.max; used++) await quotas.spend(rate, who).catch(() => undefined)
}

describe('rates', () => {
  it('refuse a token that sends too much, say for how long, and then relent', async () => {
    const [anna, boris] = await server.people(2)
    await useUp(PER_TOKEN, (await anna.ask('{ tokens { id } }'))[0].id)
    expect([await ping(anna), await ping(boris)]).toEqual(['RATE_LIMITED', 'accepted'])

    const response = await anna.get('/v1/games/1/export')
    expect(await response.json()).toMatchObject({ status: 429, code: 'RATE_LIMITED' })
    server.advance(Number(response.headers.get('retry-after')) - 1)
    expect(await ping(anna)).toBe('RATE_LIMITED')
    server.advance(1)
    expect(await ping(anna)).toBe('accepted')
  })

  it('say for how long on a WebSocket too', async () => {
    const anna = await server.register()
    await useUp(PER_TOKEN, (await anna.ask('{ tokens { id } }'))[0].id)
    await expect(connect(anna).client.iterate({ query: '{ me { id } }' }).next()).rejects.toMatchObject([
      { extensions: { code: 'RATE_LIMITED', retryAfterSeconds: expect.any(Number) } },
    ])
  })

  it('count by address, more strictly without a good token', async () => {
    const anna = await server.register()
    const guesser = nobody.at(url, { authorization: 'Bearer mk_guess' })
    const all = () => Promise.all([nobody, guesser, anna].map((client) => ping(from('192.0.2.1', client))))
    await useUp(ANONYMOUS, '192.0.2.1')
    expect(await all()).toEqual(['RATE_LIMITED', 'RATE_LIMITED', 'accepted'])
    await useUp(PER_ADDRESS, '192.0.2.1')
    expect(await all()).toEqual(['RATE_LIMITED', 'RATE_LIMITED', 'RATE_LIMITED'])
    expect(await ping(from('192.0.2.2'))).toBe('accepted')
    expect((await from('192.0.2.1').get('/healthz')).status).toBe(200)
  })

  it('believe X-Forwarded-For only as far as trusted proxies wrote it', async () => {
    await useUp(ANONYMOUS, '192.0.2.3')
    expect(await ping(from('10.0.0.1, 192.0.2.3'))).toBe('RATE_LIMITED')
    const direct = await testServer()
    await useUp(ANONYMOUS, '127.0.0.1', direct)
    expect(await ping(direct.nobody.at(direct.url, { 'x-forwarded-for': '192.0.2.4' }))).toBe('RATE_LIMITED')
  })

  it('take an IPv6 network for one address, and an IPv4 address for itself in either form', () => {
    expect(addressOf('2001:db8::1', [])).toBe(addressOf('2001:db8::2:2', []))
    expect(addressOf('2001:db8::1', [])).not.toBe(addressOf('2001:db8:0:1::1', []))
    expect(addressOf('::ffff:192.0.2.1', [])).toBe('192.0.2.1')
  })

  it('are stricter for signing in, except from a gateway', async () => {
    const last = async (address: string) => {
      const guess = () => refusal(from(address).mutate('signInWithLink', { code: 'guess' }, 'token'))
      await Promise.all(Array.from({ length: 60 }, guess))
      return guess()
    }
    expect([await last('192.0.2.5'), await last('10.1.2.3')]).toEqual(['RATE_LIMITED', 'UNAUTHENTICATED'])
  })

  it("bound the guesses at one account's password from all addresses together", async () => {
    await useUp(GUESSES, 'anna')
    const guess = from('10.1.2.3').mutate('signIn', { name: 'ANNA', password: 'guess' }, 'token')
    expect(await refusal(guess)).toBe('RATE_LIMITED')
  })
})

describe('quotas', () => {
  it('bound open games, rematches and webhooks, unless MAKLER_RATE_LIMIT is off', async () => {
    const anna = await server.register()
    const over = await server.table([anna, await server.register()])
    await anna.resign(over.id)
    const first = await anna.create({ idempotencyKey: 'first' })
    await server.sql`
      INSERT INTO games (id, invite, title, options, seat_count, bots, clock, preset, visibility, seed, creator_id, created_at)
      SELECT gen_random_uuid(), invite || copy, title, options, seat_count, bots, clock, preset, visibility, seed, creator_id, created_at
      FROM games, generate_series(1, 99) AS copy WHERE id = ${first.id}`
    for (let count = 0; count < 20; count++) await anna.subscribe(`https://hooks.test/${count}`)
    const more = (client: Client) =>
      Promise.all(
        [
          client.create(),
          client.mutate('rematch', { gameId: over.id }),
          client.subscribe('https://hooks.test/'),
        ].map(refusal),
      )

    expect(await more(anna)).toEqual(['LIMIT_EXCEEDED', 'LIMIT_EXCEEDED', 'LIMIT_EXCEEDED'])
    expect((await anna.create({ idempotencyKey: 'first' })).id).toBe(first.id)
    const lifted = await testServer({ env: { MAKLER_RATE_LIMIT: 'off' } })
    await useUp(PER_ADDRESS, '127.0.0.1', lifted)
    expect(await more(anna.at(lifted.url))).toEqual(['accepted', 'accepted', 'accepted'])
  })
})

describeWithServices('rates in Redis', () => {
  it('are shared by processes, each of which counts alone when Redis is down', async () => {
    const redisUrl = await freshRedis()
    const tallies = [redisCounter(redisUrl, 20_000), redisCounter(redisUrl, 20_000)]
    onTestFinished(() => tallies.forEach(({ close }) => close()))
    for (const { add } of tallies) await vi.waitUntil(() => add('ready', 60), 20_000)
    const [one, other] = tallies.map(({ add }) => new Quotas(server.clock, true, add))
    const knock = (quotas: Quotas, who: string) =>
      quotas.spend({ ...PER_TOKEN, max: 1 }, who).then(
        () => 'accepted',
        ({ code }) => code,
      )
    expect([await knock(one, 'anna'), await knock(other, 'anna')]).toEqual(['accepted', 'RATE_LIMITED'])

    const redis = new Redis(redisUrl, { retryStrategy: () => null })
    await redis.shutdown('NOSAVE').catch(() => undefined)
    const outcomes = [await knock(one, 'boris'), await knock(other, 'boris'), await knock(other, 'boris')]
    expect(outcomes).toEqual(['accepted', 'accepted', 'RATE_LIMITED'])
  })
})
