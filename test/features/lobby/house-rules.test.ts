import { describe, expect, it } from 'vitest'
import { rebuildRatings } from '../../../src/features/ratings/rebuild.js'
import { gameExport } from '../../../src/rules/replay/record.js'
import { verifyExport } from '../../../src/rules/replay/verify.js'
import { titles } from '../../../src/rules/titles/index.js'
import { finished, refusal } from '../../support/client.js'
import { mailboxes } from '../../support/mailboxes.js'
import { rest } from '../../support/rest.js'
import { ratedTable } from '../../support/rated.js'
import { testServer } from '../../support/server.js'
import { startSmtp } from '../../support/smtp.js'

const smtp = await startSmtp()
const server = await testServer({ env: { SMTP_URL: smtp.url, MAKLER_MAIL_FROM: 'post@makler.test' } })
const [host, guest] = await server.people(2)

const listed = (changes) => Object.entries(changes).map(([key, value]) => ({ key, value }))
const CHANGES = { startingCash: 77_000, 'cell.1.price': 4_321, 'card.notice.pay-20000.amount': 13 }
const figures = listed(CHANGES)

describe('a title', () => {
  it('lists its figures for the options asked, in both APIs and languages', async () => {
    const [{ figures: all }] = await server.nobody.ask(
      '{ titles { figures(options: { manager: { edition: ODESSA } }) { key label value min max } } }',
    )
    expect(all[0]).toEqual({
      key: 'startingCash',
      label: 'Starting cash',
      value: 200_000,
      min: 1,
      max: 10_000_000,
    })
    const russian = server.nobody.at(server.url, { 'accept-language': 'ru' })
    const same = await rest(russian, 'GET /v1/titles/MANAGER/figures?options={"edition":"odessa"}')
    expect(same.map(({ key, value }) => [key, value])).toEqual(all.map(({ key, value }) => [key, value]))
    expect(same.find(({ key }) => key === 'cell.1.price')).toMatchObject({
      label: '«Книжная» — Цена',
      cells: [1],
    })
  })

  it('shows its board with changed figures before there is a game', async () => {
    const changes = listed({ 'cell.1.price': 77 })
    const query =
      'query ($changes: [FigureInput!]) { title(id: COSMOS) { board(figures: $changes) { price } } }'
    const { board } = await server.nobody.ask(query, { changes })
    expect(board[1].price).toBe(77)
    const path = `GET /v1/titles/COSMOS/components?figures=${JSON.stringify(changes)}`
    expect((await rest(server.nobody, path)).board[1].price).toBe(77)
  })

  it('offers presets that make a game as they stand', async () => {
    const presets = await rest(server.nobody, 'GET /v1/titles/MANAGER/presets')
    expect(presets.map(({ id }) => id)).toContain('odessa-mended')
    for (const { options, figures: own } of presets) {
      const changes = own.map(({ key, value }) => ({ key, value }))
      const game = await rest(host, 'POST /v1/games', {
        title: 'MANAGER',
        seats: 2,
        options,
        figures: changes,
      })
      expect([game.options, game.figures, game.figureCount]).toEqual([options, own, own.length])
    }
  })
})

describe('a game with changed figures', () => {
  it('shows them and its name to whoever may join, and follows them in its board, cards and rules', async () => {
    const { id, invite } = await host.create({ name: ' Dacha ', figures, visibility: 'PUBLIC' })
    const terms = 'name figureCount figures { key value }'
    const shown = { name: 'Dacha', figureCount: 3, figures }
    expect(await server.nobody.game(id, terms)).toEqual(shown)
    expect(await server.nobody.ask(`{ invitation(code: "${invite}") { ${terms} } }`)).toEqual(shown)
    const invitation = await rest(server.nobody, `GET /v1/invitations/${invite}`)
    expect(invitation).toMatchObject(shown)
    expect(invitation.options).not.toHaveProperty('figures')
    expect((await rest(server.nobody, 'GET /v1/games')).items).toMatchObject([
      { name: 'Dacha', figureCount: 3 },
    ])

    const { board, decks, rules, title } = await host.game(
      id,
      'board { price } decks { cards { id text } } rules title { rules }',
    )
    expect(board[1].price).toBe(4_321)
    expect(decks[1].cards.find((card) => card.id === 'notice.pay-20000').text).toContain('13\u00a0₽')
    expect(title.rules).toContain('77,000')
    expect(rules).toBe(title.rules)
    const preview = '{ title(id: MANAGER) { rulesText(figures: [{ key: "startingCash", value: 77000 }]) } }'
    expect((await host.ask(preview)).rulesText).toContain('77,000')
    expect(await rest(host, `GET /v1/games/${id}/rules`)).toEqual(title)
    expect((await server.nobody.ask('{ titles { rules } }'))[0].rules).toContain('starts with 20,000')
  })

  it.each([
    ['UNKNOWN_FIGURE', 'cell.0.price', [5]],
    ['UNKNOWN_FIGURE', '__proto__', [5]],
    ['REPEATED_FIGURE', 'startingCash', [5, 5]],
    ['FIGURE_OUT_OF_BOUNDS', 'startingCash', [0]],
    ['FIGURE_OUT_OF_BOUNDS', 'cell.1.rent.0', [10_000_001]],
  ])('is refused as %s for %s', async (reason, key, values) => {
    const terms = { title: 'MANAGER', seats: 2, figures: values.map((value) => ({ key, value })) }
    const refused = { code: 'INVALID_INPUT', reason, params: { key }, message: expect.stringContaining(key) }
    await expect(host.create(terms)).rejects.toMatchObject(refused)
    await expect(rest(host, 'POST /v1/games', terms)).rejects.toMatchObject(refused)
  })

  it('starts a seat with price limits that suit them', async () => {
    async function limitsIn(title, changes, fields) {
      const { id } = await host.create({ title, figures: changes, bots: 1 })
      return (await host.game(id, `myOrders { limits { ${fields} } }`)).myOrders.limits
    }
    const shares = '... on BusinessmanLimits { buySharesAt sellSharesAt }'
    expect(await limitsIn('BUSINESSMAN', listed({ sharePoint: 10 }), shares)).toEqual({
      buySharesAt: 40,
      sellSharesAt: 160,
    })

    const { figures: all } = await host.ask('{ title(id: RAT_RACE) { figures { key value } } }')
    const doubled = all
      .filter(({ key }) => /GC.*\.amount$/.test(key))
      .map(({ key, value }) => ({ key, value: 2 * value }))
    const prices = '... on RatRaceLimits { buyUpTo { GC TO } sellFrom { GC TO } }'
    expect(await limitsIn('RAT_RACE', doubled, prices)).toEqual({
      buyUpTo: { GC: 200, TO: 40 },
      sellFrom: { GC: 300, TO: 140 },
    })
  })

  it('may change every figure of the largest title', async () => {
    const all = await rest(host, 'GET /v1/titles/RAT_RACE/figures')
    const changes = all.map(({ key, value, max }) => ({ key, value: value === max ? value - 1 : value + 1 }))
    const { id } = await host.create({ title: 'RAT_RACE', figures: changes })
    expect((await rest(host, `GET /v1/games/${id}`)).figures).toHaveLength(all.length)
  })

  it('costs a request the work of making its board', async () => {
    const { id } = await host.create({ title: 'RAT_RACE', figures: listed({ taxPercent: 1 }) })
    const { id: plain } = await host.create({ title: 'RAT_RACE' })
    const many = (field) =>
      host.ask(`{ ${Array.from({ length: 90 }, (_, n) => `a${n}: ${field}`).join(' ')} }`)
    expect(await refusal(many(`game(id: "${plain}") { id }`))).toBe('accepted')
    server.advance(60)
    expect(await refusal(many(`game(id: "${id}") { id }`))).toBe('LIMIT_EXCEEDED')
    server.advance(60)
  })

  it('is refused with an empty deck', async () => {
    const all = await rest(host, 'GET /v1/titles/MANAGER/figures')
    const none = all
      .filter(({ key }) => /^card\.notice\..*\.count$/.test(key))
      .map(({ key }) => ({ key, value: 0 }))
    await expect(host.create({ figures: none })).rejects.toMatchObject({ reason: 'DECK_TOO_SMALL' })
  })

  it('is the same game when sent again in any order, and no other', async () => {
    const terms = { idempotencyKey: 'once', name: 'Dacha', figures }
    const { id } = await host.create(terms)
    expect((await host.create({ ...terms, figures: figures.toReversed() })).id).toBe(id)
    for (const other of [{ figures: figures.slice(1) }, { name: 'Yard' }])
      await expect(host.create({ ...terms, ...other })).rejects.toMatchObject({
        reason: 'IDEMPOTENCY_KEY_REUSED',
      })
  })

  it('keeps them in its export and its rematch', async () => {
    const table = await server.table([host, guest], { name: 'Dacha', circles: 2, figures })
    expect((await table.read()).seats).toMatchObject([{ cash: 77_000 }, { cash: 77_000 }])
    await table.playUntil(finished, 'buy')

    const record = gameExport.parse(await rest(host, `GET /v1/games/${table.id}/export`))
    expect(record.figures).toEqual(CHANGES)
    expect(record.options).not.toHaveProperty('figures')
    expect(verifyExport(titles, record)).toMatchObject({ sound: true })
    expect(verifyExport(titles, { ...record, figures: undefined })).toMatchObject({ sound: false, seq: 1 })
    expect(() => verifyExport(titles, { ...record, figures: { rent: 1 } })).toThrow(/figures: .*“rent”/)

    const again = await guest.mutate('rematch', { gameId: table.id }, 'name figures { key value }')
    expect(again).toEqual({ name: 'Dacha', figures })
  })

  it('shows them to whoever is offered a seat', async () => {
    const table = await server.table([host, guest], { figures })
    const { mySeat: seat } = await host.game(table.id, 'mySeat')
    const { code } = await host.mutate('offerSeat', { gameId: table.id, seat }, 'code')
    expect(await rest(server.nobody, `GET /v1/seat-offers/${code}`)).toMatchObject({ figures })
  })

  it('is unrated, also after a rebuild, unless they are the printed ones', async () => {
    const players = await server.people(2)
    for (const startingCash of [30_000, 20_000]) {
      const table = await ratedTable(server, players, { figures: listed({ startingCash }) })
      await players[1].resign(table.id)
    }
    const rated = async () =>
      (await server.sql`SELECT games FROM ratings WHERE user_id = ${players[0].user.id}`).map(
        ({ games }) => games,
      )
    await server.work()
    expect(await rated()).toEqual([1])
    await rebuildRatings(server.games)
    expect(await rated()).toEqual([1])
  })
})

describe('a game’s name', () => {
  it.each(['a'.repeat(61), 'Dacha\r\nBcc: all@mail.test', 'Dacha\u202e', 'Da\u2028cha'])(
    'cannot be %j',
    async (name) => {
      expect(await refusal(host.create({ name }))).toBe('INVALID_INPUT')
    },
  )

  it('is null if it is blank, and once its author has deleted their account', async () => {
    expect(await host.game((await host.create({ name: '  ' })).id, 'name')).toEqual({ name: null })
    const author = await server.register()
    const table = await server.table([author, guest], { name: 'Dacha' })
    await author.mutate('deleteAccount', {}, '')
    expect(await guest.game(table.id, 'name')).toEqual({ name: null })
  })

  it('stands for the title in the subjects of mail, as text', async () => {
    const { inbox, withMail } = mailboxes(server, smtp)
    const reader = await withMail(await server.register())
    const { id } = await host.create({ name: 'Дача =?utf-8?q?x?=' })
    await host.mutate('invitePlayer', { gameId: id, name: reader.user.name }, 'id')
    await server.work()
    const subjects = inbox(reader).map(({ subject }) => subject.replaceAll('\u2060', ''))
    expect(subjects).toEqual([
      `${host.user.name} invites you to a game: Дача =?utf-8?q?x?= (${host.user.name})`,
    ])
  })
})
