import { reviewsJob } from '../../../src/features/review/job.js'
import { sale } from '../../features/deals/support.js'
import { DAY, HOUR } from '../by-post.js'
import { atAuction, type Client, Table } from '../client.js'
import { feedPage } from '../feed.js'
import { upTo } from '../live.js'
import type { World } from './world.js'

const DECKS = 'events { ... on ShuffledEvent { cards } }'
const NO_SUCH_ID = '00000000-0000-4000-8000-000000000000'
const TERMS = { orders: 'MANUAL', visibility: 'PUBLIC', options: { fixedOrder: true } }
/** The seed of the games that end, and so show it. */
const SHOWN_SEED = 'b2'.repeat(32)

/**
 * What happens in a world. The two worlds differ only in what Anna and Boris may keep to themselves. Gives what those
 * two see of it, which shows that the worlds do differ.
 */
export async function playStory(world: World) {
  const main = await bidInSecret(world)
  await askForPauses(world, main)
  await bargainWithVera(world, main)
  const deputies = await buyDeputies(world)
  const hand = await holdExchangeCards(world)
  for (const title of ['BUSINESS', 'EMPIRE']) {
    const { id } = await start(world, title, [world.vera, world.anna])
    await world.look(title, [world.vera], { games: id })
  }
  const league = await runLeague(world)
  const finished = await finishGame(world)
  const privately = await playInPrivate(world)
  await readEverything(world, main, { ...league, ...(await stayInLobby(world, finished)) })
  const { myOrders, state } = await world.anna.game(main.id, SECRETS_OF_A_SEAT)
  const deals = await closeAuction(world, main)
  await loseDestinations(world)
  return { myOrders, bids: state.auction, deals, deputies, hand, ...privately }
}

const SECRETS_OF_A_SEAT =
  'myOrders { maxTurns } state { ... on ManagerState { auction { bidders { bid } } } }'

async function start({ act, work }: World, title: string, [host, ...guests]: Client[], terms = {}) {
  const { id, invite } = await act(host, 'createGame', {
    title,
    seats: guests.length + 1,
    ...TERMS,
    ...terms,
  })
  for (const guest of guests) await act(guest, 'joinGame', { gameId: id, invite })
  await work()
  return new Table(id, [host, ...guests])
}

const seatAt = ({ players }: Table, person: Client) => ({ seat: players.indexOf(person) })
const awaits = (table: Table, person: Client) => (game) =>
  game.decisions.some(({ seat }) => table.players[seat] === person)

async function decisionOf(table: Table, person: Client) {
  const { decisions } = await person.game(table.id)
  return decisions.find(({ seat }) => table.players[seat] === person)
}

async function play({ act }: World, table: Table, person: Client, action: object) {
  const { id: decisionId } = await decisionOf(table, person)
  return act(person, 'play', { gameId: table.id, decisionId, action })
}

/** The input of a deal in which one player sells another a plot. */
const selling = (table: Table, seller: Client, buyer: Client, cash = 1_000, which = 0) => ({
  gameId: table.id,
  offer: sale(seatAt(table, seller), seatAt(table, buyer), cash, which),
})

const limitsOf = (ceiling: number, level: number) => ({
  cells: [{ cell: 1, ceiling }],
  groups: [{ group: 'B', ceiling }],
  buildUpTo: [{ group: 'B', level }],
})

/** In the twin alone, Anna and Boris take every step of a deal short of agreeing, and Anna changes her orders. */
async function conspire({ isTwin, actAtOnce: act, anna, boris }: World, table: Table) {
  if (!isTwin) return NO_SUCH_ID
  const propose = () => act(anna, 'proposeDeal', { ...selling(table, anna, boris), note: 'Between us' })
  await act(anna, 'withdrawDeal', { dealId: (await propose()).id })
  await act(boris, 'answerDeal', { dealId: (await propose()).id, accept: false })
  const counter = await act(boris, 'proposeDeal', {
    ...selling(table, boris, anna),
    counterTo: (await propose()).id,
  })
  const limits = { reserve: 12_345, ...limitsOf(777, 2) }
  await act(anna, 'setOrders', {
    gameId: table.id,
    maxTurns: 7,
    stopBeforeRoll: true,
    queue: [{ build: 36 }],
    manager: limits,
  })
  await act(anna, 'markSeen', { gameId: table.id, seq: 1 })
  return counter.id
}

/** An organiser's table, which is left at a sealed auction that Anna alone has answered. */
async function bidInSecret(world: World) {
  const { act, work, listen, either, anna, boris, vera, oleg } = world
  const players = [anna, vera, boris]
  const names = players.map(({ user }) => user.name)
  const { id: gameId } = await act(oleg, 'openTable', {
    title: 'MANAGER',
    seats: 3,
    players: names,
    ...TERMS,
  })
  await work()
  for (const player of players) await act(player, 'joinGame', { gameId })
  await work()
  const table = new Table(gameId, players)

  // Each item is heard before the next public step, so an item that a secret step caused would take another's place.
  const [game, waiting] = [listen(vera, 'gameChanged', { gameId }), listen(vera, 'waitingGamesChanged')]
  const feed = listen(vera, 'feed', { after: (await feedPage(vera, { last: 0 })).pageInfo.endCursor })
  const [moves, turns] = [listen(vera, 'moves', { gameId, afterSeq: 0 }), listen(vera, 'myTurn')]
  for (const stream of [game, waiting]) await stream.hear()
  const secretDeal = await conspire(world, table)
  await work()
  const { id: ownDeal } = await act(anna, 'proposeDeal', { ...selling(table, anna, vera), note: 'For Vera' })
  await work()
  for (const stream of [game, waiting, feed]) await stream.hear().then(stream.stop)
  await table.playUntil(awaits(table, vera))
  await turns.hear().then(turns.stop)

  await table.playUntil(atAuction)
  const { min } = (await decisionOf(table, anna)).actions.find(({ amount }) => amount).amount
  const { move } = await play(world, table, anna, { kind: 'bid', amount: either(min, 2 * min) })
  await world.refuse(vera, 'takeBack', { gameId, seq: move.seq })
  await act(anna, 'takeBack', { gameId, seq: move.seq })
  const last = await play(world, table, anna, either({ kind: 'pass' }, { kind: 'bid', amount: 3 * min }))
  await moves.hear(last.move.seq).then(moves.stop)
  const again = listen(vera, 'gameChanged', { gameId })
  await again.hear().then(again.stop)
  await work()

  // Long enough for a reminder.
  await work(40 * HOUR)
  await act(oleg, 'extendTableDeadline', { gameId, seconds: 10 * DAY })
  await act(anna, 'sendMessage', { gameId, text: '@Vera, your bid' })
  await work()
  return Object.assign(table, { secretDeal, ownDeal, seq: last.move.seq, leastBid: min })
}

async function askForPauses({ act, work, anna, boris, vera }: World, { id: gameId }: Table) {
  for (const [name, ...people] of [
    ['pauseGame', anna],
    ['resumeGame', boris],
    ['pauseGame', vera, anna, boris],
    ['resumeGame', anna],
  ]) {
    for (const person of people) await act(person, name, { gameId })
    await work()
  }
}

async function bargainWithVera({ act, work, refuse, anna, boris, vera }: World, table) {
  const propose = async (from: Client, to: Client) =>
    (await act(from, 'proposeDeal', selling(table, from, to))).id
  await act(boris, 'answerDeal', { dealId: await propose(vera, boris), accept: false })
  const counterTo = await propose(vera, boris)
  const counter = await act(boris, 'proposeDeal', { ...selling(table, boris, vera), counterTo })
  await work()
  await act(boris, 'withdrawDeal', { dealId: counter.id })
  await act(anna, 'answerDeal', { dealId: await propose(vera, anna), accept: true })
  await work()

  // The secret deal is in one world only, and is refused like one that does not exist.
  const dealId = table.secretDeal
  await refuse(vera, 'answerDeal', { dealId, accept: true })
  await refuse(vera, 'withdrawDeal', { dealId })
  await refuse(vera, 'proposeDeal', { ...selling(table, vera, boris), counterTo: dealId })
  await act(vera, 'setOrders', {
    gameId: table.id,
    queue: [{ build: 38 }, { offer: selling(table, vera, boris, 1, 1).offer }],
    manager: limitsOf(1, 1),
  })
  await act(vera, 'carryOn', { gameId: table.id })
}

/** Anna's deputies are all marked OK in one world and all useless in the other. */
async function buyDeputies(world: World) {
  const { act, work, look, anna, boris, vera, nobody } = world
  const table = await start(world, 'RAT_RACE', [anna, vera, boris])
  await table.playUntil(({ decisions }) => decisions[0].kind === 'deputies')
  await play(world, table, anna, { kind: 'buyDeputies', amount: 3 })
  await look('a card that needs a deputy', [vera, nobody], { games: table.id })
  const fields = 'decisions { details { key text } actions { kind } }'
  const [asked] = (await anna.game(table.id, fields)).decisions
  const { seq } = await table.playUntil(awaits(table, vera))
  await work()
  await look('deputies in hand', [vera], { games: table.id, 'as-of': seq })
  await act(anna, 'resign', { gameId: table.id })
  await work()
  await look('deputies returned', [vera], { games: table.id, 'as-of': seq })
  return asked
}

async function holdExchangeCards(world: World) {
  const { act, work, look, anna, boris, vera, nobody } = world
  const table = await start(world, 'BUSINESSMAN', [vera, anna, boris])
  // At the exchange, the visitor alone is told what each of their cards would do.
  for (const visitor of [vera, anna]) {
    await look(`${visitor.user.name} at the exchange`, [vera, nobody], { games: table.id })
    await play(world, table, visitor, { kind: 'leave' })
    await work()
  }
  const { state } = await anna.game(table.id, 'state { ... on BusinessmanState { players { hand } } }')
  await act(anna, 'resign', { gameId: table.id })
  await work()
  await look('exchange cards returned', [vera], { games: table.id, 'as-of': 1 })
  return state.players[1].hand
}

async function runLeague(world: World) {
  const { act, work, look, refuse, anna, boris, vera, oleg } = world
  const terms = { name: 'Cup', title: 'COSMOS', seats: 3, rounds: 2, ...TERMS }
  const { id: leagueId, invite } = await act(oleg, 'createLeague', terms)
  for (const member of [anna, vera, boris]) await act(member, 'joinLeague', { invite })
  await act(oleg, 'startLeague', { leagueId })
  await work()
  const { tables } = await oleg.ask(`{ league(id: "${leagueId}") { tables { gameId } } }`)
  await act(oleg, 'removeLeagueMember', { leagueId, userId: boris.user.id })
  const { code } = await act(oleg, 'offerLeaguePlace', { leagueId, userId: boris.user.id })
  await look('a league', [vera, oleg], {
    games: tables[0].gameId,
    leagues: leagueId,
    'league-invitations': code,
  })
  await refuse(vera, 'abortGame', { gameId: tables[0].gameId })
  await act(oleg, 'cancelLeague', { leagueId })
  await work()
  return { leagues: leagueId, 'league-invitations': invite }
}

/** The end shows the decks, so those are the same here. Deals and orders stay private, even from Anna's successor. */
async function finishGame(world: World) {
  const { act, work, look, server, anna, boris, vera, hanna, operator, nobody } = world
  Object.assign(world.next, { seed: SHOWN_SEED, hasTwinDecks: false })
  const table = await start(world, 'MANAGER', [vera, anna, boris], { clock: { decisionSeconds: HOUR } })
  const gameId = table.id
  const secretDeal = await conspire(world, table)
  await play(world, table, vera, { kind: 'offer', offer: selling(table, vera, boris).offer })
  await play(world, table, boris, { kind: 'refuse' })
  await act(vera, 'proposeDeal', selling(table, vera, anna))
  await work()
  await work(HOUR)

  await act(hanna, 'takeSeat', { code: (await act(anna, 'offerSeat', { gameId, seat: 1 })).code })
  await work()
  await look('a seat taken over', [hanna], { games: gameId, deals: secretDeal })
  await act(operator, 'extendDeadline', { gameId, seconds: 60 })
  await act(operator, 'handSeatToBot', { gameId, seat: 0 })
  await work()
  for (const player of [boris, hanna]) await act(player, 'resign', { gameId })
  await work()
  await reviewsJob.run(server, new AbortController().signal)
  await look('a finished game', [vera, hanna, nobody], { games: gameId })
  return gameId
}

/** A private game, reviewed after its end, and a private league. Nobody else may learn even their names. */
async function playInPrivate(world: World) {
  const { act, work, look, refuse, either, server, anna, boris, vera, oleg, operator, nobody } = world
  const terms = { name: either('Ours', 'Not yours'), visibility: 'PRIVATE' }
  world.next.hasTwinDecks = true
  const { id: gameId } = await start(world, 'BUSINESS', [anna, boris], terms)
  await act(anna, 'sendMessage', { gameId, text: `@Vera ${either('is losing', 'is winning')}` })
  await act(anna, 'resign', { gameId })
  await work()
  await reviewsJob.run(server, new AbortController().signal)
  const league = { ...terms, title: 'MANAGER', seats: 2, rounds: 1 }
  const { id: leagueId } = await act(anna, 'createLeague', league)

  await look('private', [vera, operator, nobody], { games: gameId, 'as-of': 1, leagues: leagueId })
  for (const name of ['rematch', 'endTable', 'cancelGame']) await refuse(oleg, name, { gameId })
  await refuse(vera, 'leaveLeague', { leagueId })
  const { name, review, moves } = await anna.game(
    gameId,
    `name review { __typename } moves(first: 1) { nodes { ${DECKS} } }`,
  )
  return { privateName: review && name, decksAfterTheEnd: moves }
}

/** Fills the lists that would otherwise be empty. Gives the subjects that it has made. */
async function stayInLobby(world: World, finishedId: string) {
  const { act, work, subscribe, outside, boris, vera, oleg, hanna } = world
  const { id: gameId, invite } = await act(vera, 'createGame', { title: 'MANAGER', seats: 4, ...TERMS })
  await act(vera, 'addSalt', { gameId, salt: 'pepper' })
  for (const name of ['Oleg', 'Hanna', 'Boris']) await act(vera, 'invitePlayer', { gameId, name })
  await act(hanna, 'declineInvitation', { gameId })
  await act(vera, 'removePlayer', { gameId, userId: boris.user.id })
  await world.refuse(oleg, 'startGame', { gameId })
  await act(oleg, 'leaveGame', { gameId })
  await act(vera, 'reportUser', { userId: boris.user.id, gameId: finishedId })
  await act(oleg, 'blockUser', { userId: hanna.user.id })
  const { webhook } = await subscribe(vera, 'spare', { events: ['game.finished'] })
  await act(vera, 'pingWebhook', { webhookId: webhook.id })
  await work()
  return { invitations: invite, webhooks: webhook.id, query: await requestOf(outside) }
}

/** A request for consent that is the same in both worlds. */
async function requestOf(app) {
  return (await app.begin({ state: 'state', code_challenge: 'a'.repeat(43) })).query
}

async function readEverything(world: World, table, others: object) {
  const { act, look, anna, readers } = world
  const { code } = await act(anna, 'offerSeat', { gameId: table.id, seat: 0 })
  const subjects = {
    games: table.id,
    'as-of': table.seq,
    deals: table.ownDeal,
    'seat-offers': code,
    ...others,
  }
  const everyone = Object.values(readers)
  await look(
    'everything',
    everyone,
    { ...subjects, users: anna.user.id, name: 'Anna', titles: 'MANAGER' },
    () => true,
  )
  await look('a secret deal', everyone, { deals: table.secretDeal })
}

/** Anna's ceiling loses, and so stays secret. So does a deal that is agreed and waits for a roll. */
async function closeAuction(world: World, table) {
  const { isTwin, actAtOnce, work, look, anna, boris, vera, oleg, nobody } = world
  await play(world, table, boris, { kind: 'bid', amount: 5 * table.leastBid })
  await play(world, table, vera, { kind: 'bid', amount: 9 * table.leastBid })
  const { seq } = await table.playUntil(
    ({ decisions: [{ seat, kind }] }) => table.players[seat] === vera && kind === 'turn',
  )
  if (isTwin) await actAtOnce(anna, 'answerDeal', { dealId: table.secretDeal, accept: true })
  await work()
  // A turn that follows one's own move is told of after a minute.
  await work(60)
  await look('after the auction', [vera, oleg], { games: table.id })
  for (const at of upTo(seq))
    await look(`move ${at}`, [vera, nobody], { games: table.id, 'as-of': at }, (needs) =>
      needs.includes('as-of'),
    )
  const { deals } = await boris.game(table.id, 'deals { nodes { status } }')
  return deals.nodes.map(({ status }) => status)
}

/** A channel that is switched off cannot be told so itself, so two are lost in turn. */
async function loseDestinations({ act, work, gone, vera }: World) {
  const { id: webhookId } = (await vera.ask('{ webhooks { id url } }')).find(({ url }) =>
    url.endsWith('spare'),
  )
  gone.add('spare')
  await act(vera, 'pingWebhook', { webhookId })
  await work()
  for (const channel of ['DISCORD', 'SLACK']) {
    gone.add(channel)
    await act(vera, 'testChannel', { channel })
    await work()
    await work()
    gone.delete(channel)
    await act(vera, 'testChannel', { channel })
    await work()
  }
}
