import { describe, expect, it } from 'vitest'
import { noBrowser, outOfSight, overflow, PHONE, seriousFaults, visit } from '../support/browser.js'
import { actingFor, oauthError, outsideApp, standing } from '../support/oauth.js'
import { startReceiver } from '../support/receiver.js'
import { rest } from '../support/rest.js'
import { testServer } from '../support/server.js'

const server = await testServer({ env: { MAKLER_RATE_LIMIT: 'off' } })
const owner = await server.register('<i>Olga</i>')
const NAME = '<img src=x> Pocket'

async function newApp() {
  const { url } = await startReceiver(
    (response) => void response.setHeader('content-type', 'text/html').end('<p>Back'),
  )
  const app = await outsideApp(owner, { name: NAME, redirectUris: [`${url}/back`] })
  const returned = async (page) => (await page.waitForURL(`${url}/back?**`), page.url())
  return { app, returned }
}

const press = (page, name: string) => page.getByRole('button', { name, exact: true }).click()

describe.skipIf(noBrowser)('apps in a browser', () => {
  it('a newcomer registers on the consent page, allows an app, and later disconnects it', async () => {
    const { app, returned } = await newApp()
    const { url, finish } = await app.begin()
    const { headers } = await fetch(url)
    expect(headers.get('content-security-policy')).toContain("frame-ancestors 'none'")

    const page = await visit(url, { viewport: PHONE })
    await page.getByLabel('Your name').fill('Newcomer')
    await press(page, 'Create an account')
    await page.getByText('You are signed in as').waitFor()
    const text = await page.locator('main').innerText()
    for (const words of [
      NAME,
      '<i>Olga</i>',
      'private ones too',
      'Play as you',
      'block or report',
      '127.0.0.1',
    ])
      expect(text).toContain(words)
    expect([await seriousFaults(page), await overflow(page)]).toEqual([[], 0])
    expect(await outOfSight(page, 'button:text-is("Allow")', 'button:text-is("Refuse")')).toEqual([])
    await press(page, 'Allow')
    const tokens = await finish(await returned(page))
    const acting = actingFor(server.nobody, tokens)
    expect(await acting.ask('{ me { name } }')).toEqual({ name: 'Newcomer' })

    // The app's own page, on another origin, can read the server's replies.
    const body = `grant_type=refresh_token&client_id=${app.clientId}&refresh_token=${tokens.refresh_token}`
    const refresh = ([url, body]) =>
      fetch(url, { method: 'POST', body: new URLSearchParams(body) }).then((reply) => reply.json())
    expect(await page.evaluate(refresh, [`${server.url}/oauth/token`, body])).toMatchObject({
      scope: 'READ PLAY',
    })

    await page.goto(`${server.url}/settings/access`)
    await page.getByRole('region', { name: 'Connected apps' }).getByText('Play as you').waitFor()
    await press(page, 'Disconnect')
    await press(page.getByRole('dialog'), 'Disconnect')
    await page.getByText('No app has access').waitFor()
    expect(await standing(acting)).toBe('UNKNOWN_TOKEN')
  })

  it('a player signs in on the way, in Russian, and refuses', async () => {
    const { app, returned } = await newApp()
    const user = await server.register('Вера')
    await rest(user, 'PUT /v1/me/password', { newPassword: 'correct horse' })
    const { url, finish } = await app.begin({ scope: 'READ' })
    const page = await visit(url, { viewport: PHONE, locale: 'ru' })
    await page.getByRole('main').getByRole('link', { name: 'Войти' }).click()
    await page.getByLabel('Пароль', { exact: true }).fill('correct horse')
    await page.getByLabel('Ваше имя').fill('Вера')
    await press(page, 'Войти')
    await page.getByText('Вы вошли как').waitFor()
    expect(await page.locator('main li').allInnerTexts()).toEqual([
      expect.stringContaining('Видеть ваш профиль'),
    ])
    expect(await outOfSight(page, 'text=Разрешить', 'text=Отказать')).toEqual([])
    await press(page, 'Отказать')
    expect(await oauthError(finish(await returned(page)))).toBe('access_denied')
    expect(await rest(user, 'GET /v1/me/connected-apps')).toEqual([])

    await page.goto((await app.begin({ redirect_uri: `${server.url}/elsewhere` })).url)
    await page.getByRole('alert').getByText('не зарегистрирован').waitFor()
    expect(await page.locator('main').locator('a, button').count()).toBe(0)
  })

  it('a developer registers, changes and deletes an app, and makes a token that expires', async () => {
    const user = await server.register()
    const page = await visit(`${server.url}/settings/access`, { as: user, viewport: PHONE })
    await page.getByText('A new app').click()
    await page.getByLabel('Name of the app').fill('Mine')
    await page.getByLabel('Redirect addresses').fill('http://mine.example/')
    await press(page, 'Register the app')
    await page.getByText('"redirect addresses" must begin with https://').waitFor()
    await page.getByLabel('Redirect addresses').fill(' https://mine.example/a, \n\nhttp://127.0.0.1/b\n')
    await press(page, 'Register the app')
    const clientId = await page.getByLabel('client_id').inputValue()
    await press(page, 'Change')
    await page.getByRole('dialog').getByLabel('Name of the app').fill('Ours')
    await press(page.getByRole('dialog'), 'Change')
    await page.getByRole('dialog').waitFor({ state: 'detached' })
    const redirectUris = ['https://mine.example/a', 'http://127.0.0.1/b']
    expect(await rest(user, 'GET /v1/apps')).toMatchObject([{ clientId, name: 'Ours', redirectUris }])

    await page.getByText('Its webhook').click()
    await page.getByText('A new webhook').click()
    await page.getByLabel('URL to post to').fill('https://mine.example/hook')
    await press(page, 'Add the webhook')
    await page.getByLabel('Its secret, shown only once').waitFor()
    expect(await rest(user, 'GET /v1/webhooks')).toMatchObject([{ clientId }])

    await page.getByText('A token for a program').click()
    await page.getByLabel('Name of the token').fill('For a while')
    await page.getByLabel('It works').selectOption('For a week')
    await press(page, 'Make a token')
    await page.getByText('works until').waitFor()
    const { createdAt, expiresAt } = (await rest(user, 'GET /v1/me/tokens')).find(({ current }) => !current)
    expect(Date.parse(expiresAt) - Date.parse(createdAt)).toBe(7 * 86_400_000)
    expect([await seriousFaults(page), await overflow(page)]).toEqual([[], 0])

    await press(page, 'Delete the app')
    await press(page.getByRole('dialog'), 'Delete the app')
    await page.getByText('For developers').waitFor()
  })
})
