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

  it('sends assets compressed and for keeps, and has no others', async () => {
    const [script] = /\/assets\/[^"]+\.js/.exec(await (await server.nobody.get('/')).text())
    const { headers } = await server.nobody.get(script)
    expect(headers.get('content-encoding')).toBe('gzip')
    expect(headers.get('cache-control')).toContain('immutable')
    expect(await (await server.nobody.get('/assets/none.js')).json()).toMatchObject({ code: 'NOT_FOUND' })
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
