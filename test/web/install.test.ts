import type { Page } from 'playwright-core'
import { afterAll, describe, expect, it } from 'vitest'
import { httpTransport } from '../../src/features/notifications/transport.js'
import { noBrowser, overflow, PHONE, seriousFaults, visit } from '../support/browser.js'
import { startPushService } from '../support/push-service.js'
import { testServer } from '../support/server.js'

const service = await startPushService()
afterAll(service.close)
const server = await testServer({ env: { MAKLER_WEBHOOK_ALLOW: '127.0.0.1' }, transport: httpTransport })

/** A headless browser has no push service and nobody to ask for permission, so the local service stands in. */
function withPush(devices: unknown[]) {
  return async (page: Page) => {
    await page.exposeFunction('subscribeLocally', (key: string) => {
      const device = service.subscribe(key)
      devices.push(device)
      const { endpoint, ...keys } = device.input
      return { endpoint, keys }
    })
    await page.addInitScript(`
      Object.defineProperty(Notification, 'permission', { value: 'default' })
      Notification.requestPermission = async () => 'granted'
      PushManager.prototype.getSubscription = async () => (sessionStorage.subscribed ? { unsubscribe() {} } : null)
      PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        const json = await subscribeLocally(applicationServerKey)
        sessionStorage.subscribed = true
        return { toJSON: () => json }
      }`)
  }
}

async function workerOf(page: Page) {
  await page.evaluate('navigator.serviceWorker.ready.then(() => {})')
  return page.context().serviceWorkers()[0] ?? page.context().waitForEvent('serviceworker')
}

describe.skipIf(noBrowser)('the games that wait', () => {
  it('are counted on the tab, and one button on a phone goes round them', async () => {
    const players = await server.people(2)
    const tables = [await server.table(players), await server.table(players), await server.table(players)]
    const { player } = await tables[0].due()
    const page = await visit(`${server.url}/games/${tables[0].id}`, { as: player, viewport: PHONE })
    const icon = () => page.locator('link[rel=icon]').getAttribute('href')
    await expect.poll(() => page.title(), { timeout: 30_000 }).toMatch(/^\(3\) Your move/)
    expect(await icon()).toMatch(/\/3-.*\.svg$/)

    const seen = new Set([page.url()])
    while (seen.size < 3) {
      await page.locator('.game-header').getByRole('link', { name: 'Next game: 2 waiting for you' }).click()
      expect(seen).not.toContain(page.url())
      seen.add(page.url())
    }
    await page.locator('.game-header .next-game').waitFor()
    expect(await overflow(page)).toBe(0)

    for (const { id } of tables) await player.resign(id)
    await expect.poll(() => page.title(), { timeout: 30_000 }).toBe('Manager · Makler')
    expect(await icon()).toMatch(/\/icon-.*\.svg$/)
    expect(await page.locator('.next-game').count()).toBe(0)
  })
})

describe.skipIf(noBrowser)('push', () => {
  it('is offered while a player waits, moves nothing, and leads from a notification to the game', async () => {
    const table = await server.table(2)
    const { player: first, seat } = await table.due()
    const devices = []
    const as = table.players.find((each) => each !== first)
    const page = await visit(`${server.url}/games/${table.id}`, {
      as,
      viewport: PHONE,
      prepare: withPush(devices),
    })
    const offer = page.locator('.push-offer')
    await offer.waitFor()
    const board = await page.locator('.game-board').boundingBox()
    expect(board.y + board.height).toBeLessThanOrEqual((await offer.boundingBox()).y)
    await offer.getByRole('button', { name: 'Yes' }).click()
    await offer.waitFor({ state: 'detached' })
    expect(await page.locator('.game-board').boundingBox()).toEqual(board)

    await table.playUntil(({ decisions }) => decisions[0].seat !== seat)
    await server.work()
    const message = devices[0].received.find(({ title }) => title.startsWith('Your turn'))

    // Nor has a headless browser anywhere to show a notification, or anybody to tap it.
    // Its headless shell also crashes if a worker sets the app's badge.
    const worker = await workerOf(page)
    const outcome = await worker.evaluate(`new Promise((resolve) => {
      registration.showNotification = async (title, { data }) => {
        const badge = new Promise((set) => (navigator.setAppBadge = async (count) => set(count)))
        clients.matchAll = async () => []
        clients.openWindow = async (path) => resolve({ title, path, badge: await badge })
        dispatchEvent(Object.assign(new ExtendableEvent('notificationclick'), { notification: { data, close() {} } }))
      }
      dispatchEvent(new PushEvent('push', { data: ${JSON.stringify(JSON.stringify(message))} }))
    })`)
    expect(outcome).toEqual({ title: message.title, path: `/games/${table.id}`, badge: 1 })
  })

  it('is offered only once, and can be switched on and off in the settings', async () => {
    const table = await server.table(2)
    const { player: first } = await table.due()
    const as = table.players.find((each) => each !== first)
    await server.work()
    const devices = []
    const page = await visit(`${server.url}/games/${table.id}`, {
      as,
      viewport: PHONE,
      prepare: withPush(devices),
    })
    await page.locator('.push-offer').getByRole('button', { name: 'No' }).click()
    await page.getByRole('link', { name: 'My games' }).click()
    await page.goBack()
    await page.locator('.game-board').waitFor()
    expect(await page.locator('.push-offer').count()).toBe(0)

    await page.goto(`${server.url}/settings/notifications`)
    const switchOn = page.getByRole('button', { name: 'Notify me on this device' })
    await switchOn.click()
    await switchOn.waitFor({ state: 'detached' })
    await server.work()
    expect(devices[0].received).toMatchObject([{ title: 'Makler can reach you here' }])
    expect([await overflow(page), await seriousFaults(page)]).toEqual([0, []])
    await page
      .getByRole('group', { name: /Chrome/ })
      .getByRole('button', { name: 'Switch off' })
      .click()
    await switchOn.waitFor()
    expect(await as.ask('{ webPush { devices { id } } }')).toEqual({ devices: [] })
  })
})

describe.skipIf(noBrowser)('the service worker', () => {
  it('caches nothing, and stands in for the page only while the server is out of reach', async () => {
    const page = await visit(`${server.url}/sign-in`)
    await workerOf(page)
    await page.context().setOffline(true)
    await page.reload()
    await page.getByText('The server cannot be reached').waitFor()
    await page.context().setOffline(false)
    await page.reload()
    await page.getByRole('heading', { name: 'Sign in', level: 1 }).waitFor()
    expect(await page.evaluate('caches.keys()')).toEqual([])
  })
})
