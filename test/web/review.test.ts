import { describe, expect, it } from 'vitest'
import { reviewsJob } from '../../src/features/review/job.js'
import { noBrowser, overflow, PHONE, seriousFaults, visit } from '../support/browser.js'
import { setOrders } from '../support/by-post.js'
import { myMove, panel } from '../support/game-page.js'
import { SEED, testServer } from '../support/server.js'

const server = await testServer({ newSeed: () => SEED })

describe.skipIf(noBrowser)('the review', () => {
  it('follows a game against experts, and leads to a turning point on the board', async () => {
    const me = await server.register('Вера')
    const page = await visit(server.url, { as: me, viewport: PHONE })
    await page.getByRole('checkbox', { name: 'Expert bots' }).check()
    await page.getByRole('button', { name: 'Play against bots' }).click()
    await myMove(page).waitFor()
    const game = { id: page.url().split('/').at(-1) }
    expect((await me.game(game.id, 'botLevel')).botLevel).toBe('EXPERT')
    const review = panel(page, 'Review')
    expect(await review.count()).toBe(0)

    const address = page.url()
    await page.goto('about:blank')
    await setOrders(me, game, { preset: 'AUTOPILOT' })
    await server.work()
    await page.goto(address)
    await review.getByText('The review is being made').waitFor()
    await reviewsJob.run(server as never, new AbortController().signal)
    await review.getByRole('slider', { name: 'Chance of winning by round' }).waitFor()
    expect(await overflow(page)).toBe(0)
    expect(await seriousFaults(page)).toEqual([])

    const [{ seq, text }] = (await me.game(game.id, 'review { turningPoints { seq text } }')).review
      .turningPoints
    const recap = page.getByRole('region', { name: 'While you were away' })
    await recap.waitFor()
    await review.locator('li', { hasText: text }).getByRole('button', { name: 'Show on the board' }).click()
    await panel(page, `Move ${seq}`).waitFor()
    expect(await recap.count()).toBe(0)
    await page.getByRole('button', { name: 'Back to the present' }).click()
    await recap.waitFor()
  })
})
