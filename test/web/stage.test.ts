import type { Locator, Page } from 'playwright-core'
import { describe, expect, it } from 'vitest'
import { noBrowser, PHONE, seriousFaults, visit } from '../support/browser.js'
import { setOrders } from '../support/by-post.js'
import { finished } from '../support/client.js'
import { answered, fromMenu, myMove, panel, showing } from '../support/game-page.js'
import { SEED, testServer } from '../support/server.js'

const server = await testServer({ newSeed: () => SEED })
const pageOf = ({ id }) => `${server.url}/games/${id}`
const stage = (page: Page) => page.locator('.stage')
const button = (page: Page, name: string) => stage(page).getByRole('button', { name, exact: true })

/** A step of the playback may be on show for under a second, so the page's time must wait for the test. */
async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate<number>('Date.now()')) + 60_000)
}

async function runUntilShown(page: Page, part: Locator) {
  while (!(await part.isVisible())) await page.clock.runFor(100)
}

/** A game in which seat 0 is about to roll, has seen every move, and plays against a bot. */
async function againstBot(terms = {}) {
  const table = await server.table(2, { circle: 'ROUND', ...terms })
  const [me, rival] = table.players
  await setOrders(rival, table, { preset: 'AUTOPILOT' })
  await me.mutate('markSeen', { gameId: table.id, seq: (await table.read()).seq })
  return { table, me, rival }
}

describe.skipIf(noBrowser)('the stage', () => {
  it("keeps the reader's own move until it is read, then plays the next one out, or skips it", async () => {
    const { table, me, rival } = await againstBot()
    await table.playUntil(({ decisions: [{ kind }] }) => kind === 'purchase')
    const { seq, seats } = await table.read()
    await me.mutate('markSeen', { gameId: table.id, seq })
    const page = await visit(pageOf(table), { as: me, viewport: PHONE, speed: 'normal' })
    await myMove(page).waitFor()
    await page.clock.install()
    await stopClock(page)
    await myMove(page).getByRole('button', { name: /^Buy/ }).click()
    await runUntilShown(page, stage(page).getByText(': Purchase'))
    const { moves } = await table.read(
      `moves(after: "${seq}") { nodes { seat events { ... on PaidEvent { amount } } } }`,
    )
    expect(moves.nodes.map(({ seat }) => seat)).toContain(1)
    const price = moves.nodes[0].events.find(({ amount }) => amount).amount
    const cash = page.locator('.player-strip .mine .figure')
    await runUntilShown(page, cash.getByText((seats[0].cash - price).toLocaleString('en')))
    expect(await stage(page).locator('.payment.mine').innerText()).toMatch(`−${price.toLocaleString('en')}`)

    const rivalsTurn = stage(page).getByRole('heading', { name: rival.user.name })
    await runUntilShown(page, rivalsTurn)
    await button(page, 'Skip').click()
    await showing(page, (await table.read()).seq)
    await page.clock.resume()

    for (let held = false; !held;) {
      const action = page.locator('.stage-controls .actions button:not([aria-disabled=true])').first()
      await Promise.all([answered(page, 'mutation Play'), action.click()])
      const latest = (await table.read()).seq
      const ready = page.getByText(`Move ${latest} / ${latest}`).or(button(page, 'Continue'))
      while (!(await ready.count())) await page.clock.runFor(1_000)
      held = (await button(page, 'Continue').count()) > 0
    }
    const read = await stage(page).innerText()
    await page.clock.runFor(30_000)
    expect(await stage(page).innerText()).toBe(read)
    expect(await seriousFaults(page)).toEqual([])
    await stopClock(page)
    await button(page, 'Continue').click()
    await runUntilShown(page, rivalsTurn)
  })

  it('replays what was missed, marks the moves of orders, and makes no move', async () => {
    const { table, me } = await againstBot()
    await setOrders(me, table, { preset: 'LIMITS', maxTurns: 2 })
    const { seq } = await table.read()
    const page = await visit(pageOf(table), { as: me, viewport: PHONE })
    await page.getByRole('button', { name: 'Replay what I missed' }).click()
    await panel(page, 'Replay').getByText('by orders').waitFor()
    await button(page, 'Skip').click()
    await showing(page, seq)
    await myMove(page).waitFor()
    expect((await table.read()).seq).toBe(seq)
  })

  it('tells a winner, a loser and a player who is out how it ended', async () => {
    const table = await server.table(3, { circles: 1, circle: 'ROUND' })
    const page = await visit(pageOf(table), { as: table.players[0], viewport: PHONE })
    await fromMenu(page, 'Resign')
    // The menu opens from a dark band, and axe does not report text that has exactly its background's colour.
    const ink = (selector: string) => page.$eval(selector, (element) => getComputedStyle(element).color)
    expect(await ink('dialog dialog')).toBe(await ink('body'))
    await Promise.all([answered(page, 'Resign'), page.getByRole('button', { name: 'Yes, resign' }).click()])
    await stage(page).getByText('You are out').waitFor()
    await stage(page).getByText(`${table.players[0].user.name} resigns`).waitFor()
    await showing(page, (await table.step()).game.seq)
    await stage(page).getByText('You are out').waitFor()

    const { seats } = await table.playUntil(finished, 'buy')
    const winner = seats.find(({ place }) => place === 1)
    await panel(page, 'Game over').getByText(winner.user.name).waitFor()
    await stage(page).getByText('Your place: 3 of 3').waitFor()
    const won = await visit(pageOf(table), { as: table.players[winner.index], viewport: PHONE })
    await won.getByText('You win!').waitFor()
    await won.getByText('The game has run its length, and the richest wins.').waitFor()
  })
})
