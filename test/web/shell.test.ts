import { describe, expect, it } from 'vitest'
import { noBrowser, overflow, PHONE, seriousFaults, visit } from '../support/browser.js'
import { testServer } from '../support/server.js'

const server = await testServer()

describe('the server', () => {
  it.each(['/', '/new', '/games/1', '/join/code', '/take-seat', '/sign-in', '/settings', '/admin'])(
    'answers %s with the client, under a strict policy',
    async (path) => {
      const { status, headers } = await server.nobody.get(path)
      expect([status, headers.get('cache-control')]).toEqual([200, 'no-cache'])
      expect(headers.get('content-type')).toContain('text/html')
      expect(headers.get('content-security-policy')).toContain("default-src 'none'; script-src 'self';")
    },
  )

  it('answers a browser’s unknown address with a page, and anything of the API with JSON', async () => {
    const answer = async (path: string, accept = 'text/html,*/*;q=0.8') => {
      const { status, headers } = await server.nobody.at(server.url, { accept }).get(path)
      return `${status} ${/html|json/.exec(headers.get('content-type'))}`
    }
    for (const path of ['/nothing', '/games/1/2', '/join/%zz', `/join/${'a'.repeat(200)}`])
      expect(await answer(path), path).toBe('404 html')
    expect(await answer('/join/code/')).toBe('200 html')
    for (const path of ['/v1/nothing', '/v1', '/assets/none.js'])
      expect(await answer(path), path).toBe('404 json')
    expect(await answer('/nothing', '*/*')).toBe('404 json')
  })

  it('sends assets compressed and for keeps, and has no others', async () => {
    const [script] = /\/assets\/[^"]+\.js/.exec(await (await server.nobody.get('/')).text())
    const { headers } = await server.nobody.get(script)
    expect(headers.get('content-encoding')).toBe('gzip')
    expect(headers.get('cache-control')).toContain('immutable')
    expect(await (await server.nobody.get('/assets/none.js')).json()).toMatchObject({ code: 'NOT_FOUND' })
  })
})

describe('what makes the client installable', () => {
  it('has a manifest whose icons are of the sizes that it states', async () => {
    const [, path] = /rel="manifest" href="([^"]+)"/.exec(await (await server.nobody.get('/')).text())
    const { display, start_url, icons } = await (await server.nobody.get(path)).json()
    expect([display, start_url]).toEqual(['standalone', '/'])
    expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']))
    for (const { src, sizes } of icons) {
      const png = Buffer.from(await (await server.nobody.get(src)).arrayBuffer())
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes)
    }
  })

  it.each(['/', '/service-worker.js', '/manifest.webmanifest'])('sends %s afresh each time', async (path) => {
    const { status, headers } = await server.nobody.get(path)
    const caching = ['cache-control', 'etag', 'last-modified'].map((name) => headers.get(name))
    expect([status, ...caching]).toEqual([200, 'no-cache', null, null])
    expect(headers.get('content-security-policy')).toContain("require-trusted-types-for 'script'")
  })
})

describe.skipIf(noBrowser)('a new release', () => {
  /** From now on the server seems to have a page that names another script. */
  const release = (page) =>
    page.route(`${server.url}/`, (route) => route.fulfill({ body: '/assets/new.js' }), { times: 1 })

  it('is taken at the next change of page, once the tab has come back into sight', async () => {
    const page = await visit(`${server.url}/sign-in`)
    await page.getByRole('heading', { name: 'Sign in', level: 1 }).waitFor()
    await release(page)
    const checked = page.waitForEvent('requestfinished', (request) => request.url() === `${server.url}/`)
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await checked
    await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name: 'New game' }).click()])
    expect(page.url()).toBe(`${server.url}/new`)
  })

  it('is taken at once if a page’s script has gone, and any other failure to load is explained', async () => {
    const page = await visit(`${server.url}/sign-in`)
    await page.getByRole('heading', { name: 'Sign in', level: 1 }).waitFor()
    await page.route('**/NewGamePage-*.js', (route) => route.fulfill({ status: 404 }), { times: 2 })
    await release(page)
    await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name: 'New game' }).click()])
    await page.getByRole('alert').getByRole('button', { name: 'Try again' }).click()
    await page.getByRole('heading', { name: 'New game', level: 1 }).waitFor()
  })
})

describe.skipIf(noBrowser)('a first visit', () => {
  it('is in the language of the browser until another is chosen', async () => {
    const page = await visit(server.url, { locale: 'ru-RU', viewport: PHONE })
    await page.getByRole('radio', { name: 'Менеджер' }).waitFor()
    expect(await overflow(page)).toBe(0)
    expect(await seriousFaults(page)).toEqual([])
    await page.getByRole('button', { name: 'English' }).click()
    await page.reload()
    await page.getByRole('radio', { name: 'Manager' }).waitFor()
    expect(await page.locator('html').getAttribute('lang')).toBe('en')
  })
})
