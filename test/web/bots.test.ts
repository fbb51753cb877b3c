import { expect, it } from 'vitest'
import { noBrowser, overflow, PHONE, seriousFaults, visit } from '../support/browser.js'
import { testServer } from '../support/server.js'

const server = await testServer()
const press = (within, name) => within.getByRole('button', { name, exact: true }).last().click()

it.skipIf(noBrowser)('an owner declares a bot, and people find it, invite it and see it marked', async () => {
  const bot = await server.register('Robby')
  const settings = await visit(`${server.url}/settings/access`, { as: bot, viewport: PHONE })
  await press(settings, 'Make this a bot account')
  await press(settings.getByRole('dialog'), 'Make this a bot account')
  await settings.getByText('This is a bot account').waitFor()
  await bot.ask('mutation { stayOnline }')
  const invitations = async () => (await bot.ask('{ myInvitations { nodes { id } } }')).nodes

  const page = await visit(server.url, { viewport: PHONE })
  await press(page, 'Invite to a game')
  await page.getByRole('dialog').getByLabel('Your name').fill('Newcomer')
  await press(page, 'Invite')
  await page.getByText('Invited:').waitFor()
  await bot.join((await invitations())[0])
  await page.locator('.seat-name:visible', { hasText: 'Robby' }).locator('.bot-mark').first().waitFor()
  expect([await seriousFaults(page), await overflow(page)]).toEqual([[], 0])

  const host = await server.register()
  const { id } = await host.create({ seats: 3 })
  const room = await visit(`${server.url}/games/${id}`, { as: host, viewport: PHONE, locale: 'ru-RU' })
  await press(room, 'Позвать бота')
  await expect.poll(invitations).toEqual([{ id }])

  const crowded = await server.table([host, bot, ...(await server.people(4))])
  const game = await visit(`${server.url}/games/${crowded.id}`, { as: host, viewport: PHONE })
  await game.locator('.player-strip button', { hasText: 'Robby' }).locator('.bot-mark').waitFor()
  await game.evaluate('document.fonts.ready.then(() => null)')
  const cutShort = await game
    .locator('.player-strip .figure')
    .evaluateAll((sums) => sums.filter((sum) => sum.scrollWidth > sum.clientWidth).length)
  expect(cutShort).toBe(0)
})
