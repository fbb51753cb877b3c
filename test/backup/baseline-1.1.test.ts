import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { beforeAll, expect, it } from 'vitest'
import { parseExport } from '../../src/features/games/export/parse.js'
import { verifyExport } from '../../src/rules/replay/verify.js'
import { titles } from '../../src/rules/titles/index.js'
import { setOrders } from '../support/by-post.js'
import { Client, refusal } from '../support/client.js'
import { freshEmbedded } from '../support/embedded.js'
import { wholeFeed } from '../support/feed.js'
import { standing } from '../support/oauth.js'
import { testServer } from '../support/server.js'
import { additionsSeen, tableOf } from './baseline/additions-1.1.js'
import { connect, restore } from './support.js'

/*
 * What 1.1 was the first to store. Much of it lapses within days, so here the backup is restored at the moment when it
 * was made. If one of these fails, mend the change, and never the baseline.
 */

const read = (file: string) => readFileSync(new URL(`baseline/1.1.0/${file}`, import.meta.url))
const { at, additions } = JSON.parse(read('expected.json').toString())
const { games, leagueId, app, seen } = additions
const MAKLER_ADMIN_TOKEN = randomUUID()
let server, people: Client[], olga: Client, pavel: Client, rita: Client

const bearing = (token: string) => new Client(server.url, { authorization: `Bearer ${token}` })

beforeAll(async () => {
  const place = await freshEmbedded()
  await restore(read('makler.backup'), connect(place))
  server = await testServer({ databaseUrl: place.url, env: { MAKLER_ADMIN_TOKEN, MAKLER_RATE_LIMIT: 'off' } })
  server.advance((Date.parse(at) - server.clock().getTime()) / 1000)
  people = additions.people.map(({ headers, user }) =>
    Object.assign(new Client(server.url, headers), { user }),
  )
  ;[olga, pavel, rita] = people
})

async function playOut(id: string) {
  const table = await tableOf(id, people)
  for (const player of table.players) {
    const { status, seats, mySeat } = await player.game(id)
    if (status === 'ACTIVE' && !seats[mySeat].eliminated)
      await setOrders(player, table, { preset: 'AUTOPILOT', stopBeforeRoll: false })
  }
  await expect
    .poll(async () => (server.advance(2), await server.work(), (await table.read()).status), {
      timeout: 90_000,
    })
    .toBe('FINISHED')
  const exported = await table.players[0].get(`/v1/games/${id}/export`)
  const record = parseExport(Buffer.from(await exported.arrayBuffer()))
  expect(verifyExport(titles, record)).toMatchObject({ sound: true })
}

it('shows all of it as it was', async () => {
  expect(await additionsSeen(server.url, bearing(MAKLER_ADMIN_TOKEN), additions)).toEqual(seen)
})

it("honours an app's grant, a recovery link, an offered seat and a message's key", async () => {
  const form = { grant_type: 'refresh_token', refresh_token: app.refreshToken, client_id: app.clientId }
  const refreshed = await fetch(`${server.url}/oauth/token`, {
    method: 'POST',
    body: new URLSearchParams(form),
  })
  expect(await standing(bearing((await refreshed.json()).access_token))).toBe('works')
  expect(await standing(bearing(additions.weekToken))).toBe('works')

  expect((await rita.mutate('sendMessage', { gameId: games.auction, text: 'No' }, 'number')).number).toBe(2)
  expect((await pavel.mutate('sendMessage', additions.message, 'number')).number).toBe(1)
  expect((await pavel.ask(`{ offeredSeat(code: "${additions.seatCode}") { gameId } }`)).gameId).toBe(
    games.handed,
  )
  const signedIn = await server.nobody.mutate(
    'signInWithLink',
    { code: additions.recoveryCode },
    'user { id }',
  )
  expect(signedIn.user.id).toBe(rita.user.id)
})

it('still refuses a declined invitation and a look-alike name', async () => {
  const invitation = { gameId: games.declined, name: rita.user.name }
  expect(await refusal(olga.mutate('invitePlayer', invitation))).not.toBe('accepted')
  expect(await refusal(server.register('PaveI'))).toBe('INVALID_INPUT')
})

it('pushes to the device with the key that it subscribed to', async () => {
  await pavel.mutate('testChannel', { channel: 'PUSH' }, 'digestAt')
  await server.work()
  const { headers } = server.posts.findLast(({ url }) => String(url) === additions.pushEndpoint)
  expect(Object.values(headers).join()).toContain(`k=${seen.push.publicKey}`)
})

it('takes back the bid that was made before the backup', async () => {
  const views = await Promise.all(
    [olga, pavel, rita].map((each) => each.game(games.auction, 'seq takeBackSeq')),
  )
  const bidder = views.findIndex(({ takeBackSeq }) => takeBackSeq !== null)
  const { seq, takeBackSeq } = views[bidder]
  expect(await people[bidder].mutate('takeBack', { gameId: games.auction, seq: takeBackSeq }, 'seq')).toEqual(
    {
      seq: seq + 1,
    },
  )
  await playOut(games.auction)
})

it('carries out the open deal, and plays on with the expert under the changed figures', async () => {
  const deals = async () => (await pavel.game(games.house, 'deals { nodes { id status } }')).deals.nodes
  const { id } = (await deals()).find(({ status }) => status === 'OPEN')
  await pavel.mutate('answerDeal', { dealId: id, accept: true }, 'id')
  await playOut(games.house)
  expect(await deals()).toContainEqual({ id, status: 'DONE' })
})

it('plays the league to its end, and the feed goes on from its last cursor', async () => {
  await playOut(games.secondRound)
  const league = () => olga.ask(`{ league(id: "${leagueId}") { status standings { played } } }`)
  await expect
    .poll(async () => (server.advance(60), await server.work(), league()))
    .toEqual({ status: 'FINISHED', standings: [{ played: 2 }, { played: 2 }] })
  const later = await wholeFeed(olga, seen.feed.nodes.at(-1).cursor)
  expect(later.map(({ type }) => type)).toContain('league.finished')
})
