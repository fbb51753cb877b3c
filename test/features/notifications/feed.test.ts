import { readFileSync } from 'node:fs'
import { beforeAll, describe, expect, it, vi } from 'vitest'
import { claimEvents, replaceEvents } from '../../../src/features/notifications/outbox.js'
import { pruneFeeds } from '../../../src/features/notifications/prune.js'
import { relayNotices } from '../../../src/features/notifications/relay.js'
import { insertOutboxEvent } from '../../../src/infra/database/outbox.js'
import { CLAIM_SECONDS, MAX_CLAIMED } from '../../../src/infra/queue/claims.js'
import { Budget } from '../../../src/operations/budget.js'
import { backUp, connect as connectTo, restore } from '../../backup/support.js'
import { DAY } from '../../support/by-post.js'
import type { Client } from '../../support/client.js'
import { feedPage, WATCH_FEED, wholeFeed } from '../../support/feed.js'
import { connect, upTo } from '../../support/live.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'
import { describeWithServices, freshDatabase } from '../../support/services.js'

const env = { MAKLER_RATE_LIMIT: 'off' }
const server = await testServer({ env })
type Server = typeof server

const addToken = (person: Client) =>
  person.mutate('createToken', { name: 'Bot', scopes: ['READ'] }, 'secret token { id }')

async function withFeed(at = server) {
  const person = await at.register()
  await addToken(person)
  return person
}

/** A notice of no game, which carries a mark. */
function notice({ clock }: Server, { user }: Client, mark: unknown) {
  return { type: 'webhook.disabled', userId: user.id, data: { seq: mark }, at: clock() }
}

async function tell(person: Client, marks: unknown[], at = server) {
  await at.sql.begin(async (tx) => {
    for (const mark of marks) await insertOutboxEvent(tx, notice(at, person, mark))
  })
  await at.work()
}

const marksOf = (entries) => entries.map(({ type, body }) => JSON.parse(body).data.seq ?? type)
const typesOf = (entries) => entries.map(({ type }) => type)
const endOf = async (person: Client) => (await feedPage(person, { last: 0 })).pageInfo.endCursor
const refused = (reason: string) => ({ code: 'INVALID_INPUT', reason })

describe('what the feed holds', () => {
  it('is what a webhook is sent, from the invitation to the result, also while the webhook is off', async () => {
    const [host, guest] = await server.people(2)
    await guest.subscribe('https://hooks.test/on')
    const { webhook } = await host.subscribe('https://hooks.test/off', ['game.finished', 'move.made'])
    await host.mutate('updateWebhook', { webhookId: webhook.id, enabled: false }, 'id')
    const game = await host.create()
    await host.mutate('invitePlayer', { gameId: game.id, name: guest.user.name }, 'id')
    await server.work()
    await guest.join(game)
    await server.work()
    const { seq } = await guest.resign(game.id)
    await server.work()

    const entries = await wholeFeed(guest)
    const sent = server.posts.filter(({ url }) => url.pathname === '/on').map(({ body }) => body)
    expect(entries.map(({ body }) => body).sort()).toEqual(sent.sort())
    expect(typesOf(entries).filter((type) => type !== 'turn.due')).toEqual([
      'game.invited',
      'game.started',
      'game.finished',
    ])
    const hosts = await wholeFeed(host)
    expect(typesOf(hosts).filter((type) => type !== 'turn.due')).toEqual([
      'game.started',
      ...upTo(seq).map(() => 'move.made'),
      'game.finished',
    ])
    expect(typesOf([...entries, ...hosts])).toContain('turn.due')
    expect(server.posts.filter(({ url }) => url.pathname === '/off')).toEqual([])
  })

  it("is kept for a program's token, and not for a sign-in, whose notices are dropped unclaimed", async () => {
    const [program, person] = [await withFeed(), await server.register()]
    await tell(program, [1])
    await server.sql.begin((tx) => insertOutboxEvent(tx, notice(server, person, 1)))
    expect(await claimEvents(server.sql, server.clock())).toEqual({ taken: 1, events: [] })
    await server.table([program, person])
    await server.work()
    expect(typesOf(await wholeFeed(program))).toEqual(
      expect.arrayContaining(['webhook.disabled', 'game.started']),
    )
    expect(await server.sql`SELECT FROM feeds WHERE user_id = ${person.user.id}`).toHaveLength(0)
    expect(await wholeFeed(person)).toEqual([])
  })

  it('marks where it missed something for want of a token, once it is kept again', async () => {
    const person = await server.register()
    const { token } = await addToken(person)
    await tell(person, [1])
    await person.mutate('revokeToken', { id: token.id }, 'id')
    await tell(person, [2, 3])
    await server.sql.begin((tx) => insertOutboxEvent(tx, notice(server, person, 4)))
    expect(await claimEvents(server.sql, server.clock())).toEqual({ taken: 1, events: [] })
    expect(marksOf(await wholeFeed(person))).toEqual([1])
    const after = await endOf(person)

    await addToken(person)
    expect(marksOf(await wholeFeed(person, after))).toEqual(['feed.stopped'])
    await tell(person, [5])
    expect(marksOf(await wholeFeed(person))).toEqual([1, 'feed.stopped', 5])
  })

  it("follows a sender's new name, and loses their words and their own feed with their account", async () => {
    const [writer, reader] = [await withFeed(), await withFeed()]
    const { id: gameId } = await server.table([writer, reader])
    await server.work()
    await writer.mutate('sendMessage', { gameId, text: `@${reader.user.name} a secret` }, 'id')
    await server.work()
    await writer.mutate('changeName', { name: 'Renamed writer' }, 'name')
    const mention = (await wholeFeed(reader)).at(-1)
    expect(JSON.parse(mention.body).data.from).toBe('Renamed writer')

    await rest(writer, 'POST /v1/me/delete', {})
    await tell(reader, ['later'])
    expect(JSON.stringify(await wholeFeed(reader))).not.toMatch(/a secret|Renamed writer/)
    expect(marksOf(await wholeFeed(reader, mention.cursor))).toContain('later')
    for (const table of ['feeds', 'feed_entries'])
      expect(
        await server.sql`SELECT FROM ${server.sql(table)} WHERE user_id = ${writer.user.id}`,
      ).toHaveLength(0)
  })
})

describe('reading the feed', () => {
  it('goes on from the cursor of any page, an empty one too, in both APIs', async () => {
    const person = await withFeed()
    const empty = await feedPage(person)
    expect(empty.nodes).toEqual([])
    await tell(person, upTo(5))
    const entries = await wholeFeed(person, empty.pageInfo.endCursor, 2)
    expect(marksOf(entries)).toEqual(upTo(5))
    expect(new Set(entries.map(({ id }) => id)).size).toBe(5)

    const end = entries[4].cursor
    expect(await feedPage(person, { after: `${end}\n` })).toMatchObject({
      nodes: [],
      pageInfo: { endCursor: end },
    })
    expect(await endOf(person)).toBe(end)
    expect(await feedPage(person, { last: 2 })).toMatchObject({
      nodes: entries.slice(3),
      pageInfo: { hasPreviousPage: true, hasNextPage: false, endCursor: end },
    })
    expect(await rest(person, `GET /v1/me/feed?first=2&after=${entries[0].cursor}`)).toMatchObject({
      items: entries.slice(1, 3),
      pageInfo: { hasNextPage: true, endCursor: entries[2].cursor },
    })
  })

  it("refuses a cursor that is malformed or someone else's, and a page that makes no sense", async () => {
    const [person, other] = [await withFeed(), await withFeed()]
    const own = await endOf(person)
    for (const after of ['', '7', 'курсор', own.slice(0, -3), `${own}!`])
      await expect(feedPage(person, { after })).rejects.toMatchObject(refused('NOT_A_CURSOR'))
    await expect(rest(other, `GET /v1/me/feed?after=${own}`)).rejects.toMatchObject(refused('FOREIGN_CURSOR'))
    await expect(connect(other).watch(WATCH_FEED, { after: own }).next()).rejects.toThrow(/another account/)
    await expect(feedPage(person, { first: 1, last: 1 })).rejects.toMatchObject(refused('FIRST_AND_LAST'))
    await expect(feedPage(person, { first: 101 })).rejects.toMatchObject({ reason: 'PAGE_TOO_LARGE' })
  })

  it('cuts a page of large entries short, and charges for their size', async () => {
    const person = await withFeed()
    await tell(
      person,
      ['a', 'b', 'c'].map((letter) => letter.repeat(600_000)),
    )
    const spend = vi.spyOn(Budget.prototype, 'spend')
    const { items, pageInfo } = await rest(person, 'GET /v1/me/feed')
    expect(Math.max(...spend.mock.calls.flat())).toBeGreaterThan(1_200_000 / 32)
    spend.mockRestore()
    expect([items.length, pageInfo.hasNextPage]).toEqual([2, true])
    expect(await wholeFeed(person)).toHaveLength(3)
  })

  it('subscribes from a cursor through a backlog of several pages, or else from now', async () => {
    const person = await withFeed()
    await tell(person, [0])
    const after = await endOf(person)
    await tell(person, upTo(120))
    const listen = vi.spyOn(server.games.pubsub, 'on')
    const socket = connect(person)
    const [resumed, fresh] = [socket.watch(WATCH_FEED, { after }), socket.watch(WATCH_FEED)]
    await vi.waitUntil(() => listen.mock.calls.length === 2, 10_000)
    listen.mockRestore()
    await tell(person, [121])
    expect(marksOf(await resumed.take(121))).toEqual(upTo(121))
    expect(marksOf([await fresh.next()])).toEqual([121])
  })

  it('works as docs/feed.md prints it', async () => {
    const printed = readFileSync('docs/feed.md', 'utf8').matchAll(/```graphql([^`]+)```/g)
    const [start, page, subscription] = [...printed].map(([, text]) => text)
    const person = await withFeed()
    await tell(person, ['before'])
    const after = (await person.ask(start)).pageInfo.endCursor
    await tell(person, ['after'])
    expect(marksOf((await person.ask(page, { after })).nodes)).toEqual(['after'])
    expect(marksOf(await connect(person).watch(subscription, { after }).take(1))).toEqual(['after'])
  })

  it('reads no further page for a request whose work has run out', async () => {
    const fresh = await testServer({ env, clock: server.clock })
    const person = await withFeed(fresh)
    await tell(person, upTo(30), fresh)
    await fresh.sql`UPDATE feed_entries SET body = repeat('x', 30000) WHERE user_id = ${person.user.id}`
    const reads = []
    fresh.sql.options.debug = (_, text) => text.includes('feed_entries') && reads.push(text)
    const pages = upTo(50).map((each) => `p${each}: feed(first: 30) { nodes { id } }`)
    await expect(person.ask(`{ ${pages.join(' ')} }`)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' })
    // Each page is a statement of its own, and about six of them use up the budget.
    expect(reads.length).toBeGreaterThan(2)
    expect(reads.length).toBeLessThan(10)
  })

  it('polls for all idle subscriptions with one statement', async () => {
    const fresh = await testServer({ env, clock: server.clock })
    const statements = []
    fresh.sql.options.debug = (_, text) => text.includes('feed_entries') && statements.push(text)
    const people = await Promise.all(upTo(10).map(() => withFeed(fresh)))
    const listen = vi.spyOn(fresh.games.pubsub, 'on')
    const watched = people.map((person) => connect(person).watch(WATCH_FEED))
    await vi.waitUntil(() => listen.mock.calls.length === people.length, 10_000)
    // Each has an entry, and so has finished its first poll.
    for (const person of people) await tell(person, [1], fresh)
    await Promise.all(watched.map(({ next }) => next()))
    await feedPage(people[0])

    statements.length = 0
    for (const [, wake] of listen.mock.calls) wake()
    await vi.waitUntil(() => statements.length > 0, 10_000)
    await fresh.sql`SELECT`
    // The server's own fallback poll may fall in between.
    expect(statements.length).toBeLessThanOrEqual(2)
  })

  it('is pruned in batches after 30 days, and then refuses only a cursor that has missed something', async () => {
    await server.sql`DELETE FROM feed_entries`
    const person = await withFeed()
    await tell(person, upTo(MAX_CLAIMED + 1))
    const old = await wholeFeed(person)
    server.advance(29 * DAY)
    await server.sql.begin((tx) => insertOutboxEvent(tx, notice(server, person, 'recent')))
    await relayNotices(server)
    expect(await pruneFeeds(server)).toBe(0)
    server.advance(DAY + 1)
    expect([await pruneFeeds(server), await pruneFeeds(server)]).toEqual([MAX_CLAIMED, 1])

    expect(marksOf(await wholeFeed(person))).toEqual(['recent'])
    expect(marksOf(await wholeFeed(person, old.at(-1).cursor))).toEqual(['recent'])
    await expect(wholeFeed(person, old.at(-2).cursor)).rejects.toMatchObject(refused('CURSOR_EXPIRED'))
    expect(server.logged).toEqual([])
  })
})

describeWithServices('the feed on PostgreSQL, with two servers', () => {
  let one: Server, two: Server
  beforeAll(async () => {
    const databaseUrl = await freshDatabase()
    one = await testServer({ databaseUrl, env })
    two = await testServer({ databaseUrl, env, clock: one.clock })
    // Only a message can wake their subscribers.
    for (const { games } of [one, two]) Object.assign(games.pubsub, { fallbackPollMs: 3_600_000 })
  })

  /** Runs `work` in a transaction, and gives the function that commits it. */
  function holdOpen(work) {
    return new Promise<() => Promise<unknown>>((resolve, reject) => {
      const committed = one.sql.begin(async (tx) => {
        await work(tx)
        await new Promise<void>((release) => resolve(() => (release(), committed)))
      })
      committed.catch(reject)
    })
  }

  const someoneWaits = async () => (await one.sql`SELECT FROM pg_locks WHERE NOT granted`).length > 0

  /** What a relay that has claimed the due events would store. */
  async function claimFor({ user }: Client) {
    const { events } = await claimEvents(one.sql, one.clock())
    return events.map(({ id, type, data }) => {
      const entries = [{ id: `msg_${id}`, to: user.id, type, body: JSON.stringify({ data }) }]
      return { eventId: id, deliveries: [], notifications: [], entries }
    })
  }

  it('gives a subscriber of the other server an event whose transaction commits late', async () => {
    const person = await withFeed(one)
    const watched = connect(person.at(two.url)).watch(WATCH_FEED, { after: await endOf(person) })
    const commit = await holdOpen((tx) => insertOutboxEvent(tx, notice(one, person, 'late')))
    one.advance(1)
    await tell(person, ['early'], one)
    const early = await watched.next()
    await commit()
    await one.work()
    expect(marksOf([early, await watched.next()])).toEqual(['early', 'late'])
    expect(marksOf(await wholeFeed(person, early.cursor))).toEqual(['late'])
  })

  it('shows nothing ahead of an entry whose relay commits late', async () => {
    const person = await withFeed(one)
    await one.sql.begin((tx) => insertOutboxEvent(tx, notice(one, person, 'slow')))
    const claimed = await claimFor(person)
    const commit = await holdOpen((tx) => replaceEvents(tx, claimed, one.clock()))
    const overtaking = tell(person, ['fast'], two)
    await vi.waitUntil(someoneWaits, 10_000)
    const { nodes, pageInfo } = await feedPage(person)
    await Promise.all([commit(), overtaking])
    expect(nodes).toEqual([])
    expect(marksOf(await wholeFeed(person, pageInfo.endCursor))).toEqual(['slow', 'fast'])
  })

  it('writes an entry once when a relay stalls past its claim, and another takes over', async () => {
    const person = await withFeed(one)
    await one.sql.begin((tx) => insertOutboxEvent(tx, notice(one, person, 'once')))
    const stalled = await claimFor(person)
    expect(stalled).toHaveLength(1)
    one.advance(CLAIM_SECONDS)
    await two.work()
    await replaceEvents(one.sql, stalled, one.clock())
    expect(marksOf(await wholeFeed(person))).toEqual(['once'])
  })

  it('writes nothing for an account that is erased while its event is relayed', async () => {
    const person = await withFeed(one)
    const { id: gameId } = await one.table([person, await one.register()])
    await one.work()
    const event = { type: 'game.started', userId: null, data: { gameId, seq: 1 }, at: one.clock() }
    await one.sql.begin((tx) => insertOutboxEvent(tx, event))
    const claimed = await claimFor(person)
    await rest(person, 'POST /v1/me/delete', {})
    await replaceEvents(one.sql, claimed, one.clock())
    expect(await one.sql`SELECT FROM feed_entries WHERE user_id = ${person.user.id}`).toHaveLength(0)
  })

  it('has no gap or repeat for readers who follow racing relays', async () => {
    const people = await Promise.all(upTo(3).map(() => withFeed(one)))
    const marks = upTo(40)
    const subscribed = Promise.all(
      people.map(async (person) =>
        connect(person.at(two.url))
          .watch(WATCH_FEED, { after: (await feedPage(person, { first: 0 })).pageInfo.endCursor })
          .take(marks.length),
      ),
    )
    const relays = [one, two, one, two].map(async (at, lane) => {
      for (const mark of marks.filter((each) => each % 4 === lane)) {
        await at.sql.begin(async (tx) => {
          for (const person of lane < 2 ? people : people.toReversed())
            await insertOutboxEvent(tx, notice(at, person, mark))
        })
        // Every claim has run out by the next one, so relays also hold the same events.
        one.advance(CLAIM_SECONDS)
        await relayNotices(at)
      }
    })
    await Promise.all(relays)
    for (const [index, entries] of (await subscribed).entries()) {
      expect(marksOf(entries).sort((a, b) => a - b)).toEqual(marks)
      expect(await wholeFeed(people[index])).toEqual(entries)
    }
    expect([...one.logged, ...two.logged]).toEqual([])
  })

  it('keeps its cursors through a backup, and refuses those from after it', async () => {
    const person = await withFeed(one)
    await tell(person, [1], one)
    const before = await endOf(person)
    await tell(person, [2], one)
    const file = await backUp({ url: one.databaseUrl })
    await tell(person, ['lost'], one)
    const later = await endOf(person)

    const databaseUrl = await freshDatabase()
    await restore(file, connectTo({ url: databaseUrl }))
    const restored = await testServer({ databaseUrl, env, clock: one.clock })
    const there = person.at(restored.url)
    await expect(wholeFeed(there, later)).rejects.toMatchObject(refused('CURSOR_UNKNOWN'))
    await tell(person, [3, 4], restored)
    await expect(wholeFeed(there, later)).rejects.toMatchObject(refused('CURSOR_UNKNOWN'))
    expect(marksOf(await wholeFeed(there, before))).toEqual([2, 3, 4])
  })
})
