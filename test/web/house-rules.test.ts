import { describe, expect, it } from 'vitest'
import { parseSum } from '../../src/web/language/parseSum.js'
import { noBrowser, overflow, PHONE, seriousFaults, visit } from '../support/browser.js'
import { testServer } from '../support/server.js'

const server = await testServer()
const host = await server.register()
const press = (within, name) => within.getByRole('button', { name }).first().click()

const TERMS = `name seatCount visibility figures { key value }
  options { circles ... on ManagerOptions { edition } ... on CosmosOptions { loan } }
  clock { vacations bank { initialSeconds incrementSeconds capSeconds } }`

async function create(page) {
  await press(page, 'Create the game')
  await page.waitForURL('**/games/*')
  return page.url().split('/').at(-1)
}

it('reads a sum as people type it, and no fraction', () => {
  const same = ['20000', ' 20 000 ', '20\u00a0000', '20\u202f000', '20,000', '20.000', '20’000', '+20000']
  expect(same.map(parseSum)).toEqual(same.map(() => 20_000))
  expect(['−1 500', '-0', '1,000,000'].map(parseSum)).toEqual([-1_500, 0, 1_000_000])
  const wrong = ['', '-', '1.5', '20,00', '0.500', '1,000.000', '2e4', '20k']
  expect(wrong.map(parseSum)).toEqual(wrong.map(() => null))
})

describe.skipIf(noBrowser)('the new-game page', () => {
  it('takes a preset, a cell, a card and a name, which a guest sees before joining', async () => {
    const page = await visit(`${server.url}/new`, { as: host, viewport: PHONE })
    await page.getByRole('radio', { name: /zeros restored/ }).check()
    await press(page, 'Change the figures')
    await press(page, /Pobeda Works/)
    const price = page.getByRole('textbox', { name: /^Price/ })
    await price.fill('1')
    await price.press('Enter')
    await page.getByText('A whole number from 2 to 10,000,000.').waitFor()
    expect(await seriousFaults(page)).toEqual([])
    await price.fill('20 000')
    await press(page, 'Save and next')
    await press(page.getByRole('dialog', { name: 'Volodarsky Factory' }), 'Close')
    await page.getByRole('tab', { name: 'Cards' }).click()
    await page.locator('summary', { hasText: 'Notice' }).click()
    await press(page, /Pay 20,000/)
    await page.getByRole('textbox', { name: 'Amount' }).fill('13')
    await page.keyboard.press('Enter')
    await page.getByRole('button', { name: /Pay 13.*changed/ }).waitFor()
    await press(page, 'Done')
    expect(await page.getByRole('radio', { name: /Your own figures/ }).isChecked()).toBe(true)
    await page.getByLabel('Name of the game').fill('<b>Dacha')
    expect(await overflow(page)).toBe(0)

    const id = await create(page)
    await page.getByRole('heading', { name: '<b>Dacha' }).waitFor()
    await page.getByText('Everyone starts with 200,000').waitFor()
    const { figures, invite } = await host.game(id, 'invite figures { key value }')
    expect(figures.slice(2)).toEqual([
      { key: 'exchangeFee', value: 5_000 },
      { key: 'cell.1.price', value: 20_000 },
      { key: 'card.notice.pay-20000.amount', value: 13 },
    ])

    const guest = await visit(`${server.url}/join/${invite}`, { viewport: PHONE })
    await guest.getByRole('row', { name: '“Pobeda Works” — Price 5,000 20,000' }).waitFor()
    await guest.getByText('house rules, unrated').waitFor()
    expect(await overflow(guest)).toBe(0)
  })

  it('lets nobody join from a list without seeing the changed figures', async () => {
    const guest = await server.register()
    const figures = [{ key: 'startPayment', value: 999 }]
    const { id } = await host.create({ title: 'EMPIRE', visibility: 'PUBLIC', figures })
    await host.mutate('invitePlayer', { gameId: id, name: guest.user.name }, 'id')
    const page = await visit(server.url, { as: guest, viewport: PHONE })
    // One is in the invitations, and one in the lobby.
    await page.getByRole('link', { name: 'See the house rules' }).nth(1).waitFor()
    expect(await page.getByRole('button', { name: /^(Join|Accept)$/ }).count()).toBe(0)
    await page.getByRole('link', { name: 'See the house rules' }).first().click()
    await page.getByRole('row', { name: 'Payment for a lap 200 999' }).waitFor()
    await page.getByRole('button', { name: 'Take a seat' }).waitFor()
  })

  it('copies all the terms of an earlier game', async () => {
    const owner = await server.register()
    const earlier = await owner.create({
      name: 'Yard',
      title: 'COSMOS',
      seats: 5,
      visibility: 'PUBLIC',
      cosmos: { loan: false },
      figures: [{ key: 'sector.1', value: -7 }],
      clock: { vacations: false, bank: { initialSeconds: 777, incrementSeconds: 11, capSeconds: 999 } },
    })
    const page = await visit(`${server.url}/new`, { as: owner, viewport: PHONE })
    await press(page, 'Copy the terms of an earlier game')
    await page.getByRole('heading', { name: 'Yard' }).waitFor()
    await press(page, 'Copy these terms')
    await page.getByRole('row', { name: /Casino sector 1/ }).waitFor()
    const id = await create(page)
    expect(id).not.toBe(earlier.id)
    expect(await owner.game(id, TERMS)).toEqual(await owner.game(earlier.id, TERMS))
  })
})
