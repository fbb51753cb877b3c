import { describe, expect, it } from 'vitest'
import { readTelegram } from '../../../src/features/notifications/channels/telegram-link.js'
import { httpTransport } from '../../../src/features/notifications/transport.js'
import { manager } from '../../../src/rules/titles/manager/index.js'
import { refusal } from '../../support/client.js'
import { dealing, HOUR, offerOf, pass, untilTurnOf } from '../../support/by-post.js'
import { startReceiver } from '../../support/receiver.js'
import { testServer } from '../../support/server.js'
import { PLOTS, propose, reread, sale, tableOfThree } from '../deals/support.js'

const CHANNELS = 'channels { channel address status lastFailure }'
const TOKEN = '1:secret-token'
const channelOf = async (player) => (await player.ask(`{ notifications { ${CHANNELS} } }`)).channels[0]

/** A server, and a stand-in for a chat app that gives the answers in `script` and then succeeds. */
async function withApp(options = {}) {
  const script: [number, object | string][] = []
  const app = await startReceiver((reply) => {
    const [status, body] = script.shift() ?? [200, { ok: true, result: { username: 'makler_bot' } }]
    reply.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body))
  })
  const env = {
    MAKLER_WEBHOOK_ALLOW: '127.0.0.1/32',
    MAKLER_TELEGRAM_TOKEN: TOKEN,
    MAKLER_TELEGRAM_API: app.url,
  }
  const server = await testServer({ transport: httpTransport, env, ...options })
  await server.sql`DELETE FROM channels`
  const sent = () => app.received.splice(0).map(({ path, body }) => ({ path, ...JSON.parse(body) }))

  async function connect(player, channel: string, kinds: string[]) {
    await server.work()
    await player.mutate('setChatWebhook', { channel, url: `${app.url}/hook/secret` }, CHANNELS)
    await player.mutate('setChannelKinds', { channel, kinds }, CHANNELS)
    await server.work()
    expect(sent()).toHaveLength(1)
    server.advance(2)
    return player
  }
  return { server, script, sent, connect }
}

describe('Discord and Slack', () => {
  it('get names as text, with no mention and no markup', async () => {
    const { server, sent, connect } = await withApp()
    const player = await server.register()
    for (const channel of ['DISCORD', 'SLACK']) await connect(player, channel, ['START'])
    const table = await server.table([player, await server.register('@everyone <!here> *a* [b](c) &')])
    await server.work()
    const messages = sent()
    expect(messages.find(({ content }) => content)).toMatchObject({
      path: '/hook/secret?wait=true',
      content: expect.stringContaining(String.raw`\@everyone \<!here\> \*a\* \[b\](c) &`),
      allowed_mentions: { parse: [] },
    })
    const slack = messages.find(({ text }) => text)
    expect(slack).toMatchObject({
      mrkdwn: false,
      text: expect.stringContaining('&lt;!here&gt; *a* [b](c) &amp;'),
    })
    expect(slack.text).toContain(`${server.url}/games/${table.id}`)
    expect((await channelOf(player)).address).not.toContain('secret')
  })

  it('are left alone for as long as they ask, and switched off once revoked', async () => {
    const { server, script, sent, connect } = await withApp()
    const player = await connect(await server.register(), 'DISCORD', ['START', 'RESULT'])
    script.push([429, { retry_after: 64.5 }], [200, {}], [404, { message: 'Unknown Webhook' }])
    const table = await server.table([player, await server.register()])
    await server.work()
    server.advance(1)
    await player.resign(table.id)
    await pass(server, 63)
    expect(sent()).toHaveLength(1)
    await pass(server, 1)
    expect(sent()).toMatchObject([{ content: expect.stringContaining('has begun') }])
    await pass(server, 2)
    expect(await channelOf(player)).toMatchObject({
      status: 'DISABLED',
      lastFailure: expect.stringContaining('Unknown Webhook'),
    })
    await player.mutate('testChannel', { channel: 'DISCORD' }, CHANNELS)
    await server.work()
    expect((await channelOf(player)).status).toBe('ACTIVE')
  })

  it('are behind the address guard', async () => {
    const player = await (await testServer({ resolver: async () => ['10.0.0.5'] })).register()
    const input = { channel: 'SLACK', url: 'https://chat.test/' }
    expect(await refusal(player.mutate('setChatWebhook', input, CHANNELS))).toBe('INVALID_INPUT')
  })
})

describe('a person is told', () => {
  it('of an offer, and its proposer of the answer', async () => {
    const { server, sent, connect } = await withApp(dealing(manager, { 1: 0 }))
    const table = await server.table()
    await untilTurnOf(table, 0)
    const [proposer, recipient] = table.players
    for (const player of table.players) await connect(player, 'SLACK', ['OFFER'])
    const { id, actions } = await table.due()
    await proposer.play(table.id, id, {
      kind: actions.find(({ needsOffer }) => needsOffer).kind,
      offer: offerOf(1, 1, 100),
    })
    await server.work()
    expect(sent()).toMatchObject([{ text: expect.stringMatching(/^An offer for you[^]*offers you/) }])
    const answer = (await recipient.game(table.id)).decisions.find(({ seat }) => seat === 1)
    await recipient.play(table.id, answer.id, { kind: 'accept' })
    await server.work()
    expect(sent()).toMatchObject([
      { text: expect.stringContaining(`${recipient.user.name} accepts your offer`) },
    ])
  })

  it('of a stand-in', async () => {
    const { server, sent, connect } = await withApp()
    const table = await server.table(2, { clock: { decisionSeconds: 60 }, circles: 20 })
    const { player, seat } = await table.due()
    await connect(player, 'SLACK', ['EXPIRY'])
    while (!(await table.read('seats { standIn }')).seats[seat].standIn) await pass(server, 60)
    await pass(server, 1)
    expect(sent().filter(({ text }) => text.startsWith('A bot is playing for you'))).toHaveLength(1)
  })

  it('of an invitation and of a mention', async () => {
    const { server, sent, connect } = await withApp()
    const [host, guest] = [await server.register('Host'), await server.register('Guest')]
    await connect(guest, 'SLACK', ['INVITATION', 'MENTION'])
    const game = await host.create()
    await host.mutate('invitePlayer', { gameId: game.id, name: 'Guest' }, '__typename')
    await server.work()
    const [{ text }] = sent()
    expect(text).toMatch(new RegExp(`^Host invites you[^]*/games/${game.id}$`))
    expect(text).not.toContain(game.invite)
    await guest.join(game)
    await host.mutate('sendMessage', { gameId: game.id, text: '@Guest <b>hello' }, '__typename')
    await pass(server, 1)
    expect(sent()).toMatchObject([
      { text: expect.stringMatching(/^Host mentions you.*\n@Guest &lt;b&gt;hello/) },
    ])
  })
})

it('an invitation that was turned down or taken up is not sent', async () => {
  const { server, sent, connect } = await withApp()
  const [host, guest] = await server.people(2)
  await connect(guest, 'SLACK', ['INVITATION'])
  for (const answer of ['declineInvitation', 'joinGame']) {
    const { id: gameId } = await host.create({ seats: 3 })
    await host.mutate('invitePlayer', { gameId, name: guest.user.name }, '__typename')
    await guest.mutate(answer, { gameId }, answer === 'joinGame' ? 'id' : '')
  }
  await server.work()
  expect(sent()).toEqual([])
})

describe('Telegram', () => {
  async function withBot() {
    const { server, script, sent } = await withApp()
    const player = await server.register()
    const link = await player.ask('mutation { linkTelegram { code url } }')
    let updates = 0
    async function write(text: string, type = 'private') {
      script.push([
        200,
        { ok: true, result: [{ update_id: ++updates, message: { text, chat: { id: 77, type } } }] },
      ])
      sent()
      await readTelegram(server, new AbortController().signal)
      await server.work()
      server.advance(1)
      return sent()
    }
    return { server, script, sent, player, link, write }
  }

  it('links a private chat by /start and a code, once, and unlinks it by /stop', async () => {
    const { player, link, write } = await withBot()
    expect(link.url).toBe(`https://t.me/makler_bot?start=${link.code}`)
    expect(await write(`/start ${link.code}`, 'group')).toHaveLength(1)
    expect(await write(`/start ${link.code}`)).toMatchObject([
      { path: `/bot${TOKEN}/getUpdates`, offset: 2 },
      { path: `/bot${TOKEN}/sendMessage`, chat_id: '77', text: expect.stringContaining(player.user.name) },
    ])
    expect(await channelOf(player)).toMatchObject({ channel: 'TELEGRAM', status: 'ACTIVE' })
    expect((await write(`/start ${link.code}`))[1].text).toContain('unknown or too old')
    await write('/stop')
    expect(await channelOf(player)).toBeUndefined()
  })

  it('gets mentions and commands in a name as code, and its own link untouched', async () => {
    const { server, sent, player, link, write } = await withBot()
    await write(`/start ${link.code}`)
    await player.mutate('setChannelKinds', { channel: 'TELEGRAM', kinds: ['TURN', 'RESULT'] }, CHANNELS)
    await player.resign((await server.table([player, await server.register('🎲 @somebody /stop')])).id)
    await server.work()
    const [{ text, entities }] = sent()
    const marked = entities.map(
      ({ type, offset, length }) => `${type} ${text.slice(offset, offset + length)}`,
    )
    expect(new Set(marked)).toEqual(new Set(['code @somebody', 'code /stop']))
  })

  it('takes no old code', async () => {
    const { server, player, link, write } = await withBot()
    server.advance(HOUR)
    await write(`/start ${link.code}`)
    expect((await channelOf(player)).status).toBe('UNCONFIRMED')
  })

  it('waits out a flood limit, and gives up on a person who blocked the bot', async () => {
    const { server, script, sent, player, link, write } = await withBot()
    await write(`/start ${link.code}`)
    script.push(
      [429, { ok: false, description: 'Too Many Requests', parameters: { retry_after: 40 } }],
      [403, { ok: false, description: 'Forbidden: bot was blocked by the user' }],
    )
    await server.table([player, await server.register()])
    await server.work()
    await pass(server, 39)
    const [message, ...others] = sent()
    expect(others).toEqual([])
    expect(message).not.toHaveProperty('parse_mode')
    await pass(server, 1)
    expect(await channelOf(player)).toMatchObject({
      status: 'DISABLED',
      lastFailure: expect.stringContaining('blocked'),
    })
  })
})

describe("Telegram's buttons", () => {
  const CHAT = 77

  /** A game of three. `link` gives the chat to a player, and both it and `press` give what Telegram was then sent. */
  async function withButtons() {
    const { server, script, sent } = await withApp(dealing(manager, PLOTS))
    const seated = await tableOfThree(server)
    await server.work()
    let updates = 0
    async function flush() {
      await pass(server, 1)
      const calls = sent()
      return calls.length > 0 ? [...calls, ...(await flush())] : []
    }
    async function deliver(update: object) {
      script.push([200, { ok: true, result: [{ update_id: ++updates, ...update }] }])
      await readTelegram(server, new AbortController().signal)
      const calls = await flush()
      const of = (method) => calls.filter(({ path }) => path.endsWith(method))
      return {
        messages: of('sendMessage'),
        answers: of('answerCallbackQuery'),
        edits: of('editMessageReplyMarkup'),
      }
    }
    const write = (text: string) => deliver({ message: { text, chat: { id: CHAT, type: 'private' } } })
    async function link(player) {
      const { code } = await player.ask('mutation { linkTelegram { code } }')
      return (await write(`/start ${code}`)).messages
    }
    function press({ reply_markup }, label: RegExp, changes = {}) {
      const { callback_data: data } = buttonsOf({ reply_markup }).find(({ text }) => label.test(text))
      const message = { message_id: 5, chat: { id: CHAT }, reply_markup }
      return deliver({ callback_query: { id: 'press', from: { id: CHAT }, message, data, ...changes } })
    }
    return { server, script, ...seated, flush, write, link, press }
  }
  const buttonsOf = ({ reply_markup }) => reply_markup?.inline_keyboard.flat() ?? []
  const refused = (text: RegExp) => ({
    answers: [{ callback_query_id: 'press', show_alert: true, text: expect.stringMatching(text) }],
  })

  it('C48 come with a turn that was open before the chat was linked, for each action that needs no amount', async () => {
    const { table, first, link } = await withButtons()
    const [, turn] = await link(first)
    const { decisions } = await first.game(table.id, 'decisions { actions { label needsOffer } }')
    const plain = decisions[0].actions.filter(({ needsOffer }) => !needsOffer)
    expect(plain.length).toBeLessThan(decisions[0].actions.length)
    expect(buttonsOf(turn).map(({ text }) => text)).toEqual(plain.map(({ label }) => label))
    for (const { callback_data } of buttonsOf(turn))
      expect(Buffer.byteLength(callback_data)).toBeLessThanOrEqual(64)
  })

  it('make a move once, and bring the next question at once and only once', async () => {
    const { server, table, first, link, press, flush } = await withButtons()
    const [, turn] = await link(first)
    const mortgaged = await press(turn, /^Mortgage/)
    expect(mortgaged).toMatchObject({
      answers: [{ text: 'Your move is made.', show_alert: false }],
      edits: [{ chat_id: CHAT, message_id: 5, reply_markup: { inline_keyboard: [] } }],
      messages: [{ text: expect.stringMatching(/^Your turn[^]*mortgages/) }],
    })
    for (const label of [/^Mortgage/, /^Roll/])
      expect(await press(turn, label)).toMatchObject({ ...refused(/closed/), messages: [] })
    expect((await table.read()).seq).toBe(2)

    const { messages } = await press(mortgaged.messages[0], /^Roll/)
    expect(await table.due()).toMatchObject({ seat: first.seat, kind: 'purchase' })
    expect(messages).toMatchObject([{ text: expect.stringContaining('rolls') }])
    expect(buttonsOf(messages[0])).toContainEqual(
      expect.objectContaining({ text: expect.stringMatching(/^Buy/) }),
    )
    server.advance(60)
    expect(await flush()).toEqual([])
  })

  it('are renewed by a press after their question has gone on elsewhere', async () => {
    const { table, first, link, press } = await withButtons()
    const [, turn] = await link(first)
    await table.step('mortgage')
    const stale = await press(turn, /^Roll/)
    expect(stale).toMatchObject(refused(/closed/))
    expect((await table.read()).seq).toBe(2)
    await press(stale.messages[0], /^Roll/)
    expect((await table.read()).seq).toBe(3)
  })

  it('change nothing for another person, altered data, a suspended account or an unlinked chat', async () => {
    const { server, table, first, second, link, write, press } = await withButtons()
    const [, turn] = await link(first)
    const stranger = { from: { id: 78, language_code: 'ru' } }
    expect(await press(turn, /^Roll/, stranger)).toMatchObject({ ...refused(/другому человеку/), edits: [] })
    const [roll, other] = buttonsOf(turn).map(({ callback_data }) => callback_data.split(':'))
    for (const data of [roll.with(2, other[2]).join(':'), 'play', 'я'.repeat(32), undefined])
      expect(await press(turn, /^Roll/, { data })).toMatchObject(refused(/another person/))

    const suspend = (at) => server.sql`UPDATE users SET suspended_at = ${at} WHERE id = ${first.user.id}`
    await suspend(server.clock())
    expect(await press(turn, /^Roll/)).toMatchObject(refused(/suspended/))
    await suspend(null)
    await write('/stop')
    expect(await press(turn, /^Roll/)).toMatchObject(refused(/not linked/))
    await link(second)
    expect(await press(turn, /^Roll/)).toMatchObject(refused(/another person/))
    expect((await table.read()).seq).toBe(1)
  })

  it("answer the deals of a digest one by one, in the account's language", async () => {
    const { server, table, second, third, link, press, flush } = await withButtons()
    await link(second)
    await link(third)
    await server.sql`UPDATE users SET language = 'ru' WHERE id = ${third.user.id}`
    const digestAt = new Date(+server.clock() + HOUR * 1000).toISOString().slice(11, 16)
    await third.mutate('setNotificationTimes', { digestAt }, 'digestAt')
    const deals = []
    for (const which of [0, 1]) {
      deals.push(await propose(second, table, sale(second, third, 1_000, which)))
      expect(await flush()).toEqual([])
    }
    server.advance(HOUR)
    const [digest] = await flush()
    expect(digest.text).toMatch(/^1\. .*предлагает сделку[^]*\n2\. /)

    const { answers, edits } = await press(digest, /^1. Принять/)
    expect(answers).toMatchObject([{ text: expect.stringMatching(/^Сделка заключена/) }])
    expect(buttonsOf(edits[0]).map(({ text }) => text)).toEqual(['2. Принять', '2. Отклонить'])
    expect(await press(digest, /^1. Отклонить/)).toMatchObject(refused(/не действует. Сделка заключена/))
    await press(digest, /^2. Отклонить/)
    expect(await Promise.all(deals.map(async (deal) => (await reread(second, deal)).status))).toEqual([
      'AGREED',
      'REFUSED',
    ])
  })
})
