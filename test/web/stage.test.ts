import type { Page } from 'playwright-core'
import { describe, expect, it } from 'vitest'
import { noBrowser, overflow, PHONE, seriousFaults, visit } from '../support/browser.js'
import { setOrders, untilTurnOf } from '../support/by-post.js'
import { finished } from '../support/client.js'
import { answered, fromMenu, myMove, panel, press, showing } from '../support/game-page.js'
import { SEED, testServer } from '../support/server.js'

const server = await testServer({ newSeed: () => SEED })
const pageOf = ({ id }) => `${server.url}/games/${id}`
const stage = (page: Page) => page.locator('.stage')
const button = (page: Page, name: string) => stage(page).getByRole('button', { name, exact: true })

/** A game in which seat 0 is about to roll, has seen every move, and plays against a bot. */
async function againstBot(terms = {}) {
  const table = await server.table(2, { circle: 'ROUND', ...terms })
  const [me, rival] = table.players
  await setOrders(rival, table, { preset: 'AUTOPILOT' })
  await me.mutate('markSeen', { gameId: table.id, seq: (await table.read()).seq })
  return { table, me, rival }
}

/** Those of the parts that are not wholly in the window. */
async function outOfSight(page: Page, ...selectors: string[]) {
  const { width, height } = page.viewportSize()
  const boxes = await Promise.all(selectors.map((each) => page.locator(each).first().boundingBox()))
  return selectors.filter((_, place) => {
    const box = boxes[place]
    return box.x < 0 || box.y < 0 || box.x + box.width > width + 1 || box.y + box.height > height + 1
  })
}

describe.skipIf(noBrowser)('the stage', () => {
  it.each(['MANAGER', 'COSMOS', 'BUSINESS', 'BUSINESSMAN', 'EMPIRE', 'RAT_RACE'])(
    "has the board, the reader's cash and the main action of %s on the first screen",
    async (title) => {
      const { table, me } = await againstBot({ title })
      const page = await visit(pageOf(table), { as: me, viewport: PHONE })
      const main = '.stage-controls button'
      const parts = ['.game-board', '.player-strip .mine', main]
      for (const language of ['Русский', 'English']) {
        await page.locator('.game-header button').last().click()
        await page.getByRole('button', { name: language }).click()
        await page.keyboard.press('Escape')
        await page.locator('dialog').waitFor({ state: 'detached' })
        for (let moves = 0; moves < 2; moves++) {
          expect([await outOfSight(page, ...parts), await overflow(page)]).toEqual([[], 0])
          await press(page, page.locator(`${main}:enabled`).first())
        }
      }
      await page.setViewportSize({ width: 1280, height: 800 })
      await page.evaluate('scrollTo(0, 0)')
      expect(await outOfSight(page, ...parts)).toEqual([])
    },
  )

  it("keeps the reader's own move until it is read, then plays the next one out, or skips it", async () => {
    const { table, me, rival } = await againstBot()
    await table.playUntil(({ decisions: [{ kind }] }) => kind === 'purchase')
    const { seq, seats } = await table.read()
    await me.mutate('markSeen', { gameId: table.id, seq })
    const page = await visit(pageOf(table), { as: me, viewport: PHONE, speed: 'normal' })
    await myMove(page).waitFor()
    await page.clock.install()
    await myMove(page).getByRole('button', { name: /^Buy/ }).click()
    await stage(page).getByText(': Purchase').waitFor()
    const { moves } = await table.read(
      `moves(after: "${seq}") { nodes { seat events { ... on PaidEvent { amount } } } }`,
    )
    expect(moves.nodes.map(({ seat }) => seat)).toContain(1)
    const price = moves.nodes[0].events.find(({ amount }) => amount).amount
    const cash = page.locator('.player-strip .mine .figure')
    await cash.getByText((seats[0].cash - price).toLocaleString('en')).waitFor()
    expect(await stage(page).locator('.payment.mine').innerText()).toMatch(`−${price.toLocaleString('en')}`)

    await stage(page).getByRole('heading', { name: rival.user.name }).waitFor()
    await button(page, 'Skip').click()
    await showing(page, (await table.read()).seq)

    for (let held = false; !held;) {
      await page.locator('.stage-controls .actions button:not([aria-disabled=true])').first().click()
      await page.clock.runFor(500)
      const ready = myMove(page).or(button(page, 'Continue'))
      while (!(await ready.count())) await page.clock.runFor(1_000)
      held = (await button(page, 'Continue').count()) > 0
    }
    const read = await stage(page).innerText()
    await page.clock.runFor(30_000)
    expect(await stage(page).innerText()).toBe(read)
    expect(await seriousFaults(page)).toEqual([])
    await button(page, 'Continue').click()
    await stage(page).getByRole('heading', { name: rival.user.name }).waitFor()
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
    await Promise.all([answered(page, 'Resign'), page.getByRole('button', { name: 'Yes, resign' }).click()])
    await stage(page).getByText('You are out').waitFor()
    await stage(page).getByText(`${table.players[0].user.name} resigns`).waitFor()

    await untilTurnOf(table, (await table.due()).seat)
    const { seats } = await table.playUntil(finished, 'buy')
    const winner = seats.find(({ place }) => place === 1)
    await panel(page, 'Game over').getByText(winner.user.name).waitFor()
    await stage(page).getByText('Your place: 3 of 3').waitFor()
    const won = await visit(pageOf(table), { as: table.players[winner.index], viewport: PHONE })
    await won.getByText('You win!').waitFor()
    await won.getByText('The game has run its length, and the richest wins.').waitFor()
  })
})
