import { describe, expect, it } from 'vitest'
import { refusal } from '../../support/client.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'
import { manager, managerWith } from '../../support/variants.js'

const server = await testServer()
const idsOf = (...games) => games.map(({ id }) => id)

/** Walks a whole list, two games to a page. */
async function listed(person, list: string, filter = '') {
  const query = `query ($after: String) { ${list}(first: 2, after: $after, ${filter}) {
    nodes { id } pageInfo { hasNextPage endCursor } } }`
  const ids = []
  for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage;) {
    const { nodes, pageInfo } = await person.ask(query, { after: page.endCursor })
    ids.push(...idsOf(...nodes))
    page = pageInfo
  }
  return ids
}

describe('public games', () => {
  it('are listed newest first, filtered, and open to spectators', async () => {
    const [host, guest] = await server.people(2)
    const open = (terms) => (server.advance(1), host.create({ visibility: 'PUBLIC', ...terms }))
    const quick = await open({ clock: { decisionSeconds: 60 } })
    const cosmos = await open({ title: 'COSMOS', clock: { bank: {} } })
    const mixed = await open({ seats: 4, bots: 1 })
    const running = await open({})
    await open({ visibility: 'PRIVATE' })
    await guest.mutate('joinGame', { gameId: running.id })

    const found = (filter) => listed(server.nobody, 'publicGames', filter)
    expect(await found('')).toEqual(idsOf(mixed, cosmos, quick))
    expect(await found('title: COSMOS')).toEqual(idsOf(cosmos))
    expect(await found('seats: 4')).toEqual(idsOf(mixed))
    expect(await found('withBots: false, minDecisionSeconds: 61')).toEqual(idsOf(cosmos))
    expect(await found('maxDecisionSeconds: 60')).toEqual(idsOf(quick))
    expect(await found('status: ACTIVE')).toEqual(idsOf(running))
    const { nodes } = await server.nobody.ask(
      '{ publicGames(status: ACTIVE) { nodes { invite decisions { actions { kind } } } } }',
    )
    expect(nodes).toEqual([{ invite: null, decisions: [{ actions: [] }] }])
  })

  it('made at one moment are each on one page', async () => {
    const [host] = await server.people(1)
    const games = await Promise.all(
      [1, 2, 3, 4, 5].map(() => host.create({ seats: 5, visibility: 'PUBLIC' })),
    )
    expect((await listed(host, 'publicGames', 'seats: 5')).sort()).toEqual(idsOf(...games).sort())
  })

  it('refuse a bad page', async () => {
    const code = (page) => refusal(server.nobody.ask(`{ publicGames(${page}) { nodes { id } } }`))
    const distant = Buffer.from(`1e300 ${crypto.randomUUID()}`).toString('base64url')
    expect(await code('first: 101')).toBe('LIMIT_EXCEEDED')
    for (const page of ['first: -1', 'after: "nonsense"', `after: "${distant}"`]) {
      expect(await code(page)).toBe('INVALID_INPUT')
    }
  })
})

describe('my games', () => {
  it('begin with those that await me, by deadline, and end with those that are over', async () => {
    const [me, rival] = await server.people(2)
    const tableFor = async (due, decisionSeconds) => {
      server.advance(1)
      const table = await server.table([me, rival], { clock: { decisionSeconds } })
      await table.playUntil(({ decisions }) => decisions.every(({ seat }) => seat === due))
      return table
    }
    const soon = await tableFor(0, 1000)
    const theirs = await tableFor(1, 100)
    const later = await tableFor(0, 9000)
    const over = await tableFor(0, 100)
    await me.resign(over.id)
    const open = await me.create()
    await rival.create()

    expect(await listed(me, 'myGames')).toEqual(idsOf(soon, later, open, theirs, over))
    expect(await listed(me, 'myGames', 'awaitingMe: true')).toEqual(idsOf(soon, later))
    expect(await listed(me, 'myGames', 'status: [OPEN, FINISHED]')).toEqual(idsOf(open, over))
    expect(await me.game(theirs.id, 'awaitsMe myDeadline')).toEqual({ awaitsMe: false, myDeadline: null })
    expect(await soon.read('myDeadline')).toEqual({ myDeadline: (await soon.due()).deadline })
    expect(await refusal(listed(server.nobody, 'myGames'))).toBe('UNAUTHENTICATED')
  })

  it("show each game's own unreachable seats", async () => {
    const [me, hooked, busy, chatty, muted, off] = await server.people(6)
    const url = 'https://bot.example/makler'
    await rest(hooked, 'POST /v1/webhooks', { url })
    await rest(busy, 'POST /v1/webhooks', { url, events: ['move.made'] })
    for (const person of [chatty, muted, off])
      await rest(person, 'PUT /v1/me/chat-webhook', { channel: 'SLACK', url })
    await rest(muted, 'PATCH /v1/me/channels/SLACK', { kinds: ['RESULT'] })
    await server.sql`UPDATE channels SET disabled_at = now() WHERE user_id = ${off.user.id}`
    const [one, other] = [
      await server.table([me, hooked, busy]),
      await server.table([chatty, me, muted, off]),
    ]
    const { nodes } = await me.ask('{ myGames { nodes { id unreachableSeats } } }')
    expect(nodes).toContainEqual({ id: one.id, unreachableSeats: [0, 2] })
    expect(nodes).toContainEqual({ id: other.id, unreachableSeats: [1, 2, 3] })
  })

  it('cost as many statements for a page of 50 as for a page of one', async () => {
    const [me] = await server.people(1)
    for (let count = 0; count < 50; count++) {
      const { id } = await me.create({ bots: 1 })
      await me.mutate('sendMessage', { gameId: id, text: id }, 'id')
    }
    async function statements(at, first: number) {
      const seen = []
      at.sql.options.debug = (_, text) => seen.push(text)
      const { nodes } = await me.at(at.url).ask(`{ myGames(first: ${first}) { nodes {
        id unreachableSeats invitees { name } decisions { prompt } seats { netWorth user { name ratings { rank } } }
        moves(last: 1) { nodes { seq } } chat(last: 1) { nodes { text } } asOf(seq: 1) { circle } } } }`)
      expect(nodes).toHaveLength(first)
      for (const { id, chat } of nodes) expect(chat.nodes).toEqual([{ text: id }])
      for (const { unreachableSeats } of nodes) expect(unreachableSeats).toEqual([0])
      return seen.length
    }
    const [cold, another] = [await testServer(), await testServer()]
    const forOne = await statements(another, 1)
    expect(forOne).toBeGreaterThan(0)
    expect(await statements(cold, 50)).toBe(forOne)
    expect(await statements(cold, 50)).toBeLessThan(forOne)
    expect(forOne).toBeLessThan(10)
  })

  it('C14 still load when one game does not, or throws as it is shown', async () => {
    const people = await server.people(3)
    const sound = await server.table(people.slice(0, 2))
    const [corrupt, throwing] = [await server.table(people.slice(0, 2)), await server.table(people)]
    await server.sql`INSERT INTO moves (game_id, seq, at, rules, source, events, agenda_version, agenda)
      VALUES (${corrupt.id}, 2, now(), 1, 'SYSTEM', '[{"type": "nonsense"}]', 2, '{}')`
    await server.sql`UPDATE games SET seq = 2, version = version + 1 WHERE id = ${corrupt.id}`
    const netWorth = (state, seat) => {
      if (state.players.length === 3) throw new Error(`broken ${throwing.id}`)
      return manager.netWorth(state, seat)
    }
    const broken = await testServer(managerWith({ netWorth }))

    const query = '{ myGames { unavailable nodes { id seats { netWorth } } } }'
    const { data, errors } = await (await people[0].at(broken.url).post(JSON.stringify({ query }))).json()
    expect(data.myGames.unavailable).toEqual([corrupt.id])
    expect(data.myGames.nodes.map((node) => node?.id ?? null).sort()).toEqual([sound.id, null].sort())
    expect(errors).toMatchObject([{ extensions: { code: 'INTERNAL' } }])
    expect(broken.logged.join()).toContain('nonsense')
  })
})
