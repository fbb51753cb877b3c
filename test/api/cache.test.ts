import { isDeepStrictEqual } from 'node:util'
import { ApolloClient, gql, HttpLink, InMemoryCache, setLogVerbosity } from '@apollo/client'
import { getNamedType, isAbstractType, isLeafType, isObjectType, isRequiredArgument } from 'graphql/index.js'
import { beforeAll, describe, expect, it } from 'vitest'
import { buildSchema } from '../../src/api/graphql/schema.js'
import { features } from '../../src/features/index.js'
import { relayNotices } from '../../src/features/notifications/relay.js'
import { upperSnake } from '../../src/operations/spelling.js'
import { titles } from '../../src/rules/titles/index.js'
import { ASSET_KINDS } from '../../src/rules/titles/rat-race/data/kinds.js'
import { assetAcquired } from '../../src/rules/titles/rat-race/events/assets.js'
import { ratRace } from '../../src/rules/titles/rat-race/index.js'
import { PLOTS, propose } from '../features/deals/support.js'
import { dealing, offerOf } from '../support/by-post.js'
import type { Client } from '../support/client.js'
import { newSubscription } from '../support/push-service.js'
import { rest } from '../support/rest.js'
import { testServer } from '../support/server.js'
import { manager } from '../support/variants.js'

const schema = buildSchema(features)

/** A Rat Race in which each seat starts with a business, since buying one takes many turns. */
const dealtRatRace = {
  ...ratRace,
  setUp(context) {
    ratRace.setUp(context)
    const cards = ratRace.components(context.state.options).decks.flatMap(({ cards }) => cards)
    const businesses = cards.filter(({ kind }) => kind === ASSET_KINDS[0])
    for (const { seat } of context.state.players) {
      const { id: card, kind: assetKind, amount: cost } = businesses[seat]
      context.emit(assetAcquired, {
        seat,
        asset: seat + 1,
        card,
        assetKind,
        cost,
        income: 1,
        area: null,
        credit: null,
      })
    }
  },
}
const dealt = [dealtRatRace, ...dealing(manager, PLOTS).titles]
const server = await testServer({
  env: { MAKLER_RATE_LIMIT: 'off' },
  titles: titles.map((title) => dealt.find(({ id }) => id === title.id) ?? title),
})
const people = await server.people(3)
const [anna, boris, vera] = people
const TITLES = titles.map(({ id }) => upperSnake(id))

/** Anna's games against bots, by title: one as printed, and one with other options or every card's sum changed. */
const games: Record<string, { id: string; seq: number }[]> = {}

beforeAll(async () => {
  for (const title of TITLES) {
    const printed = (await anna.ask(`{ title(id: ${title}) { figures { key value max } } }`)).figures
    const figures = printed
      .filter(
        ({ key, value, max }) => /^(startingCash|card\..*\.amount)$/.test(key) && value > 0 && value < max,
      )
      .map(({ key, value }) => ({ key, value: value + 1 }))
    const changed = title === 'MANAGER' ? { manager: { edition: 'ODESSA' } } : { figures }
    games[title] = []
    for (const terms of [{}, changed]) {
      let game = await anna.create({ title, seats: 3, bots: 2, visibility: 'PUBLIC', ...terms })
      for (let count = 0; count < 5; count++) {
        const { id, actions } = game.decisions.find(({ seat }) => seat === 0)
        const { kind, target, amount } = actions.find(({ isDefault }) => isDefault)
        game = (await anna.play(game.id, id, { kind, target, amount: amount?.min })).game
      }
      games[title].push(game)
    }
  }
})

describe('every id', () => {
  const WITH_ID = Object.values(schema.getTypeMap()).filter(
    (type) => isObjectType(type) && 'id' in type.getFields(),
  )
  /** Each of these leads to much, so they are read in full only at the top of a query. */
  const LARGE = ['Game', 'League', 'Title', 'User']
  /** What one thing shows differently to different readers. */
  const PERSONAL = /^(Game\.|League\.|Decision\.|Deal\.|Seat\.holdings|User\.isBlocked)/

  function selectionOf(type, prefix = '', depth = 0): string {
    if (isLeafType(type)) return ''
    if (isAbstractType(type)) {
      const members = schema.getPossibleTypes(type)
      return `{ ${members.map((each) => `... on ${each.name} ${selectionOf(each, `${each.name}_`, depth)}`).join(' ')} }`
    }
    const fields = Object.values(type.getFields())
      .filter(({ args }) => !args.some(isRequiredArgument))
      .filter(
        ({ name, type: inner }) =>
          name !== 'edges' && (depth === 0 || !LARGE.includes(type.name) || isLeafType(getNamedType(inner))),
      )
      .map(
        ({ name, type: inner }) =>
          `${prefix}${name}: ${name} ${selectionOf(getNamedType(inner), '', depth + 1)}`,
      )
    return `{ __typename ${fields.join(' ')} }`
  }

  const all = (type: string) => selectionOf(schema.getType(type))
  const seen = new Map<string, Map<unknown, { reader: Client; fields: object }[]>>()

  /** Notes every object that has an id, and gives the value with references in their place, as a cache holds it. */
  function normalise(reader: Client, value) {
    if (Array.isArray(value)) return value.map((item) => normalise(reader, item))
    if (value === null || typeof value !== 'object') return value
    const { __typename: type } = value
    const fields = Object.fromEntries(
      Object.entries(value).map(([name, each]) => [name.replace(`${type}_`, ''), normalise(reader, each)]),
    )
    if ((fields.id ?? null) === null) return fields
    const byId = seen.get(type) ?? seen.set(type, new Map()).get(type)
    byId.set(fields.id, [...(byId.get(fields.id) ?? []), { reader, fields }])
    return `${type}:${fields.id}`
  }

  /** The fields that two objects of one type and id do not agree on. */
  function clashes() {
    const found = new Set<string>()
    for (const [type, byId] of seen) {
      for (const sightings of byId.values()) {
        const first = new Map()
        for (const { reader, fields } of sightings) {
          for (const [name, value] of Object.entries(fields)) {
            const field = `${type}.${name}`
            const key = PERSONAL.test(field) ? `${name} ${reader.user.id}` : name
            if (!first.has(key)) first.set(key, value)
            else if (!isDeepStrictEqual(first.get(key), value)) found.add(field)
          }
        }
      }
    }
    return [...found]
  }

  /** At least two of each thing, and the queries that lead to those which no list of a person's holds. */
  async function stage() {
    await server.sql`UPDATE users SET is_admin = true WHERE id = ${vera.user.id}`
    server.accounts.forget(vera.user.id)
    const queries = []
    for (const [person, other] of [
      [anna, boris],
      [boris, anna],
    ]) {
      const { webhook } = await person.subscribe('https://hooks.test/')
      await person.mutate('pingWebhook', { webhookId: webhook.id }, 'id')
      await person.mutate('addPushDevice', newSubscription('https://push.example').input, 'id')
      const table = await server.table([person, other, vera], { visibility: 'PUBLIC' })
      const gameId = table.id
      await person.mutate('sendMessage', { gameId, text: `From ${person.user.name}` }, 'id')
      await propose(vera, table, offerOf(0, 39, 100))
      await vera.resign(gameId)
      normalise(
        other,
        await other.mutate('reportUser', { userId: person.user.id, gameId }, all('Report').slice(1, -1)),
      )

      const terms = { name: 'Cup', title: 'MANAGER', seats: 2, rounds: 1, visibility: 'PUBLIC' }
      const league = await vera.mutate('createLeague', terms, 'id invite')
      for (const member of [person, other]) await member.mutate('joinLeague', { invite: league.invite }, 'id')
      await vera.mutate('removeLeagueMember', { leagueId: league.id, userId: other.user.id }, 'id')
      await vera.mutate('suspendUser', { userId: (await server.register()).user.id }, '__typename')
      queries.push(`game(id: "${gameId}") ${all('Game')}`, `league(id: "${league.id}") ${all('League')}`)
    }
    await relayNotices(server)
    await server.sql`UPDATE webhooks SET failing_since = now(), last_failure = 'No answer came in time.'`
    return queries
  }

  beforeAll(async () => {
    const read = async (reader: Client, query: string) => normalise(reader, await reader.ask(`{ ${query} }`))
    const listed = (type, skipped: RegExp) =>
      Object.values(type.getFields())
        .filter(({ name, args }) => !skipped.test(name) && !args.some(isRequiredArgument))
        .map(({ name, type }) => `${name} ${selectionOf(getNamedType(type), '', 1)}`)

    const shared = await stage()
    for (const reader of [anna, boris])
      for (const query of listed(schema.getQueryType(), /^admin$/)) await read(reader, query)
    for (const query of listed(schema.getType('Admin'), /^$/)) await read(vera, `admin { ${query} }`)
    for (const reader of [anna, boris, server.nobody]) for (const query of shared) await read(reader, query)
    for (const title of TITLES) {
      await read(anna, `title(id: ${title}) ${all('Title')}`)
      await read(
        server.nobody,
        `game(id: "${games[title][0].id}") { seats ${all('Seat')} decisions ${all('Decision')} }`,
      )
      for (const { id, seq } of games[title]) {
        await read(anna, `game(id: "${id}") ${all('Game')}`)
        for (const at of [1, seq]) await read(anna, `game(id: "${id}") { asOf(seq: ${at}) ${all('Moment')} }`)
      }
    }
  })

  it('is surveyed: if a type is missing here, have `stage` make two of it', () => {
    expect(WITH_ID.map(({ name }) => name).filter((name) => (seen.get(name)?.size ?? 0) < 2)).toEqual([])
  })

  it('means one thing within its type, apart from what is deprecated for that reason', () => {
    const blamed = clashes().map((clash) => {
      const [type, name] = clash.split('.')
      const fields = schema.getType(type).getFields()
      return fields.id.deprecationReason
        ? `${type}.id (deprecated)`
        : `${clash}${fields[name].deprecationReason ? ' (deprecated)' : ''}`
    })
    expect([...new Set(blamed)].sort()).toEqual([
      'Card.id (deprecated)',
      'Deck.id (deprecated)',
      'RatRaceAsset.id (deprecated)',
      'Title.rules (deprecated)',
    ])
  })
})

describe("Apollo Client's default cache", () => {
  // It prints all that the deprecated ids make it overwrite.
  setLogVerbosity('error')

  const newClient = () =>
    new ApolloClient({
      link: new HttpLink({ uri: `${server.url}/graphql`, headers: anna.headers }),
      cache: new InMemoryCache(),
    })

  /** Runs a query for each of these variables, and tells if the cache then still has what the server said. */
  async function keepsApart(text: string, everyVariables: object[]) {
    const [client, query] = [newClient(), gql(text)]
    const replies = []
    for (const variables of everyVariables)
      replies.push((await client.query({ query, variables, fetchPolicy: 'no-cache' })).data)
    for (const variables of everyVariables) await client.query({ query, variables })
    return isDeepStrictEqual(
      everyVariables.map((variables) => client.readQuery({ query, variables })),
      replies,
    )
  }

  const ofGames = (fields: string, which = Object.values(games).flat()) =>
    keepsApart(
      `query ($id: ID!) { game(id: $id) { id ${fields} } }`,
      which.map(({ id }) => ({ id })),
    )

  it("keeps titles' decks apart by `key`, as it does not by `id`", async () => {
    const decks = (name: string) =>
      keepsApart(
        `query ($id: TitleId!) { title(id: $id) { id rulesText decks { ${name} name cards { key text } } } }`,
        TITLES.map((id) => ({ id })),
      )
    expect([await decks('key'), await decks('id')]).toEqual([true, false])
  })

  it("keeps games' cards and rules apart, whatever their figures", async () => {
    expect(
      await ofGames('rules title { id name } decks { key cards { key text amount } }', games.EMPIRE),
    ).toBe(true)
    expect(await ofGames('decks { key cards { id text amount } }', games.EMPIRE)).toBe(false)
  })

  it("keeps Rat Race games' assets apart by `number`, as it does not by `id`", async () => {
    const assets = (name: string) =>
      ofGames(`state { ... on RatRaceState { players { assets { ${name} card cost } } } }`, games.RAT_RACE)
    expect([await assets('number'), await assets('id')]).toEqual([true, false])
  })

  it("shows every title's table from its seats, which REST has too", async () => {
    const SEATS = 'seats { id cash holdings { kind label count value } }'
    expect(await ofGames(`${SEATS} asOf(seq: 1) { ${SEATS} }`)).toBe(true)
    for (const [{ id }] of Object.values(games)) {
      const { seats } = await anna.game(id, SEATS)
      expect((await rest(anna, `GET /v1/games/${id}`)).seats).toMatchObject(seats)
    }
  })

  it("updates a game's seats from a reply, and leaves those of the move that was its latest", async () => {
    const client = newClient()
    const { id, seq } = await anna.create({ seats: 3, bots: 2 })
    const query = gql`{ game(id: "${id}") { id seats { id eliminated } asOf(seq: ${seq}) { seats { id eliminated } } } }`
    await client.query({ query })
    await client.mutate({
      mutation: gql`mutation { resign(input: { gameId: "${id}" }) { seats { id eliminated } } }`,
    })
    const { game } = client.readQuery({ query })
    expect([game.seats[0].eliminated, game.asOf.seats[0].eliminated]).toEqual([true, false])
  })
})
