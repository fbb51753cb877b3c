import { describe, expect, it } from 'vitest'
import { DAY, dealing, pass, untilTurnOf } from '../../support/by-post.js'
import { mailboxes, read, submit } from '../../support/mailboxes.js'
import { testServer } from '../../support/server.js'
import { linksIn, startSmtp } from '../../support/smtp.js'
import { manager } from '../../support/variants.js'
import { answer, PLOTS, propose, reread, sale, tableOfThree, withdraw } from '../deals/support.js'

const smtp = await startSmtp()
const server = await testServer({ ...dealing(manager, PLOTS), env: { SMTP_URL: smtp.url } })
const { inbox, subjects, withMail } = mailboxes(server, smtp)

const SLOW = { clock: { decisionSeconds: 14 * DAY } }
const MARKUP = '<b>Ян</b> & "Ко"'

const speak = (player, language) =>
  server.sql`UPDATE users SET language = ${language} WHERE id = ${player.user.id}`

/** A table at which everyone has mail of these kinds, and has read it. */
async function mailTable(kinds: string[], terms: object = SLOW) {
  const seated = await tableOfThree(server, terms)
  for (const player of seated.table.players) await withMail(player, kinds)
  await server.work()
  seated.table.players.forEach(inbox)
  return seated
}

async function onlyMail(player) {
  await server.work()
  const mails = inbox(player)
  expect(mails).toHaveLength(1)
  return mails[0]
}

/** Ends a game, so that the time which later tests let pass costs nothing in it. */
async function end({ table }) {
  for (const player of table.players.slice(1)) await player.resign(table.id)
}

describe('a deal by mail', () => {
  // prettier-ignore
  it.each([
    ['en', ['proposes a deal', 'makes a counter-offer', 'refuses your deal', 'withdraws a deal', 'accepts your deal', 'A deal is done', 'A deal has lapsed']],
    ['ru', ['предлагает сделку', 'делает встречное предложение', 'отклоняет вашу сделку', 'отзывает сделку', 'принимает вашу сделку', 'Сделка исполнена', 'Сделка не состоялась']],
  ])('tells of every step in %s, with the note as text', async (language, expected) => {
    const seated = await mailTable(['OFFER'])
    const { table, second, third } = seated
    for (const player of [second, third]) await speak(player, language)
    const mails = []
    const got = async (player) => void mails.push(await onlyMail(player))
    const open = async (which) => {
      const deal = await propose(second, table, sale(second, third, 1_000, which), { note: MARKUP })
      await onlyMail(third)
      return deal
    }

    const first = await propose(second, table, sale(second, third), { note: MARKUP })
    await got(third)
    const counter = await propose(third, table, sale(third, second), { counterTo: first.id, note: MARKUP })
    await got(second)
    await answer(second, counter, false)
    await got(third)
    await withdraw(second, await open(0))
    await got(third)
    await answer(third, await open(0))
    await got(second)
    await untilTurnOf(table, second.seat)
    await got(second)
    await got(third)
    mails.pop()
    await open(1)
    server.advance(14 * DAY)
    await got(third)

    expect(mails.map(({ subject }) => subject)).toEqual(expected.map((part) => expect.stringContaining(part)))
    for (const { text, html } of mails) {
      expect(text).toContain(MARKUP)
      expect(text).toContain(language === 'ru' ? 'отдаёт' : 'gives')
      expect(html).toContain('&lt;b&gt;Ян&lt;/b&gt; &amp; &quot;Ко&quot;')
      expect(html).not.toContain('<b>')
    }
    expect(mails.map((mail) => linksIn(mail, '/mail/reply').length)).toEqual([2, 2, 0, 0, 0, 0, 0])
    await end(seated)
  })

  async function mailed() {
    const seated = await mailTable(['OFFER'])
    const { table, second, third } = seated
    const deal = await propose(second, table, sale(second, third), { note: MARKUP })
    const [accept, refuse] = linksIn(await onlyMail(third), '/mail/reply')
    return { ...seated, deal, accept, refuse, status: async () => (await reread(second, deal)).status }
  }

  it('is accepted by a POST alone, and cannot then be refused', async () => {
    const { accept, refuse, status } = await mailed()
    const page = await read(accept)
    expect(page).toMatch(/&lt;b&gt;Ян[^]*binding[^]*<form method="post">[^]*value="accept"/)
    expect(page).not.toMatch(/<b>|value="refuse"/)
    expect(await read(accept.replace('choice=accept', ''))).toMatch(/value="accept"[^]*value="refuse"/)
    expect((await submit(accept, { choice: 'maybe' })).status).toBe(404)
    expect(await status()).toBe('OPEN')

    for (let twice = 0; twice < 2; twice++) {
      const done = await submit(accept)
      expect([done.status, await done.text()]).toEqual([200, expect.stringContaining('The deal is agreed.')])
    }
    expect(await (await submit(refuse)).text()).toMatch(/role="alert"[^]*no longer open/)
    expect(await read(refuse)).not.toContain('<form')
    expect(await status()).toBe('AGREED')
  })

  it('is refused by its link, which is no good altered or for a suspended account', async () => {
    const { table, second, third, deal, refuse, status } = await mailed()
    const other = await propose(second, table, sale(second, third, 5))
    for (const altered of [refuse.replace(deal.id, other.id), refuse.replace('/reply', '/play')])
      expect((await submit(altered)).status).toBe(404)
    const suspend = (at) => server.sql`UPDATE users SET suspended_at = ${at} WHERE id = ${third.user.id}`
    await suspend(server.clock())
    expect((await submit(refuse)).status).toBe(404)
    expect(await status()).toBe('OPEN')
    await suspend(null)
    await submit(refuse)
    expect(await status()).toBe('REFUSED')
  })

  it('C48 that is open is announced to an address that is confirmed later', async () => {
    const { table, second, third } = await tableOfThree(server, SLOW)
    await propose(second, table, sale(second, third))
    expect(linksIn(await onlyMail(await withMail(third)), '/mail/reply')).toHaveLength(2)
  })
})

it('a hand-over is mailed to those who stay, the one who left and the newcomer, each in their language', async () => {
  const { table, first, second, third } = await mailTable(['START'])
  const taker = await withMail(await server.register(MARKUP), ['START'])
  for (const player of [first, taker]) await speak(player, 'ru')
  const { code } = await third.mutate('offerSeat', { gameId: table.id, seat: third.seat }, 'code')
  await taker.mutate('takeSeat', { code })
  for (const player of [first, second, third, taker]) {
    const { subject, html } = await onlyMail(player)
    const isRussian = player === first || player === taker
    expect(subject).toContain(`${MARKUP} ${isRussian ? 'занимает место' : 'takes over a seat'}`)
    expect(html).toContain('&lt;b&gt;Ян')
    expect(html).not.toContain('<b>')
  }
})

describe('a pause', () => {
  it('C44 is told to the others when it is asked for, turned down, begun and ended, with their deadline', async () => {
    const seated = await mailTable(['TURN'], { clock: { decisionSeconds: 2 * DAY } })
    const { table, first, second, third } = seated
    await first.subscribe('https://hooks.test/', [
      'pause.requested',
      'pause.declined',
      'pause.started',
      'pause.ended',
    ])
    const deadlines = []
    async function step(player, name, input = {}) {
      await player.mutate(name, { gameId: table.id, ...input })
      await server.work()
      const [mail] = inbox(first)
      if (mail) {
        const { deadline } = await table.due()
        deadlines.push(deadline)
        expect(mail.text).toMatch(
          new RegExp(`Answer by \\D+${new Date(deadline).getUTCDate()} \\D+${deadline.slice(11, 16)}`),
        )
      }
      return [mail?.subject.replace(/:.*/, ''), ...[second, third].map((each) => subjects(each)[0])]
    }
    const [asks, callsOff, ends] = ['asks for a pause', 'calls off the pause', 'ends the pause'].map(
      (words) => `${second.user.name} ${words}`,
    )
    const [paused, none] = ['The game is paused', undefined]

    expect(await step(second, 'pauseGame')).toEqual([asks, none, asks])
    expect(await step(second, 'resumeGame')).toEqual([callsOff, none, callsOff])
    expect(await step(second, 'resumeGame')).toEqual([none, none, none])
    await step(second, 'pauseGame', { days: 10 })
    expect(await step(first, 'pauseGame')).toEqual([none, none, none])
    expect(await step(third, 'pauseGame')).toEqual([paused, paused, none])
    server.advance(DAY)
    expect(await step(second, 'resumeGame')).toEqual([ends, none, ends])

    expect(new Set(deadlines).size).toBe(3)
    expect(server.told(table.id).map(({ type, data }) => [type, data.deadline])).toEqual(
      ['requested', 'declined', 'requested', 'started', 'ended'].map((type, at) => [
        `pause.${type}`,
        deadlines[at],
      ]),
    )
    await end(seated)
  })
})

describe('time that runs out', () => {
  it('C49 on the offers of a turn brings one message, which says that an offer lapsed', async () => {
    const seated = await mailTable(['EXPIRY', 'OFFER'])
    const { table, first, second } = seated
    await second.mutate('setChannelKinds', { channel: 'MAIL', kinds: ['EXPIRY'] }, 'digestAt')
    await second.subscribe('https://hooks.test/', ['turn.expired'])
    for (let offers = 0; offers < 3; offers++) {
      await first.play(table.id, (await table.due()).id, { kind: 'offer', offer: sale(first, second) })
      await pass(server, DAY)
    }
    const { subject, text } = await onlyMail(second)
    expect(subject).toMatch(/^An offer has lapsed/)
    expect(text).toMatch(new RegExp(`${first.user.name} offers[^]*not count as a missed deadline`))
    expect(subjects(first)).toEqual(Array(3).fill('Your offer has lapsed'))
    expect(server.told(table.id)).toMatchObject(Array(3).fill({ data: { forOffer: true, missed: 0 } }))

    // As release 1.0.0 stored it.
    const { forOffer, missed, ...data } = server.told(table.id)[0].data
    expect([forOffer, missed]).toEqual([true, 0])
    await server.sql`
      INSERT INTO outbox (type, user_id, data, at, due_at)
      VALUES ('turn.expired', ${second.user.id}, ${server.sql.json(data)}, ${server.clock()}, ${server.clock()})`
    expect((await onlyMail(second)).subject).toMatch(/^An offer has lapsed/)
    await end(seated)
  })

  // prettier-ignore
  it.each([
    ['an untimed game against bots', { bots: 2 }, 'the game is abandoned without a ranking, since'],
    ['a timed game against bots', { bots: 2, circles: 3 }, 'bots play the game to its end'],
    ['an untimed game among people', {}, 'a bot plays for you until you come back. If bots replace everyone, the game is abandoned'],
  ])('says, the first two times in %s, what the third will do', async (_, terms, warning) => {
    const player = await withMail(await server.register(), ['EXPIRY'])
    const game = await player.create({ seats: 3, clock: { decisionSeconds: 60 }, ...terms })
    if (!('bots' in terms)) for (const rival of await server.people(2)) await rival.join(game)
    const texts = []
    while (texts.length < 3) {
      await pass(server, 60)
      texts.push(...inbox(player).map(({ text }) => text))
    }
    expect(texts[0]).toMatch(new RegExp(`missed one deadline. After the third in a row .*${warning}`))
    expect(texts[1]).toMatch(/missed two deadlines in a row. After the third/)
    expect(texts.slice(2).join()).not.toContain('After the third')
    const isAbandoned = (await player.game(game.id)).status === 'ABANDONED'
    expect(texts.join().includes('A bot is playing for you')).toBe(!isAbandoned)
  })
})
