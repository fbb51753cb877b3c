import { describe, expect, it } from 'vitest'
import { buildSchema } from '../../src/api/graphql/schema.js'
import { features } from '../../src/features/index.js'
import { atAuction, type Client, type Table } from '../support/client.js'
import { wholeFeed } from '../support/feed.js'
import { everythingIn } from '../support/selection.js'
import { testServer } from '../support/server.js'
import { manager, managerWith } from '../support/variants.js'

/** A Manager whose decks end, by choice, in the other order. Their tops are the same. */
const restacked = managerWith({
  setUp(table) {
    const shuffle = (deck, cards) => {
      const pile = table.shuffle(deck, cards)
      return [...pile.slice(0, 8), ...pile.slice(8).reverse()]
    }
    manager.setUp(Object.assign(Object.create(table), { shuffle }))
  },
})

const server = await testServer()
const twin = await testServer({ ...restacked, clock: server.clock })
const schema = buildSchema(features)
const players = await server.people(3)
for (const player of players) {
  await player.subscribe(`https://hooks.test/${player.user.id}`)
  await player.subscribe(`https://hooks.test/${player.user.id}`, ['move.made'])
}
const terms = { visibility: 'PUBLIC' }

/** A player's profile leads on to their other games. */
const shortOfGames = (type: string) => everythingIn(schema, type, '', ['Game'])

/** An entry's id and cursor merely name it. */
async function feedBodiesAbout(reader: Client, gameId: string) {
  return (await wholeFeed(reader)).map(({ body }) => body).filter((body) => body.includes(gameId))
}

/** All that a reader can learn about a game, by every route, without what merely names it. */
async function allSeenBy(reader: Client, { id, players }: Table) {
  await server.work()
  const { seq, invite } = await players[0].game(id)
  const history = []
  // All of it would be more work than one request may cause.
  const moment = `query ($id: ID!, $at: Int!) { game(id: $id) { asOf(seq: $at) { ${shortOfGames('Moment')} } } }`
  for (let at = 1; at <= seq; at++) history.push(await reader.ask(moment, { id, at }))
  const seen = {
    game: await reader.game(id, everythingIn(schema, 'Game')),
    history,
    observation: await (await reader.get(`/v1/games/${id}/observation`)).json(),
    invitation: await reader.ask(`{ invitation(code: "${invite}") { ${shortOfGames('Invitation')} } }`),
    export: await (await reader.get(`/v1/games/${id}/export`)).json(),
    webhooks: server.posts
      .filter(({ url, body }) => url.pathname === `/${reader.user.id}` && body.includes(id))
      .map(({ body }) => body)
      .sort(),
    feed: reader.user.id ? await feedBodiesAbout(reader, id) : [],
  }
  return JSON.parse(JSON.stringify(seen).replaceAll(id, 'GAME').replaceAll(invite, 'INVITE'))
}

describe('C12 two games look the same', () => {
  it('when they differ only in undrawn cards, until they are over', async () => {
    const elsewhere = players.map((player) => player.at(twin.url))
    const tables = [await server.table(players, terms), await twin.table(elsewhere, terms)]
    for (const table of tables) await table.playUntil(({ seq }) => seq === 15, 'buy')
    for (const reader of [...players, server.nobody]) {
      expect(await allSeenBy(reader, tables[0])).toEqual(await allSeenBy(reader, tables[1]))
    }
    const { webhooks, feed } = await allSeenBy(players[0], tables[0])
    expect(webhooks).not.toEqual([])
    expect(feed.toSorted()).toEqual(webhooks)
    const asked = await allSeenBy((await tables[0].due()).player, tables[0])
    expect(JSON.parse(asked.game.observation)).toHaveProperty('known.position')
    expect(asked.observation).toEqual({ observation: asked.game.observation })

    for (const { id } of tables) for (const player of players.slice(1)) await player.resign(id)
    expect(await allSeenBy(players[0], tables[0])).not.toEqual(await allSeenBy(players[0], tables[1]))
  })

  it("when they differ only in a rival's ceiling, or in whether it was a pass", async () => {
    const tables: Table[] = []
    let bidder: Client
    for (const action of [{ kind: 'bid', amount: 500 }, { kind: 'bid', amount: 7_500 }, { kind: 'pass' }]) {
      const table = await server.table(players, terms)
      await table.playUntil(atAuction)
      const { player, id } = await table.due()
      await (bidder = player).play(table.id, id, action)
      tables.push(table)
    }
    for (const reader of [...players.filter((player) => player !== bidder), server.nobody]) {
      const seen = await allSeenBy(reader, tables[0])
      for (const table of tables.slice(1)) expect(await allSeenBy(reader, table)).toEqual(seen)
    }
    expect(JSON.stringify(await allSeenBy(bidder, tables[1]))).toContain('"BidSealedEvent_ceiling":7500')
  })
})
