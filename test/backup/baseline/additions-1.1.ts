import { DAY, setOrders } from '../../support/by-post.js'
import { atAuction, Client, Table } from '../../support/client.js'
import { outsideApp } from '../../support/oauth.js'
import { newSubscription } from '../../support/push-service.js'
import { playByHand, seat, until } from './games.js'

/* What a baseline holds from 1.1 on. It has people of its own, so the games of `make.ts` are as in the first. */

type Wait = (seconds: number) => void

export async function addFor11(url: string, wait: Wait) {
  const people = []
  for (const name of ['Ольга', 'Pavel', 'Rita', 'Robot']) people.push(await Client.register(url, name))
  const [olga, pavel, rita, robot] = people

  await robot.ask('mutation { becomeBot { id } }')
  await robot.ask('mutation { stayOnline }')
  const expiring = { name: 'For a week', scopes: ['READ'], expiresInSeconds: 7 * DAY }
  const { secret: weekToken } = await olga.mutate('createToken', expiring, 'secret')
  const { code: recoveryCode } = await rita.mutate('createRecoveryLink', {}, 'code')
  await rita.mutate('setNotificationTimes', { digestAt: '09:00' }, 'digestAt')
  const { input: push } = newSubscription('https://push.example.com')
  await pavel.mutate('addPushDevice', { ...push, name: 'Телефон' }, 'id')
  const app = await outsideApp(olga)
  const grant = await app.connect(pavel)
  const appHook = { url: 'https://app.example/hook', clientId: app.clientId, events: ['game.started'] }
  await olga.mutate('createWebhook', appHook, 'secret')

  const league = await playLeague(olga, pavel, wait)
  const house = await reachDeal(olga, pavel, wait)
  const auction = await reachTakeBack(people.slice(0, 3), wait)

  const handed = await seat([olga, pavel], {})
  const offerSeat = (player, index) => player.mutate('offerSeat', { gameId: handed.id, seat: index }, 'code')
  await robot.mutate('takeSeat', await offerSeat(pavel, 1))
  const { code: seatCode } = await offerSeat(olga, 0)

  const aborted = await seat([olga, rita], {})
  await rita.mutate('abortGame', { gameId: aborted.id })
  const terms = { title: 'COSMOS', seats: 2, name: 'Стол № 1', players: [pavel.user.name, rita.user.name] }
  const named = await olga.mutate('openTable', terms, 'id')
  const declined = await olga.create()
  await olga.mutate('invitePlayer', { gameId: declined.id, name: rita.user.name })
  await rita.mutate('declineInvitation', { gameId: declined.id }, '')

  const message = { gameId: auction.id, text: '@Rita, hurry up', idempotencyKey: 'baseline' }
  const { number } = await pavel.mutate('sendMessage', message, 'number')
  const report = {
    userId: pavel.user.id,
    gameId: auction.id,
    messageNumber: number,
    kind: 'ABUSE',
    note: 'Rude',
  }
  await rita.mutate('reportUser', report, 'id')
  await rita.mutate('blockUser', { userId: robot.user.id }, '')

  const games = { ...league.games, house: house.id, auction: auction.id, handed: handed.id }
  return {
    people: people.map(({ headers, user }) => ({ headers, user })),
    games: { ...games, aborted: aborted.id, named: named.id, declined: declined.id },
    leagueId: league.id,
    app: { clientId: app.clientId, refreshToken: grant.refresh_token },
    pushEndpoint: push.endpoint,
    weekToken,
    recoveryCode,
    seatCode,
    message,
  }
}

/** The first round is over, rated and reviewed, and the second has begun. */
async function playLeague(organiser: Client, rival: Client, wait: Wait) {
  const terms = { name: 'Зимняя лига', title: 'MANAGER', seats: 2, rounds: 2, circles: 6, circle: 'ROUND' }
  const { id, invite } = await organiser.mutate('createLeague', { ...terms, orders: 'MANUAL' }, 'id invite')
  for (const player of [organiser, rival]) await player.mutate('joinLeague', { invite }, 'id')
  await organiser.mutate('startLeague', { leagueId: id }, 'id')
  const gameOf = async (round: number) =>
    (await organiser.ask(`{ league(id: "${id}") { tables(round: ${round}) { gameId } } }`)).tables[0]?.gameId

  const first = await tableOf(await gameOf(1), [organiser, rival])
  await playByHand(first, wait, () => false)
  await until(async () => (wait(1), (await gameOf(2)) && (await first.read('review { __typename }')).review))
  const second = await gameOf(2)
  await organiser.mutate('extendTableDeadline', { gameId: second, seconds: 600 }, 'id')
  return { id, games: { firstRound: first.id, secondRound: second } }
}

/** A game with changed figures and an expert, in which one deal was refused and another waits for its answer. */
async function reachDeal(host: Client, guest: Client, wait: Wait) {
  const figures = [{ key: 'startingCash', value: 500_000 }]
  const terms = { name: 'По-нашему', figures, bots: 1, botLevel: 'EXPERT', rated: false, circles: 12 }
  const table = await seat([host, guest], terms)
  const ownPlot = async () =>
    (await table.read('tradable { seat item cell }')).tradable.find((each) => each.seat === 0 && each.cell)
  const isReady = async ({ circle, decisions: [{ kind }] }) => circle > 3 && kind === 'turn' && ownPlot()
  if ((await playByHand(table, wait, isReady)).status !== 'ACTIVE') return reachDeal(host, guest, wait)

  const { item, cell } = await ownPlot()
  const propose = (cash: number) => {
    const offer = { to: 1, give: { items: [item] }, take: { cash } }
    return host.mutate('proposeDeal', { gameId: table.id, offer, note: 'Уступлю' }, 'id')
  }
  await guest.mutate('answerDeal', { dealId: (await propose(9_000)).id, accept: false }, 'id')
  await propose(100)
  await setOrders(guest, table, { preset: 'MANUAL', queue: [{ redeem: cell }] })
  await host.mutate('markSeen', { gameId: table.id, seq: 3 }, 'id')
  return table
}

/** A sealed bid was made, taken back and made again, and can be taken back once more. */
async function reachTakeBack(players: Client[], wait: Wait) {
  const table = await seat(players, { circles: 12 })
  const { decisions } = await playByHand(table, wait, atAuction, 'decline')
  if (decisions.length < 2) return reachTakeBack(players, wait)
  const { player, move, action } = await table.step('bid')
  const game = await player.mutate('takeBack', { gameId: table.id, seq: move.seq })
  await player.play(table.id, game.decisions.find((each) => each.seat === game.mySeat).id, action)
  return table
}

/** A game's table, with whichever of these people sit at it. */
export async function tableOf(id: string, people: Client[]) {
  const { seats } = await people[0].game(id, 'seats { user { id } }')
  return new Table(
    id,
    seats.flatMap(({ user }) => people.filter((person) => person.user.id === user?.id)),
  )
}

const GAME = `id name status seq rated unratedReason botLevel leagueId organiserId seenSeq takeBackSeq
  figures { key value } invitees { name } seats { name cash handedOver user { isBot } }
  myOrders { queue { redeem } } ratingChanges { seat before after provisional } organiserActs { nodes { kind seconds } }
  deals { nodes { id status note offer { from to take { cash } } } }`

/** What is recorded and later compared. These queries must stay valid in every release. */
export async function additionsSeen(url: string, operator: Client, { people, games, leagueId }) {
  const [olga, pavel, rita] = people.map(({ headers }) => new Client(url, headers))
  const seenBy = (player: Client, ...names: string[]) =>
    Promise.all(names.map((name) => player.game(games[name], GAME)))
  return {
    games: [...(await seenBy(olga, ...Object.keys(games))), ...(await seenBy(pavel, 'house', 'auction'))],
    review: await olga.game(
      games.firstRound,
      'review { chances { seq chances } turningPoints { seq seat } }',
    ),
    league: await olga.ask(`{ league(id: "${leagueId}") {
      name status round rounds standings { user { name } rank points played } } }`),
    ratings: await olga.ask('{ me { ratings { title score games provisional } } }'),
    feed: await olga.ask('{ feed(first: 100) { nodes { id cursor type body } } }'),
    tokens: await olga.ask('{ tokens { name scopes expiresAt } }'),
    apps: await olga.ask('{ myApps { clientId name redirectUris } }'),
    webhooks: await olga.ask('{ webhooks { url clientId } }'),
    connected: await pavel.ask('{ connectedApps { app { name } scopes } }'),
    push: await pavel.ask('{ webPush { publicKey devices { id name } } }'),
    blocked: await rita.ask('{ blockedUsers { nodes { name } } }'),
    reports: await operator.ask(`{ admin { reports { nodes {
      kind note status messageNumber reporter { name } user { name } } } } }`),
  }
}
