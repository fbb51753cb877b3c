import type { Page } from 'playwright-core'
import { describe, expect, it } from 'vitest'
import { dialogsGone, noBrowser, overflow, PHONE, seriousFaults, visit } from '../support/browser.js'
import { refusal } from '../support/client.js'
import { ratedTable } from '../support/rated.js'
import { testServer } from '../support/server.js'
import { linksIn, startSmtp } from '../support/smtp.js'

const ADMIN_TOKEN = 'an-operator-token-of-some-length-0'
const smtp = await startSmtp()
const server = await testServer({
  env: { MAKLER_ADMIN_TOKEN: ADMIN_TOKEN, SMTP_URL: smtp.url, MAKLER_MAIL_FROM: 'post@makler.test' },
})

const markup = (label: string) => `<img src=x onerror=alert(1)>${label}`
const open = (path: string, options = {}) => visit(server.url + path, { viewport: PHONE, ...options })
const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true })
const press = (within, name: string) => within.getByRole('button', { name, exact: true }).click()
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click()

async function confirm(page: Page, within, name: string) {
  await press(within, name)
  await press(page.getByRole('dialog'), name)
  await dialogsGone(page)
}

/** It fits a phone, axe is content, and no name has become an element. */
async function expectSound(page: Page) {
  expect(await overflow(page)).toBe(0)
  expect(await seriousFaults(page)).toEqual([])
  expect(await page.locator('img').count()).toBe(0)
}

describe.skipIf(noBrowser)('the pages around a game', () => {
  it('seat a newcomer by keyboard, with a salt, and let them in on another device once', async () => {
    const host = await server.register(markup('host'))
    const game = await host.create({ circles: 20 })
    const page = await open(`/join/${game.invite}`)
    await page.getByText(host.user.name).waitFor()
    await page.getByText('20 rounds of turns').waitFor()
    await expectSound(page)
    await page.keyboard.type(`${host.user.name}\n`)
    await page.getByText('is taken.').waitFor()
    await page.keyboard.press('ControlOrMeta+A')
    await page.keyboard.type('Newcomer\n')
    await page.getByRole('listitem').filter({ hasText: host.user.name }).getByText('Not notified').waitFor()
    expect(await page.locator(':focus').textContent()).toBe('Go to the game')
    await press(page, 'Get a recovery link')
    const link = await page.getByLabel('Save it now').inputValue()
    expect(await page.getByRole('link', { name: 'Go to the game' }).getAttribute('href')).toBe(
      `/games/${game.id}`,
    )
    expect(await host.game(game.id)).toMatchObject({
      status: 'ACTIVE',
      seats: [{}, { user: { name: 'Newcomer' } }],
      fairness: { salts: [expect.stringMatching(/^[\da-f]{32}$/)] },
    })

    const other = await visit(link, { viewport: PHONE })
    await press(other, 'Sign in on this device')
    await other.getByRole('link', { name: 'Continue' }).click()
    await panel(other, 'My games').getByText('Newcomer').waitFor()
    expect(other.url()).toBe(`${server.url}/`)
    await other.goto(link)
    await press(other, 'Sign in on this device')
    await other.getByRole('alert').getByText('has been used').waitFor()
    await expectSound(other)
  })

  it('open a game on the terms chosen, which a visitor finds in the lobby', async () => {
    const host = await server.register(markup('opener'))
    const page = await open('/new', { as: host })
    await page.getByText('20 circles = 20 rounds of turns').waitFor()
    await page.getByRole('radio', { name: 'Cosmos' }).check()
    await page.getByLabel('A first bankruptcy').selectOption('Puts you out')
    await page.getByLabel('Of them, bots').selectOption('1')
    for (const name of [/^Public/, /^Laps/, /^A bank/]) await page.getByRole('radio', { name }).check()
    await page.getByRole('spinbutton', { name: 'Circles' }).fill('3')
    await expectSound(page)
    await press(page, 'Create the game')
    await page.waitForURL('**/games/*')
    const id = page.url().split('/').at(-1)
    const terms =
      'bots options { circle circles ... on CosmosOptions { loan } } clock { bank { capSeconds } } fairness { salts }'
    expect(await host.game(id, terms)).toEqual({
      bots: 1,
      options: { circle: 'LAP', circles: 3, loan: false },
      clock: { bank: { capSeconds: 120 * 3_600 } },
      fairness: { salts: [expect.any(String)] },
    })

    const visitor = await open('/')
    const lobby = panel(visitor, 'Lobby')
    await lobby.getByText(host.user.name).waitFor()
    await press(lobby, 'Filters')
    await lobby.getByLabel('Pace').selectOption('Live')
    await lobby.getByText('No public game fits').waitFor()
    await lobby.getByLabel('Pace').selectOption('By post')
    await lobby.getByRole('link', { name: host.user.name }).click()
    await visitor.getByRole('heading', { name: host.user.name }).waitFor()
    await visitor.goBack()
    expect(await lobby.getByLabel('Pace').inputValue()).toBe('post')
    await press(lobby, 'Join')
    await visitor.getByRole('dialog').getByLabel('Your name').fill('Passer-by')
    await press(visitor, 'Take a seat')
    await visitor.waitForURL(`**/games/${id}`)
    expect((await host.game(id)).status).toBe('ACTIVE')
  })

  it('lead from a leaderboard to a profile and a result, and offer a visitor no game that would be refused', async () => {
    const players = [await server.register(markup('champion')), await server.register()]
    const table = await ratedTable(server, players, { title: 'EMPIRE', visibility: 'PUBLIC' })
    await players[1].resign(table.id)
    await server.work()
    const running = await server.table(2, { visibility: 'PUBLIC' })
    const { url } = await testServer({ env: { MAKLER_REGISTRATION: 'invite' } })

    const page = await visit(`${url}/?status=ACTIVE&title=CHESS`, { viewport: PHONE })
    await page.getByText(`Waiting for ${(await running.due()).player.user.name}`).waitFor()
    await page.getByText('New players come here by invitation').waitFor()
    expect(await page.getByRole('button', { name: 'Play against bots' }).count()).toBe(0)

    await page.getByRole('link', { name: 'Ratings' }).click()
    await page.getByRole('combobox', { name: 'Game' }).selectOption('EMPIRE')
    const champion = panel(page, 'Provisional').getByRole('link', { name: players[0].user.name })
    await champion.waitFor()
    await expectSound(page)
    await champion.click()
    await page.getByText('Moves in time: 100%').waitFor()
    const games = panel(page, 'Finished public games')
    await games.getByText('Rating 3.4 (+3.4)').waitFor()
    await expectSound(page)
    await games.getByRole('heading', { level: 3 }).getByRole('link').click()
    await panel(page, 'Result').getByText('Rating −1.8 (−1.8)').waitFor()
  })

  it('put the game that awaits me first, and take an invitation', async () => {
    const table = await server.table()
    const { player } = await table.due()
    await player.create({ title: 'EMPIRE' })
    const host = await server.register(markup('friend'))
    const { id: gameId } = await host.create({ title: 'BUSINESS' })
    await host.mutate('invitePlayer', { gameId, name: player.user.name })

    const page = await open('/', { as: player, locale: 'ru-RU' })
    expect(await panel(page, 'Мои игры').getByRole('listitem').first().innerText()).toMatch(
      /Менеджер.*Ваш ход.*Осталось: \d/is,
    )
    await panel(page, 'Приглашения').getByText(host.user.name).waitFor()
    await expectSound(page)
    await press(page, 'Принять')
    await page.waitForURL(`**/games/${gameId}`)
    expect((await player.game(gameId)).mySeat).toBe(1)
  })

  it('keep an account, from its first password to its deletion', async () => {
    const user = await server.register(markup('owner'))
    const page = await open('/settings', { as: user })
    await page.getByLabel('Time zone').selectOption('Asia/Omsk')
    await press(panel(page, 'Profile'), 'Save')
    await page.getByText('Saved.').waitFor()
    await press(page, 'Go on vacation')
    await page.getByText('You are away until').waitFor()
    await openTab(page, 'Access')
    await page.getByText('A token for a program').click()
    await page.getByLabel('Name of the token').fill('Reader')
    await press(page, 'Make a token')
    const secret = await page.getByLabel('The token, shown only once').inputValue()
    const program = user.at(server.url, { authorization: `Bearer ${secret}` })
    expect(await program.ask('{ profile { timeZone scopes } }')).toEqual({
      timeZone: 'Asia/Omsk',
      scopes: ['READ'],
    })
    await confirm(page, page, 'Revoke')
    expect(await refusal(program.ask('{ profile { id } }'))).toBe('UNAUTHENTICATED')

    await page.getByLabel('New password').fill('a long password')
    await press(page, 'Set the password')
    await page.getByText('The password is set').waitFor()
    await expectSound(page)
    await openTab(page, 'Profile')
    await confirm(page, page, 'Sign out')
    expect(await refusal(user.ask('{ profile { id } }'))).toBe('UNAUTHENTICATED')

    await page.getByRole('link', { name: 'Sign in' }).click()
    await panel(page, 'By password').getByLabel('Your name').fill(user.user.name)
    await page.getByRole('textbox', { name: 'Password' }).fill('a long password')
    await press(page, 'Sign in')
    await page.getByRole('link', { name: user.user.name }).click()
    await press(page, 'Delete the account')
    await page.getByRole('dialog').getByLabel('Current password').fill('a long password')
    await page.keyboard.press('Enter')
    await page.getByRole('link', { name: 'Sign in' }).waitFor()
    expect(
      await server.sql`SELECT deleted_at IS NOT NULL AS gone FROM users WHERE id = ${user.user.id}`,
    ).toEqual([{ gone: true }])
  })

  it('reach a seat by mail, keep quiet at night, and mail a way back in', async () => {
    const address = 'reader@mail.test'
    const table = await server.table()
    const [user, rival] = table.players
    const unreachable = async () => (await rival.game(table.id, 'unreachableSeats')).unreachableSeats
    const mailed = async (path: string) => (await server.work(), linksIn(smtp.take(address).at(-1), path)[0])
    await server.work()
    await user.mutate('changePassword', { newPassword: 'a long password' }, 'id')
    const page = await open('/settings/notifications', { as: user })
    await page.getByLabel('Mail address').fill(address)
    await press(page, 'Notify me')
    await page.getByText('This needs your current password, and it is missing or wrong.').waitFor()
    await panel(page, 'Notifications').getByLabel('Current password').fill('a long password')
    await press(page, 'Notify me')
    await page.getByText('Not confirmed').waitFor()
    expect(await unreachable()).toEqual([0, 1])
    await fetch(await mailed('/mail/confirm'), { method: 'POST', body: new URLSearchParams() })
    expect(await unreachable()).toEqual([1])

    await page.getByText('What to send').click()
    await page.getByLabel('My turn').uncheck()
    await page.getByLabel('Quiet hours').check()
    await page.getByLabel('Until').fill('07:30')
    for (const name of ['Notifications', 'When to write']) {
      await press(panel(page, name), 'Save')
      await panel(page, name).getByText('Saved.').waitFor()
    }
    expect(await unreachable()).toEqual([0, 1])
    expect(await user.ask('{ notifications { quietHours { from until } digestAt } }')).toEqual({
      quietHours: { from: '23:00', until: '07:30' },
      digestAt: null,
    })

    const other = await open('/sign-in')
    await other.getByLabel('Mail address').fill(address)
    await press(other, 'Mail me a link')
    await other.getByText('a link is on its way').waitFor()
    await other.goto(await mailed('/sign-in#'))
    await press(other, 'Sign in on this device')
    await other.getByRole('link', { name: user.user.name }).waitFor()
  })

  it('keep a host’s seat from a guest’s name to a password, and tell the truth on the way', async () => {
    const [host, address] = [await server.register('Guest 306811'), 'host@mail.test']
    const mailed = async (path: string) => (await server.work(), linksIn(smtp.take(address).at(-1), path)[0])
    const game = await host.create()
    const page = await open(`/games/${game.id}`, { as: host })
    await press(page, 'Set it up')
    await press(page, 'Get a recovery link')
    const link = await page.getByLabel('Save it now').inputValue()
    await page.getByLabel('Mail address').fill(address)
    await press(page, 'Notify me')
    await page.getByText('Not confirmed').waitFor()
    await fetch(await mailed('/mail/confirm'), { method: 'POST' })
    await page.getByText('Working', { exact: true }).waitFor()
    await (await server.register()).join(game)

    const other = await open(`/join/${game.invite}/`)
    await other.getByRole('main').getByRole('link', { name: 'Sign in' }).click()
    await other.getByLabel('Recovery link').fill(link)
    await press(other, 'Use the link')
    await other.getByRole('link', { name: 'Continue' }).click()
    await other.locator('.game-board').waitFor()
    await other.goto(`${server.url}/settings`)
    await other.getByLabel('Your name').fill('Hostess')
    await press(panel(other, 'Profile'), 'Save')
    await other.getByRole('link', { name: 'Hostess' }).waitFor()

    await fetch(await mailed('/mail/unsubscribe'), { method: 'POST' })
    await page.goto(`${server.url}/settings/notifications`)
    await page.getByText('Unsubscribed').waitFor()
    await page.getByRole('link', { name: 'Hostess' }).waitFor()
    await openTab(page, 'Access')
    await press(panel(page, 'Password'), 'Mail me a link')
    await page.getByText('The link is on its way').waitFor()
    await page.goto(await mailed('/sign-in'))
    await press(page, 'Sign in on this device')
    await page.getByText('signs out your other devices (1)').waitFor()
    await page.getByLabel('New password').fill('a long password')
    await press(page, 'Set the password')
    await page.getByText('The password is set').waitFor()
    await other.getByText('This device has been signed out').waitFor()
    expect(await other.getByRole('banner').innerText()).not.toMatch(/Hostess/i)

    await press(page, 'Русский')
    await expect
      .poll(() => server.sql`SELECT language FROM users WHERE id = ${host.user.id}`)
      .toEqual([{ language: 'ru' }])
  })

  it('show a webhook’s log, deliver from it again, change its secret and remove it', async () => {
    const url = 'https://hooks.example.org/makler'
    const user = await server.register()
    const { id } = await user.create({ visibility: 'PUBLIC' })
    const unreachable = async (reader) => (await reader.game(id, 'unreachableSeats')).unreachableSeats
    expect([await unreachable(user), await unreachable(server.nobody)]).toEqual([[0], []])
    const page = await open('/settings/webhooks', { as: user })
    await page.getByText('A new webhook').click()
    await page.getByLabel('URL to post to').fill(url)
    await press(page, 'Add the webhook')
    const secret = page.getByLabel('Its secret')
    const firstSecret = await secret.inputValue()
    expect(firstSecret).toMatch(/^whsec_/)
    expect(await unreachable(user)).toEqual([])

    await press(page, 'Log')
    await press(page, 'Send a ping')
    await page.getByText('Pending').waitFor()
    await server.work()
    await press(page, 'Close')
    await press(page, 'Log')
    await page.getByText('Delivered').waitFor()
    await expectSound(page)
    await press(page, 'Send again')
    await page.getByText('Pending').waitFor()
    await server.work()
    const [first, ...repeats] = server.posts.map(({ body }) => body)
    expect(repeats).toEqual([first])

    await press(page, 'Close')
    await confirm(page, page, 'New secret')
    expect(await secret.inputValue()).not.toBe(firstSecret)
    await user.create({ bots: 1 })
    await server.work()
    await page.getByText('game.started', { exact: true }).filter({ visible: true }).click()
    await page.getByText('{"type":"game.started"').waitFor()
    await confirm(page, page, 'Remove')
    expect([await user.ask('{ webhooks { id } }'), await secret.count()]).toEqual([[], 0])
  })

  it('let an operator in by token, to act and to read the audit log', async () => {
    const player = await server.register(markup('idler'))
    const table = await server.table([player, await server.register()])
    const page = await open('/admin', { as: player })
    await page.getByLabel('Admin token').fill(ADMIN_TOKEN)
    await press(page, 'Enter')
    await page.getByRole('table', { name: 'Games of all time' }).getByText('Manager').waitFor()
    await expectSound(page)

    await page.getByRole('tab', { name: 'Games' }).click()
    const row = page.getByRole('row').filter({ hasText: player.user.name })
    const deadline = async () => Date.parse((await table.read()).decisions[0].deadline)
    const before = await deadline()
    await confirm(page, row, 'Give time')
    expect((await deadline()) - before).toBe(24 * 3_600_000)
    await confirm(page, row, 'Hand to a bot')
    await row.getByText('Bot plays').waitFor()
    await expectSound(page)
    await confirm(page, row, 'End the game')
    expect((await table.read()).status).toBe('ABANDONED')

    await page.getByRole('tab', { name: 'Users' }).click()
    await page.getByRole('table', { name: 'Users' }).waitFor()
    await page.getByRole('searchbox', { name: 'Name or id' }).fill('idler')
    await page.getByRole('row').nth(1).waitFor({ state: 'detached' })
    await press(row, 'Suspend')
    await page.getByLabel('Reason').fill(markup('spam'))
    await page.keyboard.press('Enter')
    await row.getByText('Suspended').waitFor()
    await confirm(page, row, 'Reinstate')
    expect(await refusal(player.ask('{ profile { id } }'))).toBe('accepted')
    await page.getByRole('tab', { name: 'Queues' }).click()
    await confirm(page, page, 'Retry all')
    await page.getByText('Queued again: 0').waitFor()
    await page.getByRole('tab', { name: 'Audit' }).click()
    await page
      .getByRole('row', { name: /Suspended: .*idler/ })
      .getByText(markup('spam'))
      .waitFor()
    await expectSound(page)
    await page
      .getByRole('row', { name: /Gave 1.d more/ })
      .getByRole('link', { name: /^Manager/ })
      .click()
    await page.getByRole('table', { name: 'Games' }).getByText(table.id).waitFor()
  })

  it('let a host report, block and remove a pest, and an operator resolve the report', async () => {
    const [host, pest] = [await server.register(), await server.register(markup('pest'))]
    await server.sql`UPDATE users SET is_admin = true WHERE id = ${host.user.id}`
    const game = await host.create({ seats: 3 })
    server.accounts.forget(host.user.id)
    await pest.join(game)
    await pest.mutate('sendMessage', { gameId: game.id, text: markup('rude') }, 'id')
    const page = await open(`/games/${game.id}`, { as: host })
    const actions = page.getByRole('button', { name: /^Actions/ })
    const dialog = page.getByRole('dialog').last()
    await page.getByRole('tab', { name: 'Chat' }).click()
    await actions.nth(1).click()
    for (const action of ['Report', 'Block']) {
      await press(dialog, action)
      await press(page.getByRole('dialog', { name: action, exact: true }), action)
    }
    await page.getByText(markup('rude')).waitFor({ state: 'detached' })
    await page.getByRole('button', { name: 'Unblock' }).waitFor()
    await press(dialog, 'Close')
    await actions.click()
    await press(page, 'Remove from the game')
    await actions.waitFor({ state: 'detached' })
    await dialogsGone(page)

    await page.goto(`${server.url}/admin`)
    await page.getByRole('tab', { name: 'Reports (1)' }).click()
    await page.reload()
    await page.getByText(markup('rude')).waitFor()
    await expectSound(page)
    await confirm(page, page, 'Uphold')
    await page.getByRole('tab', { name: 'Reports', exact: true }).waitFor()
  })
})
