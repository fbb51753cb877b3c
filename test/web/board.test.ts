import type { Page } from 'playwright-core'
import { describe, expect, it } from 'vitest'
import { moved } from '../../src/rules/mechanics/track.js'
import { titles } from '../../src/rules/titles/index.js'
import { noBrowser, overflow, PHONE, seriousFaults, visit } from '../support/browser.js'
import { answered, myMove, press } from '../support/game-page.js'
import { testServer } from '../support/server.js'

const NULL_TRANSITION = 39
const PATIENTLY = { timeout: 20_000 }

/** Here every ship of Empire starts one roll away from subspace. */
const server = await testServer({
  titles: titles.map((title) => ({
    ...title,
    setUp(context) {
      title.setUp(context)
      if (title.id !== 'empire') return
      for (const { seat, position } of context.state.players) {
        context.emit(moved, { seat, from: position, to: NULL_TRANSITION })
      }
    },
  })),
})

/** A seeded game on the phone of the player who is to roll. */
async function atFirstRoll(title: string, options = {}) {
  const table = await server.table(2, { title })
  await table.playUntil(({ decisions }) => decisions[0].kind === 'turn')
  const { player, seat } = await table.due()
  const page = await visit(`${server.url}/games/${table.id}`, { as: player, viewport: PHONE, ...options })
  await myMove(page).waitFor()
  const position = async () => (await table.read('seats { position }')).seats[seat].position
  return { table, page, position }
}

const cellsThat = (page: Page, name: RegExp) =>
  page.getByRole('group', { name: 'The board' }).getByRole('button', { name })
const widthOf = async (page: Page, selector: string) => (await page.locator(selector).boundingBox()).width

/** Whether nothing covers the middle of this element. Tokens take no taps, so for them any part of the board will do. */
function isInView(page: Page, selector: string, within = selector) {
  return page.locator(selector).evaluate((element, wanted) => {
    const { x, y, width, height } = element.getBoundingClientRect()
    return Boolean(document.elementFromPoint(x + width / 2, y + height / 2)?.closest(wanted))
  }, within)
}

/** Records what is too brief to wait for: the hops of each walk, and whether a walk or a changed deed was shown. */
const watching = (page: Page) =>
  page.addInitScript(`
    window.hops = []
    window.seen = {}
    new MutationObserver(() => {
      for (const name of ['walking', 'flourish']) seen[name] ||= !!document.querySelector('.' + name)
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['class'] })
    const { animate } = Element.prototype
    Element.prototype.animate = function (frames, ms) {
      if (this.matches('.pawn')) hops.push((frames.length - 1) / 2)
      return animate.call(this, frames, ms)
    }`)

describe.skipIf(noBrowser)('the board', () => {
  it('lights the cells within a roll, walks to one of them, and marks its purchase', async () => {
    const { page, position } = await atFirstRoll('MANAGER', { speed: 'fast', prepare: watching })
    await page.emulateMedia({ reducedMotion: 'no-preference' })
    const ids = await cellsThat(page, /reached by a roll/).evaluateAll((cells) => cells.map(({ id }) => id))
    expect(ids).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((cell) => `cell-${cell}`))
    expect(await isInView(page, '.board-zoom')).toBe(true)

    await myMove(page).getByRole('button', { name: 'Roll' }).click()
    const buy = myMove(page).getByRole('button', { name: /^Buy/ })
    await buy.waitFor()
    expect(await page.evaluate('hops')).toEqual([await position()])
    expect(await page.evaluate('seen.flourish')).toBe(false)
    await buy.click()
    await expect.poll(() => page.evaluate('seen.flourish'), PATIENTLY).toBe(true)
  })

  it('moves a token at once for a reader who wants less motion', async () => {
    const { page } = await atFirstRoll('MANAGER', { speed: 'fast', prepare: watching })
    await myMove(page).getByRole('button', { name: 'Roll' }).click()
    await expect.poll(() => page.evaluate('seen.walking'), PATIENTLY).toBe(true)
    expect(await page.evaluate('hops')).toEqual([])
  })

  it("lights Empire's exits from subspace, and takes the choice by keyboard", async () => {
    const { table, page, position } = await atFirstRoll('EMPIRE')
    await page.getByRole('button', { name: 'No more hints' }).click()
    await press(page)
    const exits = (await table.due()).actions.map(({ target }) => target)
    const lit = cellsThat(page, /can be chosen/)
    expect(await lit.count()).toBe(exits.length)
    expect(await isInView(page, '.board-zoom')).toBe(true)
    expect(await seriousFaults(page)).toEqual([])

    const id = await lit.last().getAttribute('id')
    await lit.last().press('Enter')
    const exit = page.getByRole('dialog').getByRole('button', { name: /^Come out on/ })
    await Promise.all([answered(page, 'mutation Play'), exit.press('Enter')])
    expect(`cell-${await position()}`).toBe(id)
  })

  it("follows one's token in Rat Race, and zooms by the button or a pinch", async () => {
    const { table, page, position } = await atFirstRoll('RAT_RACE')
    const frame = await widthOf(page, '.board-frame')
    expect(await widthOf(page, '.board-drawing')).toBeGreaterThan(2 * frame)
    expect(await isInView(page, '.pawn.own', '.board-frame')).toBe(true)
    while ((await position()) < 20) await table.step('roll')
    await page
      .locator(`#cell-${await position()}`)
      .getByText(/here:/)
      .waitFor({ state: 'attached' })
    await expect.poll(() => isInView(page, '.pawn.own', '.board-frame'), PATIENTLY).toBe(true)

    await page.getByRole('button', { name: 'Whole board' }).click()
    expect(await widthOf(page, '.board-drawing')).toBe(frame)

    const touch = await page.context().newCDPSession(page)
    const fingers = (type, span: number) => {
      const touchPoints = span ? [-1, 1].map((side) => ({ x: 190 + side * span, y: 270 })) : []
      return touch.send('Input.dispatchTouchEvent', { type, touchPoints })
    }
    await fingers('touchStart', 40)
    await fingers('touchMove', 80)
    await fingers('touchEnd', 0)
    await expect.poll(() => widthOf(page, '.board-drawing'), PATIENTLY).toBeCloseTo(2 * frame, 0)
    expect(await overflow(page)).toBe(0)
  })
})
