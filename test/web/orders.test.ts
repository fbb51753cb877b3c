import type { Page } from 'playwright-core'
import { describe, expect, it } from 'vitest'
import { merge } from '../../src/web/game/orders/merge.js'
import { noBrowser, overflow, PHONE, seriousFaults, visit } from '../support/browser.js'
import { DAY, dealing, offerOf, setOrders, untilTurnOf } from '../support/by-post.js'
import { answered, fromMenu, myMove, press, showing } from '../support/game-page.js'
import { SEED, testServer } from '../support/server.js'
import { manager } from '../support/variants.js'

/** Seat 0 starts with a whole group, and seat 1 with one plot. */
const server = await testServer({ newSeed: () => SEED, ...dealing(manager, { 1: 0, 2: 0, 4: 0, 39: 1 }) })
const FOR_SALE = 6

const button = (within, name: string | RegExp) => within.getByRole('button', { name, exact: true })
const dialog = (page: Page) => page.getByRole('dialog').last()
const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click()

async function close(page: Page) {
  await page.keyboard.press('Escape')
  await page.locator('dialog').waitFor({ state: 'detached' })
}

/** Seat 0's phone, when this seat is to roll. */
async function atTurnOf(seat: number, terms = {}) {
  const table = await server.table(2, terms)
  const [me, rival] = table.players
  const { seq } = await untilTurnOf(table, seat)
  await me.mutate('markSeen', { gameId: table.id, seq }, 'id')
  const page = await visit(`${server.url}/games/${table.id}`, { as: me, viewport: PHONE })
  await showing(page, seq)
  return { table, me, rival, page }
}

async function ordersOf(table) {
  const limits = 'limits { ... on ManagerLimits { reserve pricePercent askAbout cells { cell ceiling } } }'
  return (await table.read(`myOrders { preset ${limits} }`)).myOrders
}

it('carries unsaved edits over to orders that have changed meanwhile, entry by entry', () => {
  const cells = (...pairs: number[][]) => pairs.map(([cell, ceiling]) => ({ cell, ceiling }))
  const base = { reserve: 1, percent: 100, asked: [1, 2], cells: cells([1, 10], [2, 20]) }
  const edited = { reserve: 2, percent: 90, asked: [2], cells: cells([1, 11]) }
  const latest = { reserve: 1, percent: 80, asked: [1, 2, 3], cells: cells([1, 10], [2, 20], [3, 30]) }
  expect(merge(base, edited, latest)).toEqual({
    reserve: 2,
    percent: 80,
    asked: [2, 3],
    cells: cells([1, 11], [3, 30]),
  })
})

describe.skipIf(noBrowser)('orders', () => {
  it('are one choice on taking a seat in a slow game, with the days that each takes', async () => {
    const [host, guest] = await server.people(2)
    const [slow, live] = [await host.create(), await host.create({ clock: { decisionSeconds: 60 } })]
    const page = await visit(`${server.url}/join/${slow.invite}`, { as: guest, viewport: PHONE })
    await button(page, 'Take a seat').click()
    const recommended = button(page, /^recommended Buy and bid for me 6.days/)
    await recommended.click()
    await recommended.and(page.locator('[aria-pressed=true]')).waitFor()
    expect((await guest.game(slow.id, 'myOrders { preset }')).myOrders.preset).toBe('LIMITS')
    expect(await button(page, /^Ask me everything/).textContent()).toContain('39–40')
    expect([await seriousFaults(page), await overflow(page)]).toEqual([[], 0])

    await guest.join(live)
    await Promise.all([answered(page, 'query SeatTerms'), page.goto(`${server.url}/join/${live.invite}`)])
    await page.waitForLoadState('networkidle')
    expect(await recommended.count()).toBe(0)
  })

  it('are set on a deed, for that cell alone, and do not roll for a player who is looking', async () => {
    const { table, page } = await atTurnOf(0)
    const { seq, board } = await table.read('seq board { index price }')
    const others = board.filter(({ index, price }) => price && index !== FOR_SALE).map(({ index }) => index)
    const saved = async () => (await ordersOf(table)).limits
    await page.locator(`#cell-${FOR_SALE}`).click()
    const order = page.getByRole('group', { name: 'If I land here' })
    await button(order, 'Buy').click()
    expect((await ordersOf(table)).preset).toBe('MANUAL')
    await button(order, /^Only for this cell/).click()
    await order.getByText('Your orders will buy it.').waitFor()
    expect(await ordersOf(table)).toMatchObject({
      preset: 'LIMITS',
      limits: { askAbout: others, cells: [{ cell: FOR_SALE, ceiling: board[FOR_SALE].price }] },
    })
    expect(await seriousFaults(page)).toEqual([])

    await order.getByLabel('Bid up to').fill('54321')
    await page.keyboard.press('Enter')
    await order.getByText('they bid up to 54,321').waitFor()
    expect((await saved()).cells).toEqual([{ cell: FOR_SALE, ceiling: 54_321 }])
    await button(order, 'Skip').click()
    await order.getByText('will not buy it').waitFor()
    expect((await saved()).cells).toEqual([{ cell: FOR_SALE, ceiling: 0 }])
    await button(order, 'Ask me').click()
    await order.getByText('will wait for your answer').waitFor()
    expect((await saved()).askAbout).toContain(FOR_SALE)
    expect((await table.read()).seq).toBe(seq)
  })

  it('are saved as the editor shows them, after a change of preset, tab or dialog, and show a lapse', async () => {
    const { table, me, page } = await atTurnOf(1)
    const choose = (name: string) => page.getByRole('radio', { name }).check()
    await tab(page, 'Orders')
    await choose('Buy and bid for me')
    await page.getByLabel('Cash never to spend').fill('12345')
    await choose('Roll for me')
    await tab(page, 'Log')
    await tab(page, 'Orders')
    await choose('Buy and bid for me')
    expect(await page.getByLabel('Cash never to spend').inputValue()).toBe('12345')

    await fromMenu(page, 'Orders')
    await dialog(page).getByLabel('Buy or bid up to').fill('70')
    await close(page)
    await setOrders(me, table, { manager: { cells: [{ cell: FOR_SALE, ceiling: 5 }] } })
    await button(page, 'Save orders').click()
    await page.getByText('Saved.').waitFor()
    expect(await ordersOf(table)).toMatchObject({
      preset: 'LIMITS',
      limits: { reserve: 12_345, pricePercent: 70, cells: [{ cell: FOR_SALE, ceiling: 5 }] },
    })

    await setOrders(me, table, { stopBeforeRoll: true, queue: [{ build: 39 }] })
    await untilTurnOf(table, 0)
    const notice = page
      .locator('.game-notices')
      .getByRole('status')
      .filter({ hasText: 'Nothing was built on' })
    await button(notice, 'Got it').click()
    await notice.waitFor({ state: 'detached' })
    expect((await table.read('myOrders { lapsed { text } }')).myOrders.lapsed).toEqual([])
  })
})

describe.skipIf(noBrowser)('a phone', () => {
  it('keeps Build on its spot once Sell is offered too, and marks the rent that is due', async () => {
    const { table, page } = await atTurnOf(0)
    const { board } = await table.read('board { rents }')
    const rent = async () =>
      Number((await dialog(page).locator('tr[aria-current=true] td').innerText()).replace(/\D/g, ''))
    const level = async () =>
      (await table.read('state { ... on ManagerState { deeds { cell level } } }')).state.deeds.find(
        ({ cell }) => cell === 1,
      ).level
    await page.locator('#cell-1').click()
    expect(await rent()).toBe(board[1].rents[0] * 2)
    const build = button(dialog(page), /^Build/)
    const spot = await build.boundingBox()
    await press(page, build)
    await button(dialog(page), /^Sell/).first().waitFor()
    expect(await rent()).toBe(board[1].rents[1])
    expect(await build.boundingBox()).toEqual(spot)
    expect(await level()).toBe(1)
  })

  it('keeps a deal open through a roll, and suggests no roll that would withdraw an offer', async () => {
    const { table, me, rival, page } = await atTurnOf(0)
    const offered = await me.play(table.id, (await table.due()).id, {
      kind: 'offer',
      offer: offerOf(1, 1, 10),
    })
    await showing(page, offered.game.seq)
    await myMove(page)
      .getByText(/withdraw/)
      .first()
      .waitFor()
    expect(await myMove(page).locator('.primary').count()).toBe(0)
    await press(page, button(myMove(page), /^Withdraw/))

    await page.locator('.player-strip').getByRole('button', { name: rival.user.name }).click()
    await button(dialog(page), /^Propose a deal/).click()
    await dialog(page).getByRole('group', { name: 'You get' }).getByRole('checkbox').first().check()
    await dialog(page).getByRole('group', { name: 'You give' }).getByLabel('Cash').fill('777')
    await button(dialog(page), 'Propose').click()
    await dialog(page).getByRole('listitem').getByText('List value 777').waitFor()
    await button(dialog(page), 'Close').click()
    await close(page)
    await press(page, button(myMove(page), /^Roll/))
    expect((await table.read('deals { nodes { status } }')).deals.nodes).toEqual([{ status: 'OPEN' }])
  })

  it('marks unread chat at the top, keeps a draft, and closes a dialog on Back', async () => {
    const { table, rival, page } = await atTurnOf(0)
    const address = page.url()
    await rival.mutate('sendMessage', { gameId: table.id, text: 'Your move!' }, 'number')
    const unread = page.locator('.game-header .unread')
    expect((await unread.boundingBox()).y).toBeLessThan(40)
    await unread.click()
    await dialog(page).getByText('Your move!').waitFor()
    await unread.waitFor({ state: 'detached' })
    await dialog(page).getByRole('textbox').fill('In a minute')
    await page.goBack()
    await page.locator('dialog').waitFor({ state: 'detached' })
    expect(page.url()).toBe(address)

    for (const name of ['Chat', 'Log', 'Chat']) await tab(page, name)
    expect(await page.getByRole('textbox', { name: 'Message' }).inputValue()).toBe('In a minute')
  })

  it('shows a paused clock as stopped, and an outage only while it lasts', async () => {
    const { table, page } = await atTurnOf(0)
    const clock = myMove(page).locator('.time-left')
    await clock.locator('time').waitFor()
    for (const player of table.players) await player.mutate('pauseGame', { gameId: table.id, days: 3 }, 'id')
    await clock.getByText('stopped').waitFor()

    await page.route('**/graphql', (route) => route.abort())
    await button(page, 'Play on').click()
    const notice = page.getByText('The server cannot be reached.')
    await notice.waitFor()
    await page.unroute('**/graphql')
    await notice.waitFor({ state: 'detached' })
  })

  it('answers a tap on the chart, with each sum beside its own name', async () => {
    const { table, page } = await atTurnOf(0, { circle: 'ROUND' })
    const { seq } = await table.playUntil(({ circle }) => circle > 3)
    await showing(page, seq)
    const { seats, netWorthHistory } = await table.read(
      'seats { name netWorth } netWorthHistory(first: 1) { nodes { netWorths } }',
    )
    const legend = async () => {
      const rows = seats.map(({ name }) =>
        page.locator('.worth-legend tr', { hasText: name }).locator('td').innerText(),
      )
      return (await Promise.all(rows)).map((text) => Number(text.replace(/\D/g, '')))
    }
    await tab(page, 'Chart')
    expect(await legend()).toEqual(seats.map(({ netWorth }) => netWorth))

    const chart = page.getByRole('slider', { name: 'Net worth by round' })
    const finger = { pointerType: 'touch', clientX: (await chart.boundingBox()).x + 60 }
    for (const type of ['pointerdown', 'pointerup', 'pointerout']) await chart.dispatchEvent(type, finger)
    await page.getByText('as round 1 began').waitFor()
    expect(await legend()).toEqual(netWorthHistory.nodes[0].netWorths)
  })
})

describe.skipIf(noBrowser)('a game against bots', async () => {
  const plain = await testServer()

  it('has forgiving terms, and a rematch that starts at once', async () => {
    const me = await plain.register()
    const page = await visit(plain.url, { as: me, viewport: PHONE })
    const current = () => page.url().split('/').at(-1)
    async function start(title: string, options: string) {
      await page.getByRole('radio', { name: title }).click()
      await button(page, 'Play against bots').click()
      await page.waitForURL('**/games/*')
      return me.game(current(), `clock { decisionSeconds } options { circles ${options} }`)
    }
    const clock = { decisionSeconds: 14 * DAY }

    expect(await start('Rat Race', '... on RatRaceOptions { victory }')).toEqual({
      clock,
      options: { circles: null, victory: 'FULL' },
    })
    const { figures, title } = await me.game(
      current(),
      'figures { key } title { presets { id figures { key } } }',
    )
    const keys = (list) => list.map(({ key }) => key).sort()
    expect(keys(figures)).toEqual(keys(title.presets.find(({ id }) => id === 'short').figures))
    await page.getByRole('link', { name: 'My games' }).click()
    expect(await start('Manager', '... on ManagerOptions { edition }')).toEqual({
      clock,
      options: { circles: 40, edition: 'ODESSA' },
    })

    const first = current()
    await me.resign(first)
    await plain.work()
    await button(page, 'Rematch').click()
    await page.waitForURL((url) => !url.pathname.endsWith(first))
    await page.locator('.stage').waitFor()
    expect((await me.game(current())).status).toBe('ACTIVE')
  })
})
