import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { dialogsGone, noBrowser, overflow, PHONE, seriousFaults, visit } from '../support/browser.js'
import { testServer } from '../support/server.js'

const server = await testServer()
const press = (within, name) => within.getByRole('button', { name, exact: true }).last().click()

it.skipIf(noBrowser)(
  'an organiser runs a league from a phone, and a newcomer joins it by its link',
  async () => {
    const organiser = await server.register()
    const page = await visit(`${server.url}/leagues/new`, { as: organiser, viewport: PHONE })
    await page.getByLabel('Name of the league').fill('Autumn cup')
    await page.getByLabel('Rounds of the league').fill('1')
    await press(page, 'Create the league')
    const link = await page.getByLabel('Invite link').inputValue()

    const guest = await visit(link, { viewport: PHONE })
    await guest.getByLabel('Your name').fill('Newcomer')
    await press(guest, 'Join the league')
    await guest.getByText('when the organiser starts').waitFor()
    await (await server.register()).mutate('joinLeague', { invite: link.split('/').at(-1) }, 'id')

    await page.reload()
    await press(page, 'Start the league')
    await press(page.getByRole('dialog'), 'Start the league')
    await dialogsGone(page)
    await page.getByRole('tab', { name: 'Tables' }).click()
    await page.getByRole('link', { name: 'Table 1' }).click()
    for (const name of ['Menu', 'Organiser']) await press(page, name)
    await page.getByRole('combobox', { name: /^For/ }).selectOption({ index: 1 })
    await press(page, 'Extend the deadline')
    await page.getByText('The organiser gave').getByRole('link').waitFor()
    await press(page, 'End the game')
    await page.getByLabel('Count the places as they stand').check()
    await press(page, 'End the game')
    await page.getByText('its places counted as they stood').waitFor()
    await server.work()

    await guest.reload()
    await guest.getByRole('row', { name: /1 Newcomer 50/ }).waitFor()
    expect([await seriousFaults(guest), await overflow(guest)]).toEqual([[], 0])
    const download = guest.waitForEvent('download')
    await press(guest, 'Results as CSV')
    expect(readFileSync(await (await download).path(), 'utf8')).toContain(',Newcomer,1,50')

    await organiser.mutate('openTable', { title: 'MANAGER', seats: 2, bots: 1, players: ['Newcomer'] })
    await guest.goto(server.url)
    const top = async (name) => (await guest.getByRole('heading', { name }).boundingBox())!.y
    expect(await top('Invitations')).toBeLessThan(await top('My games'))
  },
)
