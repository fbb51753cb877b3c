import { describe, expect, it } from 'vitest'
import { parseExport } from '../../../src/features/games/export/parse.js'
import { verifyExport } from '../../../src/rules/replay/verify.js'
import { titles } from '../../../src/rules/titles/index.js'
import { DAY, HOUR } from '../../support/by-post.js'
import { Client } from '../../support/client.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'

const TOKEN = 'an-operator-token-of-enough-length'
const server = await testServer({ env: { MAKLER_RATE_LIMIT: 'off', MAKLER_ADMIN_TOKEN: TOKEN } })
const operator = new Client(server.url, { authorization: `Bearer ${TOKEN}` })

const why = (request: Promise<unknown>) =>
  request.then(
    () => 'accepted',
    ({ reason }) => reason,
  )
const ids = ({ nodes }) => nodes.map(({ id }) => id)
const lobby = async (reader = server.nobody) => ids(await reader.ask('{ publicGames { nodes { id } } }'))
const invitations = async (person) => ids(await person.ask('{ myInvitations { nodes { id } } }'))
const block = (person, { user }) => person.mutate('blockUser', { userId: user.id }, '')
const invite = (host, { id }, { user }) => host.mutate('invitePlayer', { gameId: id, name: user.name }, 'id')
const order = (person, name: string, { id }, fields = 'id') => person.mutate(name, { gameId: id }, fields)
const say = (person, { id }, text: string) => person.mutate('sendMessage', { gameId: id, text }, 'number')
const chat = async (person, { id }, peek = false) =>
  (await person.game(id, `chat(peek: ${peek}) { nodes { text } }`)).chat.nodes.map(({ text }) => text)
const unwelcome = async (person, { invite }) =>
  (await person.ask(`{ invitation(code: "${invite}") { unwelcome } }`)).unwelcome
const told = async (type: string, { user }) =>
  (await server.sql`SELECT FROM outbox WHERE type = ${type} AND user_id = ${user.id}`).count

describe('a block', () => {
  it('stops invitations and joining by link or lobby, until it is lifted', async () => {
    const [ann, pest, host] = await server.people(3)
    const [earlier, later] = [await pest.create(), await pest.create()]
    await invite(pest, earlier, ann)
    const shared = await host.create({ seats: 4, visibility: 'PUBLIC' })
    await ann.join(shared)
    for (let times = 0; times < 2; times++) expect(await block(ann, pest)).toBe(true)

    expect((await rest(ann, 'GET /v1/me/blocks')).items).toEqual([{ ...pest.user, isBot: false }])
    expect(await invitations(ann)).toEqual([])
    expect(await why(invite(pest, later, ann))).toBe('CANNOT_INVITE')
    expect(await why(invite(host, shared, pest))).toBe('CANNOT_INVITE')
    expect(await unwelcome(pest, shared)).toBe('You cannot take a seat in this game.')
    expect(await why(pest.join(shared))).toBe('NOT_WELCOME')
    expect(await why(order(pest, 'joinGame', shared))).toBe('NOT_WELCOME')
    expect(await lobby(pest)).not.toContain(shared.id)
    expect(await lobby(host)).toContain(shared.id)
    expect(await why(block(ann, ann))).toBe('CANNOT_BLOCK_SELF')
    expect(await why(block(ann, { user: { id: 'nobody' } }))).toBe('NO_SUCH_USER')

    await rest(ann, `DELETE /v1/me/blocks/${pest.user.id}`)
    expect(await unwelcome(pest, shared)).toBeNull()
    expect(await why(pest.join(shared))).toBe('accepted')
  })

  it('hides chat and mentions from the blocker alone, and bars a rematch and a hand-over', async () => {
    const table = await server.table(3)
    const [ann, pest, third] = table.players
    await say(pest, table, 'before')
    await block(ann, pest)
    await say(pest, table, `@${ann.user.name} @${third.user.name}`)
    await say(third, table, 'hello')
    expect(await chat(ann, table)).toEqual(['hello'])
    expect(await chat(third, table)).toHaveLength(3)
    expect([await told('chat.mention', ann), await told('chat.mention', third)]).toEqual([0, 1])

    const plotOfPest = async () =>
      (await table.read('tradable { seat item }')).tradable.find(({ seat }) => seat === 1)
    while (!(await plotOfPest())) await table.step('buy')
    const offer = {
      to: 0,
      give: { items: [(await plotOfPest()).item], cash: 0 },
      take: { items: [], cash: 1 },
    }
    const sent = await pest.mutate('proposeDeal', { gameId: table.id, offer, note: 'rude' }, 'note')
    const [received] = (await ann.game(table.id, 'deals { nodes { note } }')).deals.nodes
    expect([sent.note, received.note]).toEqual(['rude', null])

    const other = await server.table([ann, third])
    const { code } = await third.mutate('offerSeat', { gameId: other.id, seat: 1 }, 'code')
    expect(await why(pest.mutate('takeSeat', { code }))).toBe('NOT_WELCOME')

    for (const player of [pest, third]) await player.resign(table.id)
    expect((await order(ann, 'rematch', table, 'invitees { id name }')).invitees).toEqual([third.user])
    expect(await why(order(pest, 'rematch', table))).toBe('NOT_WELCOME')
  })
})

it('whoever the host removes stays out until the host invites them', async () => {
  const [host, pest, friend] = await server.people(3)
  const game = await host.create({ seats: 4 })
  await pest.join(game, 'salt')
  await friend.join(game)
  const remove = (by, { user }) =>
    by.mutate('removePlayer', { gameId: game.id, userId: user.id }, 'seats { name } fairness { salts }')
  expect(await why(remove(friend, pest))).toBe('NOT_THE_HOST')
  expect(await why(remove(host, host))).toBe('CANNOT_REMOVE_SELF')
  const seats = [host, friend].map(({ user }) => ({ name: user.name }))
  for (let times = 0; times < 2; times++)
    expect(await remove(host, pest)).toEqual({ seats, fairness: { salts: [] } })
  expect(await why(pest.game(game.id))).toBe('HIDDEN_BY_REMOVAL')
  expect(await unwelcome(pest, game)).toMatch(/^The host has removed you/)
  expect(await why(pest.join(game))).toBe('REMOVED_BY_HOST')
  expect(await why(invite(friend, game, pest))).toBe('NOT_THE_HOST')

  for (let times = 0; times < 2; times++) {
    await remove(host, pest)
    await invite(host, game, pest)
  }
  expect(await told('game.invited', pest)).toBe(1)
  await order(pest, 'joinGame', game)
  await order(host, 'startGame', game)
  expect(await why(remove(host, pest))).toBe('ALREADY_STARTED')
})

describe('C55', () => {
  it('a person is invited to a game once, and told of three unwanted games a day', async () => {
    const [pest, ann, bob] = await server.people(3)
    const game = await pest.create({ seats: 4 })
    for (const guest of [ann, bob]) await invite(pest, game, guest)
    await order(ann, 'declineInvitation', game, '')
    await order(bob, 'joinGame', game)
    await order(bob, 'leaveGame', game, '')
    for (const guest of [ann, bob]) {
      expect(await why(invite(pest, game, guest))).toBe('INVITATION_DECLINED')
      expect([await told('game.invited', guest), await invitations(guest)]).toEqual([1, []])
    }
    for (let games = 0; games < 4; games++) await invite(pest, await pest.create(), ann)
    expect(await told('game.invited', ann)).toBe(3)
    expect(await invitations(ann)).toHaveLength(4)
    expect(await why(ann.join(game))).toBe('accepted')
  })

  it('one mention is told until its player looks, or 15 minutes pass', async () => {
    const table = await server.table(3)
    const [pest, ann, friend] = table.players
    const afterMentions = async () => {
      await Promise.all([1, 2, 3].map(() => say(pest, table, `@${ann.user.name}`)))
      return told('chat.mention', ann)
    }
    expect(await afterMentions()).toBe(1)
    server.advance(15 * 60 - 1)
    await chat(ann, table, true)
    expect(await afterMentions()).toBe(1)
    server.advance(1)
    expect(await afterMentions()).toBe(2)
    await chat(ann, table)
    expect(await afterMentions()).toBe(3)
    await say(ann, table, 'Yes?')
    expect(await afterMentions()).toBe(4)
    await ann.mutate('markSeen', { gameId: table.id, seq: 1 })
    expect(await afterMentions()).toBe(5)
    await say(friend, table, `@${ann.user.name}`)
    expect(await afterMentions()).toBe(6)
  })
})

it('C58: someone who is invited and comes too late is told why', async () => {
  const [host, quick, late, stranger] = await server.people(4)
  const [full, cancelled] = [await host.create(), await host.create()]
  for (const guest of [quick, late]) await invite(host, full, guest)
  await invite(host, cancelled, late)
  await order(quick, 'joinGame', full)
  await order(host, 'cancelGame', cancelled)
  await expect(order(late, 'joinGame', full)).rejects.toThrow(/is full/)
  expect(await why(late.game(full.id))).toBe('FULL_WITHOUT_YOU')
  expect(await why(order(late, 'joinGame', cancelled))).toBe('CALLED_OFF')
  expect(await why(late.game(cancelled.id))).toBe('INVITATION_CALLED_OFF')
  expect(await why(order(stranger, 'joinGame', full))).toBe('NO_SUCH_GAME')
})

it('C59: a rematch that is called off in any way is replaced by one new one', async () => {
  const table = await server.table()
  const [ann, bob] = table.players
  await ann.resign(table.id)
  const left = await order(ann, 'rematch', table)
  await order(ann, 'leaveGame', left, '')
  expect(await table.read('rematchId')).toEqual({ rematchId: null })
  const ended = await order(bob, 'rematch', table)
  await order(operator, 'endGame', ended)

  const [first, second] = await Promise.all([ann, bob].map((player) => order(player, 'rematch', table)))
  expect(first).toEqual(second)
  expect(new Set([left.id, ended.id, first.id]).size).toBe(3)
  expect(await ann.game(first.id, 'status rematchOf')).toEqual({ status: 'ACTIVE', rematchOf: table.id })
})

describe('abortGame', () => {
  it('is open for 10 minutes to whoever has not moved by hand, and the log verifies', async () => {
    const [table, old] = [await server.table(3), await server.table()]
    const { player: mover } = await table.step()
    const [idle, resigned] = table.players.filter((player) => player !== mover)
    await resigned.resign(table.id)
    server.advance(599)
    for (const player of [mover, resigned]) {
      expect(await player.game(table.id, 'abortableUntil')).toEqual({ abortableUntil: null })
      expect(await why(order(player, 'abortGame', table))).toBe('ALREADY_MOVED')
    }
    const { abortableUntil } = await idle.game(table.id, 'abortableUntil')
    expect(Date.parse(abortableUntil) - server.clock().getTime()).toBe(1000)
    for (let times = 0; times < 2; times++)
      expect(await order(idle, 'abortGame', table, 'status ending')).toEqual({
        status: 'ABANDONED',
        ending: 'aborted',
      })
    const saved = await (await idle.get(`/v1/games/${table.id}/export`)).arrayBuffer()
    expect(verifyExport(titles, parseExport(Buffer.from(saved)))).toMatchObject({ sound: true })

    server.advance(1)
    expect(await why(order(old.players[0], 'abortGame', old))).toBe('TOO_LATE_TO_ABORT')
  })

  it('works three times in 24 hours, even at once', async () => {
    const people = await server.people(2)
    const abort = (table) => why(order(people[0], 'abortGame', table))
    const tables = await Promise.all([1, 2, 3, 4].map(() => server.table(people)))
    const outcomes = await Promise.all(tables.map(abort))
    expect(outcomes.toSorted()).toEqual(['TOO_MANY_ABORTS', 'accepted', 'accepted', 'accepted'])
    const kept = tables[outcomes.indexOf('TOO_MANY_ABORTS')]
    expect(await kept.read('status abortableUntil')).toEqual({ status: 'ACTIVE', abortableUntil: null })
    server.advance(DAY)
    expect(await abort(await server.table(people))).toBe('accepted')
  })
})

it('a report brings its chat to the queue, and the audit log names what was done', async () => {
  const table = await server.table()
  const [ann, pest] = table.players
  const [stranger] = await server.people(1)
  for (const text of ['rude', ...Array(11).fill('fine')]) await say(text === 'rude' ? pest : ann, table, text)
  await block(ann, pest)
  const report = (by, more = {}) =>
    by.mutate('reportUser', { userId: pest.user.id, gameId: table.id, kind: 'ABUSE', ...more }, 'id')
  expect(await why(report(stranger))).toBe('NO_SUCH_GAME')
  expect(await why(report(pest))).toBe('CANNOT_REPORT_SELF')
  expect(await why(report(ann, { messageNumber: 2 }))).toBe('NOT_THEIR_MESSAGE')
  expect(await why(report(ann, { userId: stranger.user.id }))).toBe('REPORTED_NOT_IN_GAME')
  const { id } = await report(ann, { note: 'See' })
  expect(await report(ann)).toEqual({ id })

  const FIELDS = 'id note reporter { id name } upheldReports chat { text }'
  const queue = async (status) =>
    (await operator.ask(`{ admin { reports(status: ${status}) { nodes { ${FIELDS} } } } }`)).reports.nodes
  const excerpt = ['rude', ...Array(10).fill('fine')].map((text) => ({ text }))
  expect(await queue('OPEN')).toEqual([
    { id, note: 'See', reporter: ann.user, upheldReports: 0, chat: excerpt },
  ])
  const resolve = () =>
    operator.mutate('resolveReport', { reportId: id, upheld: true }, 'status upheldReports')
  expect(await resolve()).toEqual({ status: 'UPHELD', upheldReports: 1 })
  expect(await why(resolve())).toBe('REPORT_ALREADY_RESOLVED')
  expect(await queue('OPEN')).toEqual([])

  const { seat, player } = await table.due()
  await operator.mutate('extendDeadline', { gameId: table.id, seat, seconds: DAY }, 'id')
  const log = await operator.ask(
    '{ admin { auditLog(first: 2) { nodes { user { id name } game { id } seat seconds } } } }',
  )
  expect(log.auditLog.nodes).toEqual([
    { user: player.user, game: { id: table.id }, seat, seconds: DAY },
    { user: pest.user, game: null, seat: null, seconds: null },
  ])

  expect(await queue('UPHELD')).toHaveLength(1)
  await pest.mutate('deleteAccount', {}, '')
  expect(await queue('UPHELD')).toEqual([])
})

it('a public game leaves the lobby while its host has been away for three days', async () => {
  const [host, guest] = await server.people(2)
  const game = await host.create({ seats: 3, visibility: 'PUBLIC' })
  await guest.join(game)
  server.advance(3 * DAY - HOUR)
  expect(await lobby(guest)).toContain(game.id)
  server.advance(HOUR)
  expect(await lobby(guest)).not.toContain(game.id)
  await host.ask('{ me { id } }')
  expect(await lobby()).toContain(game.id)
})

it("C57: a suspended account's game leaves the lobby, and a stand-in plays at once", async () => {
  // The games above would otherwise be played out by their clocks.
  await server.sql`DELETE FROM decisions`
  const table = await server.table()
  const { player: pest, seat } = await table.due()
  const rival = table.players[1 - seat]
  const open = await pest.create({ visibility: 'PUBLIC' })
  await invite(pest, open, rival)
  await operator.mutate('suspendUser', { userId: pest.user.id }, 'id')
  await server.work()
  expect(await lobby()).not.toContain(open.id)
  expect(await invitations(rival)).toEqual([])
  const game = await rival.game(table.id, 'awaitsMe seats { standIn }')
  expect([game.awaitsMe, game.seats[seat].standIn]).toEqual([true, true])

  await operator.mutate('reinstateUser', { userId: pest.user.id }, 'id')
  expect(await lobby()).toContain(open.id)
  expect(await pest.game(open.id, 'seats { standIn }')).toEqual({ seats: [{ standIn: false }] })
})
