import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { messages as messagesJob } from '../../../src/features/notifications/jobs.js'
import { relayNotices } from '../../../src/features/notifications/relay.js'
import { atAuction, refusal } from '../../support/client.js'
import { DAY, HOUR, pass } from '../../support/by-post.js'
import { addressOf, mailboxes, read, submit } from '../../support/mailboxes.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'
import { linksIn, startSmtp } from '../../support/smtp.js'

const smtp = await startSmtp()
const server = await testServer({
  env: { SMTP_URL: smtp.url, MAKLER_MAIL_FROM: 'Makler <post@makler.test>' },
})
const CHANNELS = 'channels { channel address status kinds lastFailure }'
const SLOW = { clock: { decisionSeconds: 14 * DAY } }

const { inbox, subjects, withMail } = mailboxes(server, smtp)
const channelOf = async (player) => (await player.ask(`{ notifications { ${CHANNELS} } }`)).channels[0]
const setAddress = (player, address = addressOf(player)) =>
  player.mutate('setMailAddress', { address }, CHANNELS)
const setTimes = (player, times) => player.mutate('setNotificationTimes', times, 'digestAt')
const inHours = (hours: number) => new Date(+server.clock() + hours * HOUR * 1000).toISOString().slice(11, 16)

async function signedInBy(player, code: string) {
  const { token } = await server.nobody.mutate('signInWithLink', { code }, 'token')
  return player.at(server.url, { authorization: `Bearer ${token}` })
}

async function byMailedLink(player) {
  await server.nobody.mutate('requestSignInLink', { address: addressOf(player) }, '')
  await server.work()
  return signedInBy(player, linksIn(inbox(player)[0], '/sign-in#')[0].split('#')[1])
}

/** With the test seed, the same seat always plays first. */
const FIRST = (await (await server.table(2, SLOW)).due()).seat
async function dueIn(player, terms = {}, rival?) {
  const seats = [rival ?? (await server.register())].toSpliced(FIRST, 0, player)
  return server.table(seats, { ...SLOW, ...terms })
}

describe('an address', () => {
  it('gets nothing but its confirmation until that is posted, within a day', async () => {
    const player = await server.register()
    await setAddress(player, `  ${addressOf(player).toUpperCase()} `)
    await dueIn(player)
    await server.work()
    const [mail, ...others] = inbox(player)
    expect(others).toEqual([])
    const [link] = linksIn(mail, '/mail/confirm')
    expect(await read(link)).toContain('<form method="post">')
    expect(await channelOf(player)).toMatchObject({ address: addressOf(player), status: 'UNCONFIRMED' })
    server.advance(DAY)
    expect((await submit(link)).status).toBe(404)
    expect((await channelOf(await withMail(player))).status).toBe('ACTIVE')
  })

  it('takes the password of an account that has one, so a token alone cannot redirect its links', async () => {
    const player = await byMailedLink(await withMail(await server.register()))
    const [address, password] = [`new.${addressOf(player)}`, 'correct horse']
    await player.mutate('changePassword', { newPassword: password }, 'id')
    const overGraphql = (input) => player.mutate('setMailAddress', input, CHANNELS)
    const overRest = (input) => rest(player, 'PUT /v1/me/mail-address', input)
    for (const set of [overGraphql, overRest]) {
      expect(await refusal(set({ address }))).toBe('FORBIDDEN')
      expect(await refusal(set({ address, password: 'wrong horse' }))).toBe('FORBIDDEN')
    }
    await server.work()
    expect(smtp.take(address)).toEqual([])
    expect(await channelOf(player)).toMatchObject({ address: addressOf(player), status: 'ACTIVE' })
    for (const set of [overGraphql, overRest])
      expect((await set({ address, password })).channels).toMatchObject([{ address, status: 'UNCONFIRMED' }])
  })

  it.each([
    ['replaces it', (player) => setAddress(player, `new.${addressOf(player)}`)],
    ['removes it', (player) => rest(player, 'DELETE /v1/me/channels/MAIL')],
    ['sets a password', (player) => player.mutate('changePassword', { newPassword: 'correct horse' }, 'id')],
    ['deletes the account', (player) => player.mutate('deleteAccount', {}, '')],
  ])('guards an account with no password: only a fresh sign-in by mail %s', async (_, change) => {
    const player = await withMail(await server.register())
    const stale = await byMailedLink(player)
    server.advance(15 * 60)
    const device = await signedInBy(player, (await player.ask('mutation { createSignInLink { code } }')).code)
    for (const holder of [player, stale, device]) expect(await refusal(change(holder))).toBe('FORBIDDEN')
    expect(await channelOf(player)).toMatchObject({ address: addressOf(player), status: 'ACTIVE' })
    expect(await refusal(change(await byMailedLink(player)))).toBe('accepted')
  })

  it('can be replaced without a link once mail to it is refused for good', async () => {
    const player = await withMail(await server.register())
    await server.sql`UPDATE channels SET disabled_at = ${server.clock()} WHERE user_id = ${player.user.id}`
    expect(await refusal(setAddress(player, `new.${addressOf(player)}`))).toBe('accepted')
  })

  it('is checked, and mailed only so often, whoever asks', async () => {
    const [first, second] = await server.people(2)
    for (const bad of [
      'nobody',
      'a@mail.test, b@mail.test',
      'a@mail.test\r\nBcc: b@mail.test',
      'a\0@mail.test',
    ]) {
      expect(await refusal(setAddress(first, bad))).toBe('INVALID_INPUT')
    }
    for (let count = 0; count < 3; count++) await setAddress(first)
    expect(await refusal(setAddress(second, addressOf(first)))).toBe('RATE_LIMITED')
  })

  it('C24 that the mail server refuses is shown as such, and can be changed', async () => {
    const player = await withMail(await server.register(), ['TURN'])
    await player.subscribe('https://hooks.test/', ['channel.disabled'])
    smtp.refusals.set(addressOf(player), [550, 'No such mailbox'])
    await dueIn(player)
    await server.work()
    await server.work()
    expect(await channelOf(player)).toMatchObject({
      status: 'DISABLED',
      lastFailure: expect.stringContaining('550 No such mailbox'),
    })
    expect(JSON.parse(server.posts.at(-1).body)).toMatchObject({
      type: 'channel.disabled',
      data: { channel: 'MAIL' },
    })

    await setAddress(player, 'other@mail.test')
    await server.work()
    await submit(linksIn(smtp.take('other@mail.test')[0], '/mail/confirm')[0])
    expect(await channelOf(player)).toMatchObject({ status: 'ACTIVE', lastFailure: null, kinds: ['TURN'] })
  })

  it.each([
    [451, 'Try later'],
    [550, '5.7.1 Relaying denied'],
  ])('is tried again after %s %s', async (code, text) => {
    const player = await withMail(await server.register(), ['TURN'])
    smtp.refusals.set(addressOf(player), [code, text])
    await dueIn(player)
    await server.work()
    expect((await channelOf(player)).status).toBe('FAILING')
    smtp.refusals.delete(addressOf(player))
    await pass(server, 6)
    expect(subjects(player)).toEqual(['Your turn'])
    expect((await channelOf(player)).status).toBe('ACTIVE')
  })

  it('signs its owner in once confirmed, and the answer never tells', async () => {
    const [known, unconfirmed] = [await withMail(await server.register(), []), await server.register()]
    await setAddress(unconfirmed)
    await server.work()
    inbox(unconfirmed)
    for (const address of [addressOf(known), addressOf(unconfirmed), 'stranger@mail.test']) {
      expect(
        await server.nobody.ask(`mutation { requestSignInLink(input: { address: "${address}" }) }`),
      ).toBe(true)
    }
    await server.work()
    expect([...inbox(unconfirmed), ...smtp.take('stranger@mail.test')]).toEqual([])
    const [, code] = linksIn(inbox(known)[0], '/sign-in#')[0].split('#')
    expect(await server.nobody.mutate('signInWithLink', { code }, 'user { id name }')).toEqual({
      user: known.user,
    })
  })

  it('gets a sign-in link that leads on to a page of this site, and to no other', async () => {
    const player = await withMail(await server.register(), [])
    const ask = (next: string) =>
      server.nobody.mutate('requestSignInLink', { address: addressOf(player), next }, '')
    for (const next of ['//evil.test', 'https://evil.test', '/a#b', '/a?b'])
      expect(await refusal(ask(next))).toBe('INVALID_INPUT')
    await ask('/games/1')
    await server.work()
    const [mail] = inbox(player)
    expect(linksIn(mail, '/sign-in')[0]).toContain(`${server.url}/sign-in?next=/games/1#`)
    for (const page of [mail.html, await read(`${server.url}/mail/confirm?key=dead`)])
      expect(page).toContain(`href="${server.url}/settings/notifications"`)

    const consentPage =
      '/oauth/authorize?client_id=1&redirect_uri=https%3A%2F%2Fapp.example%2F&scope=READ+PLAY'
    await ask(consentPage)
    await server.work()
    expect(new URL(linksIn(inbox(player)[0], '/sign-in')[0]).searchParams.get('next')).toBe(consentPage)
  })

  it('is set as docs/notifications.md prints it, and goes with its account', async () => {
    const player = await server.register()
    const manual = readFileSync('docs/notifications.md', 'utf8')
    for (const [, request] of manual.matchAll(/```graphql([^`]+)```/g)) await player.ask(request)
    const rows = () =>
      Promise.all(
        ['channels', 'schedules', 'webhooks'].map(
          async (name) =>
            (await server.sql`SELECT 1 FROM ${server.sql(name)} WHERE user_id = ${player.user.id}`).length,
        ),
      )
    expect(await rows()).toEqual([1, 1, 1])
    await player.mutate('deleteAccount', {}, '')
    await server.work()
    expect(await rows()).toEqual([0, 0, 0])
    expect(smtp.take('anna@example.org')).toEqual([])
  })

  it('is plainly unavailable without SMTP_URL', async () => {
    const player = await (await testServer()).register()
    expect(await player.ask('{ notifications { available } }')).toEqual({
      available: ['DISCORD', 'SLACK', 'PUSH'],
    })
    await expect(setAddress(player)).rejects.toMatchObject({
      code: 'UNAVAILABLE',
      message: expect.stringContaining('SMTP_URL'),
    })
  })
})

describe('a turn mail', () => {
  it("is in its reader's language and time zone, threaded by game, with names as text", async () => {
    const player = await withMail(await server.register())
    await server.sql`UPDATE users SET language = 'ru', time_zone = 'Asia/Vladivostok' WHERE id = ${player.user.id}`
    const name = '<b>Ян</b> =?utf-8?Q?x?='
    const table = await dueIn(player, {}, await server.register(name))
    await server.work()
    const [start, turn] = inbox(player)
    const there = new Date(Date.parse((await table.due()).deadline) + 10 * HOUR * 1000)
      .toISOString()
      .slice(11, 16)

    expect(turn.subject.replace('\u2060', '')).toBe(`Ваш ход: Менеджер (${name})`)
    expect(turn.text).toContain(`${there} (Asia/Vladivostok)`)
    expect(turn.html).toContain('&lt;b&gt;Ян')
    expect(turn.html).not.toContain('<b>')
    expect(turn.from.value).toEqual([{ name: 'Makler', address: 'post@makler.test' }])
    expect([start.references, turn.inReplyTo]).toEqual(Array(2).fill(`<game.${table.id}@127.0.0.1>`))
  })

  it('tells what happened to its reader, through a reminder and an expiry to the result', async () => {
    const player = await withMail(await server.register())
    const table = await dueIn(player, { clock: { decisionSeconds: 1000 } })
    await pass(server, 799)
    expect(subjects(player)).toEqual(['The game has begun', 'Your turn'])
    await pass(server, 1)
    await pass(server, 100)
    expect(subjects(player)).toEqual(['Time is running out'])
    await pass(server, 100)
    const [rolled] = (await table.read('moves(after: "1") { nodes { story } }')).moves.nodes[0].story
    const [turn, expiry] = inbox(player)
    expect([turn.subject, expiry.subject]).toEqual([
      expect.stringMatching(/^Your turn/),
      expect.stringMatching(/^Your time ran out/),
    ])
    expect(turn.text).toContain(`- Your time ran out, and the clock made a move for you. ${rolled}`)
    expect(expiry.text).toContain(`- ${rolled}`)
    await player.resign(table.id)
    await server.work()
    expect(inbox(player)[0].text).toContain(`2. ${player.user.name}`)
  })

  it("has the decision's details and warnings, as its page does, and no recap of what its reader did", async () => {
    const table = await server.table(2, { ...SLOW, title: 'EMPIRE' })
    await table.playUntil(({ decisions }) => decisions[0].kind === 'purchase')
    const { player, seat } = await table.due()
    const { decisions } = await player.game(
      table.id,
      'decisions { seat details { label text } actions { warning } }',
    )
    const { details, actions } = decisions.find((each) => each.seat === seat)
    const warnings = actions.flatMap(({ warning }) => warning ?? [])
    expect(Math.min(details.length, warnings.length)).toBeGreaterThan(0)

    await withMail(player, ['TURN'])
    await server.work()
    const [mail] = inbox(player)
    const page = await read(linksIn(mail, '/mail/play')[0].replace(/kind=\w+/, ''))
    for (const line of [...details.map(({ label, text }) => `${label}: ${text}`), ...warnings])
      for (const shown of [mail.text, mail.html, page]) expect(shown.replaceAll('&#39;', "'")).toContain(line)
    expect(mail.text).not.toContain('Starting cash')
  })

  it('has the subject of the earlier turns of its game, which Gmail needs for a thread', async () => {
    const player = await withMail(await server.register(), ['TURN'])
    await dueIn(player, { clock: { decisionSeconds: 1000 } })
    await server.work()
    await pass(server, 1000)
    const [first, next] = inbox(player)
    expect(next.text).not.toBe(first.text)
    expect(next).toMatchObject({ subject: first.subject, references: first.references })
  })

  it('has the recap since its reader last marked the game as seen', async () => {
    const player = await withMail(await server.register(), ['TURN'])
    const rolledByOrders = () => dueIn(player, { orders: 'ASSIST' })
    await rolledByOrders()
    await server.work()
    expect(inbox(player)[0].text).toContain('- Your orders made')
    const table = await rolledByOrders()
    await player.mutate('markSeen', { gameId: table.id, seq: (await table.read()).seq })
    await server.work()
    expect(inbox(player)[0].text).not.toContain('Your orders made')
  })

  it('unsubscribes in one click, by POST alone', async () => {
    const player = await withMail(await server.register(), ['TURN'])
    await dueIn(player)
    await server.work()
    const header = (name: string, { headerLines }) => headerLines.find(({ key }) => key === name).line
    const [mail] = inbox(player)
    expect(header('list-unsubscribe-post', mail)).toContain('List-Unsubscribe=One-Click')
    const [, url] = /<(.*)>/.exec(header('list-unsubscribe', mail))
    await read(url)
    expect((await channelOf(player)).kinds).toEqual(['TURN'])
    const body = new FormData()
    body.set('List-Unsubscribe', 'One-Click')
    expect((await fetch(url, { method: 'POST', body })).status).toBe(200)
    await dueIn(player)
    await server.work()
    expect(inbox(player)).toEqual([])
  })

  it('C20 is postponed after its own move, and dropped only if its decision has closed', async () => {
    const player = await withMail(await server.register(), ['TURN'])
    const tables = [await dueIn(player), await dueIn(player), await dueIn(player)]
    for (const table of tables) await table.step('roll')
    await pass(server, 10)
    expect(inbox(player)).toEqual([])
    await player.resign(tables[2].id)
    await pass(server, 50)
    expect(
      inbox(player)
        .map(({ references }) => references)
        .sort(),
    ).toEqual(
      tables
        .slice(0, 2)
        .map(({ id }) => `<game.${id}@127.0.0.1>`)
        .sort(),
    )
  })

  it('waits for quiet hours to end, unless its turn would expire', async () => {
    const player = await withMail(await server.register(), ['TURN'])
    await setTimes(player, { quietHours: { from: inHours(-1), until: inHours(5) } })
    const [slow, quick] = [await dueIn(player), await dueIn(player, { clock: { decisionSeconds: 4 * HOUR } })]
    await server.work()
    expect(inbox(player)).toMatchObject([{ text: expect.stringContaining(quick.id) }])
    await player.resign(quick.id)
    await pass(server, 4.9 * HOUR)
    expect(inbox(player)).toEqual([])
    await pass(server, 0.1 * HOUR)
    expect(inbox(player)).toMatchObject([{ text: expect.stringContaining(slow.id) }])
  })

  it.each([
    ['a digest', (at) => ({ digestAt: at })],
    ['quiet hours', (at) => ({ quietHours: { from: inHours(-1), until: at } })],
  ])('C45 is held for %s only if half of its time, or 12 hours, will be left', async (_, times) => {
    const player = await withMail(await server.register(), ['TURN'])
    await setTimes(player, times(inHours(16)))
    const clocks = [16 * HOUR + 5, 27 * HOUR, 29 * HOUR]
    const ids = []
    for (const decisionSeconds of clocks) ids.push((await dueIn(player, { clock: { decisionSeconds } })).id)
    const mailed = () =>
      inbox(player).flatMap((mail) => linksIn(mail, '/games/').map((url) => url.slice(-36)))
    await server.work()
    expect(mailed().sort()).toEqual(ids.slice(0, 2).sort())
    await pass(server, 16 * HOUR)
    expect(mailed()).toEqual([ids[2]])
  })

  it('C48 comes when an address is confirmed, or its turns are switched on, while the turn is open', async () => {
    const [late, muted] = [await server.register(), await withMail(await server.register(), [])]
    for (const player of [late, muted]) await dueIn(player)
    await server.work()
    await setAddress(late)
    await server.work()
    const [link] = linksIn(inbox(late)[0], '/mail/confirm')
    for (let twice = 0; twice < 2; twice++) {
      await submit(link)
      await muted.mutate('setChannelKinds', { channel: 'MAIL', kinds: ['TURN'] }, CHANNELS)
      await server.work()
    }
    for (const player of [late, muted])
      expect(inbox(player)).toMatchObject([{ text: expect.stringMatching(/^Your turn[^]*kind=roll/) }])
  })

  it('joins a daily digest, with the most urgent game first', async () => {
    const player = await withMail(await server.register(), ['TURN'])
    await setTimes(player, { digestAt: inHours(3) })
    const tables = []
    for (const days of [9, 2, 5]) tables.push(await dueIn(player, { clock: { decisionSeconds: days * DAY } }))
    await server.work()
    expect(inbox(player)).toEqual([])
    await pass(server, 3 * HOUR)
    const [digest, ...others] = inbox(player)
    expect(others).toEqual([])
    expect(linksIn(digest, '/games/')).toEqual(
      [1, 2, 0].map((index) => `${server.url}/games/${tables[index].id}`),
    )
  })

  it('costs no job for a person with no channel', async () => {
    await server.work()
    await server.table(2, SLOW)
    expect(await relayNotices(server)).toBe(2)
    expect(await messagesJob.claim(server)).toEqual([])
  })
})

describe('a link to play', () => {
  async function mailed() {
    const player = await withMail(await server.register(), ['TURN'])
    const table = await dueIn(player)
    await server.work()
    return { player, table, link: linksIn(inbox(player)[0], 'kind=roll')[0] }
  }

  it('moves only by POST, once, and offers the next decisions for 15 minutes', async () => {
    const { table, link } = await mailed()
    const page = await fetch(link)
    expect(page.headers.get('referrer-policy')).toBe('no-referrer')
    expect(await page.text()).toContain('name="kind" value="roll"')
    expect((await table.read()).seq).toBe(1)
    await submit(link)
    await submit(link)
    expect((await table.read()).seq).toBe(2)

    server.advance(899)
    const next = await table.due()
    expect(await read(link)).toContain(`value="${next.id}"`)
    expect((await submit(link, { decision: next.id, kind: 'buy' })).status).toBe(200)
    expect((await table.read()).seq).toBe(3)

    server.advance(1)
    const { id } = (await table.playUntil(({ decisions }) => decisions[0].seat === FIRST)).decisions[0]
    const spent = await read(link)
    expect(spent).toContain('This decision is closed.')
    expect(spent).not.toMatch(/<form|<li|cash/)
    expect((await submit(link, { decision: id, kind: 'roll' })).status).toBe(409)
  })

  it('is good for nothing once its decision was answered elsewhere, or if it is altered', async () => {
    const { player, table, link } = await mailed()
    for (const altered of [
      link.replace('.1.', '.2.'),
      link.replace('/play', '/unsubscribe'),
      link.slice(0, -1),
    ]) {
      expect((await submit(altered)).status).toBe(404)
    }
    await table.step('roll')
    expect(await read(link)).not.toContain('<form')
    expect((await submit(link, { decision: (await table.due()).id, kind: 'buy' })).status).toBe(409)
    expect((await table.read()).seq).toBe(2)
    await setAddress(await byMailedLink(player), 'new@mail.test')
    expect((await fetch(link)).status).toBe(404)
  })

  it('has a field where an amount is needed, and keeps the decision after a bad one', async () => {
    const table = await server.table(3, SLOW)
    for (const player of table.players) await withMail(player, ['TURN'])
    await table.playUntil(atAuction)
    await pass(server, 60)
    const { player, actions } = await table.due()
    const { min, max } = actions.find(({ kind }) => kind === 'bid').amount
    const [link] = linksIn(inbox(player).at(-1), 'kind=bid')
    expect(await read(link)).toMatch(new RegExp(`name="amount"\\s+min="${min}"\\s+max="${max}"`))
    for (const amount of ['', 'much', String(max + 1)]) {
      expect(await (await submit(link, { amount })).text()).toMatch(/role="alert"[^]*name="amount"/)
    }
    await submit(link, { amount: String(min) })
    const { moves } = await player.game(table.id, 'moves(last: 1) { nodes { action { kind amount } } }')
    expect(moves.nodes).toEqual([{ action: { kind: 'bid', amount: min } }])
  })
})
