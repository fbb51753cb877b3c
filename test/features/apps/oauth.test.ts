import { readFileSync } from 'node:fs'
import { Webhook } from 'standardwebhooks'
import { beforeAll, describe, expect, it } from 'vitest'
import { expiredTokens } from '../../../src/features/accounts/expired-tokens.js'
import { expiredGrants } from '../../../src/features/apps/expired-grants.js'
import { features } from '../../../src/features/index.js'
import { channelDisabled } from '../../../src/features/notifications/notices.js'
import { DAY, HOUR } from '../../../src/infra/clock.js'
import { insertOutboxEvent } from '../../../src/infra/database/outbox.js'
import { operationsOf } from '../../../src/operations/feature.js'
import { scrubber } from '../../../src/server/log/scrub.js'
import { readSettings } from '../../../src/server/settings.js'
import { backUp, connect as connectTo, restore } from '../../backup/support.js'
import { wholeFeed } from '../../support/feed.js'
import { connect } from '../../support/live.js'
import { actingFor, BACK, oauthError, outsideApp, standing } from '../../support/oauth.js'
import { expectDocumented, rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'
import { describeWithServices, freshDatabase } from '../../support/services.js'

const ADMIN_TOKEN = 'the-operator-token-of-this-test-file'
const server = await testServer({ env: { MAKLER_RATE_LIMIT: 'off', MAKLER_ADMIN_TOKEN: ADMIN_TOKEN } })
const operator = server.nobody.at(server.url, { authorization: `Bearer ${ADMIN_TOKEN}` })
const running = new AbortController().signal

async function scene(at = server, terms = {}) {
  const [owner, user] = await at.people(2)
  return { owner, user, app: await outsideApp(owner, terms) }
}

const reasonOf = (request: Promise<unknown>) =>
  request.then(
    () => 'accepted',
    ({ reason }) => reason,
  )
const connectedApps = (user) => rest(user, 'GET /v1/me/connected-apps')
const open = (url: string) => fetch(url, { redirect: 'manual' })
const post = (path: string, body, headers = {}) => fetch(server.url + path, { method: 'POST', body, headers })

describe('registering an app', () => {
  it('takes HTTPS, loopback and own schemes, and says what is wrong with any other address', async () => {
    const owner = await server.register()
    const register = (...redirectUris) => rest(owner, 'POST /v1/apps', { name: ' My  app ', redirectUris })
    const good = [
      'https://a.example/x?y=@',
      'http://127.0.0.1/x',
      'http://[::1]:81',
      'http://localhost:3000/',
      'org.example.app:/x',
    ]
    expect((await register(...good, ` ${good[0]}\n`)).app).toMatchObject({
      name: 'My app',
      redirectUris: good,
    })
    for (const uri of [
      'http://a.example/',
      'http://localhost.a.example/',
      'javascript:alert(1)',
      'data:text/html,x',
      'file:///x',
      '/back',
      'a.example:81/x',
      'https://',
      'https:a.example',
    ])
      expect(await reasonOf(register(uri)), uri).toBe('NOT_A_REDIRECT_URI')
    for (const uri of [
      'https://*.a.example/',
      'https://a.example/#x',
      'https://me@a.example/',
      'http://localhost:1@a.example/',
      'https://a.example\\b',
    ])
      expect(await reasonOf(register(uri)), uri).toBe('REDIRECT_URI_NOT_EXACT')
    expect(await reasonOf(register())).toBe('EMPTY')
  })

  it('lets its owner change it, which voids codes for a removed address, and delete it, which ends its tokens', async () => {
    const { owner, user, app } = await scene()
    const [tokens, pending] = [await app.connect(user), await app.consent(user)]
    await rest(owner, `PATCH /v1/apps/${app.clientId}`, { redirectUris: ['https://new.example/'] })
    expect(await rest(owner, 'GET /v1/apps')).toMatchObject([
      { name: 'Pocket', redirectUris: ['https://new.example/'] },
    ])
    expect([await oauthError(pending()), await standing(actingFor(user, tokens))]).toEqual([
      'invalid_grant',
      'works',
    ])

    await rest(owner, `DELETE /v1/apps/${app.clientId}`)
    expect(await standing(actingFor(user, tokens))).toBe('UNKNOWN_TOKEN')
    expect([await oauthError(app.refresh(tokens)), await connectedApps(user)]).toEqual(['invalid_client', []])
  })
})

describe('an authorization request', () => {
  it('is never sent on to an address that is not registered, letter for letter', async () => {
    const { user, app } = await scene(server, {
      redirectUris: [BACK, 'http://127.0.0.1:7/a', 'http://127.0.0.1/any'],
    })
    const others = [
      `${BACK}&x`,
      'https://app.example/back',
      BACK.replace('app', 'APP'),
      'http://127.0.0.1:8/a',
      'http://127.0.0.1:99999/any',
      null,
    ]
    for (const redirect_uri of others) {
      const response = await open((await app.begin({ redirect_uri })).url)
      expect([response.status, response.headers.get('location')]).toEqual([400, null])
      expect(await reasonOf(app.consent(user, { redirect_uri }))).toBe('REDIRECT_URI_NOT_REGISTERED')
    }
    expect(await reasonOf(app.consent(user, { client_id: 'nobody' }))).toBe('UNKNOWN_APP')
    expect((await app.connect(user, { redirect_uri: 'http://127.0.0.1:5123/any' })).scope).toBe('READ PLAY')
  })

  it.each([
    [{ code_challenge: null, code_challenge_method: null }, 'invalid_request'],
    [{ code_challenge_method: 'plain' }, 'invalid_request'],
    [{ code_challenge_method: null }, 'invalid_request'],
    [{ code_challenge: 'short' }, 'invalid_request'],
    [{ response_type: 'token' }, 'unsupported_response_type'],
    [{ scope: 'READ ACCOUNT' }, 'invalid_scope'],
    [{ scope: 'admin' }, 'invalid_scope'],
  ])('with %j is %s, even for an admin', async (changes, error) => {
    const { user, app } = await scene(server, { redirectUris: ['http://127.0.0.1/back', BACK] })
    await server.sql`UPDATE users SET is_admin = true WHERE id = ${user.user.id}`
    const { url, finish } = await app.begin(changes)
    expect(await oauthError(finish((await open(url)).headers.get('location')))).toBe(error)
    expect(await reasonOf(app.consent(user, changes))).toBe('FAULTY_AUTHORIZATION_REQUEST')
    // Another site gets the error only by a click.
    expect((await open((await app.begin({ ...changes, redirect_uri: BACK })).url)).status).toBe(400)
  })

  it('may leave out the scope, the state and an only address, but repeat nothing', async () => {
    const { user, app } = await scene()
    expect((await app.connect(user, { scope: null, redirect_uri: null })).scope).toBe('READ')
    expect((await app.connect(user, { scope: 'play' })).scope).toBe('READ PLAY')
    const { redirectUrl } = await app.consent(user, { state: null })
    expect([...new URL(redirectUrl).searchParams.keys()]).toEqual(['from', 'code', 'iss'])
    const query = `${(await app.begin({ scope: 'READ' })).query}&scope=PLAY`
    expect(await reasonOf(user.mutate('authorizeApp', { query }, 'redirectUrl'))).toBe(
      'FAULTY_AUTHORIZATION_REQUEST',
    )
  })
})

describe('a code', () => {
  it('revokes all that came of it when it is used again', async () => {
    const { user, app } = await scene()
    const [trade, unrelated] = [await app.consent(user), await app.connect(user)]
    const tokens = await app.refresh(await trade())
    expect(await oauthError(trade())).toBe('invalid_grant')
    expect(await standing(actingFor(user, tokens))).toBe('UNKNOWN_TOKEN')
    expect(await oauthError(app.refresh(tokens))).toBe('invalid_grant')
    expect(await standing(actingFor(user, unrelated))).toBe('works')
  })

  it('revokes nothing when it comes again with a wrong verifier or address', async () => {
    const { user, app } = await scene()
    const trade = await app.consent(user)
    const tokens = await trade()
    for (const wrong of [{ verifier: 'v'.repeat(43) }, { uri: 'https://app.example/other' }])
      expect(await oauthError(trade(wrong))).toBe('invalid_grant')
    expect(await standing(actingFor(user, await app.refresh(tokens)))).toBe('works')
  })

  it.each([{ verifier: 'v'.repeat(43) }, { uri: 'https://app.example/other' }])(
    'is spent by a try with %j',
    async (wrong) => {
      const { user, app } = await scene()
      const trade = await app.consent(user)
      expect([await oauthError(trade(wrong)), await oauthError(trade())]).toEqual([
        'invalid_grant',
        'invalid_grant',
      ])
      expect(await connectedApps(user)).toEqual([])
    },
  )

  it('needs its verifier and its own app, and lasts five minutes', async () => {
    const { owner, user, app } = await scene()
    const other = await outsideApp(owner)
    const [bare, late] = [await app.consent(user), await app.consent(user)]
    const code = new URL(bare.redirectUrl).searchParams.get('code')
    const trade = async (client_id) =>
      (
        await post('/oauth/token', new URLSearchParams({ grant_type: 'authorization_code', client_id, code }))
      ).json()
    expect((await trade(other.clientId)).error_description).toContain('code is invalid')
    expect((await trade(app.clientId)).error_description).toContain('code_verifier')
    server.advance(300)
    expect(await oauthError(late())).toBe('invalid_grant')
  })
})

describe("an app's tokens", () => {
  it('play, but reach neither the account, nor its addresses, nor the server', async () => {
    const { user, app } = await scene()
    await server.sql`UPDATE users SET is_admin = true WHERE id = ${user.user.id}`
    const acting = actingFor(user, await app.connect(user))
    expect(await acting.ask('{ profile { scopes } }')).toEqual({ scopes: ['READ', 'PLAY'] })
    expect((await acting.create({ bots: 1 })).status).toBe('ACTIVE')
    expect(await reasonOf(acting.ask('{ admin { __typename } }'))).toBe('ADMIN_NEEDED')

    const { secret } = await rest(user, 'POST /v1/me/tokens', { name: 'Bot', scopes: ['PLAY', 'ADMIN'] })
    for (const holder of [acting, actingFor(user, { access_token: secret })]) {
      expect(await reasonOf(app.consent(holder))).toBe('SCOPE_NEEDED')
      expect(await reasonOf(outsideApp(holder))).toBe('SCOPE_NEEDED')
      expect(await reasonOf(rest(holder, 'POST /v1/me/tokens', { name: 'More', scopes: ['PLAY'] }))).toBe(
        'SCOPE_NEEDED',
      )
    }
    const { id } = (await user.subscribe('https://own.example/')).webhook
    // Every operation under these tags, so that a new one cannot forget `notForApps`.
    const guarded = operationsOf(features).filter(({ tag }) => ['Webhooks', 'Notifications'].includes(tag))
    expect(guarded.length).toBeGreaterThan(15)
    for (const { route, scope } of guarded) {
      const line = route
        .replace(' ', ' /v1')
        .replace('{channel}', 'MAIL')
        .replace(/\{\w+\}/, id)
      const reason = scope === 'ACCOUNT' ? 'SCOPE_NEEDED' : 'NOT_FOR_APPS'
      expect(await reasonOf(rest(acting, line)), line).toBe(reason)
    }
    expect(await reasonOf(acting.ask('{ webhooks { id } }'))).toBe('NOT_FOR_APPS')
    expect((await rest(user, 'GET /v1/me/tokens')).map(({ name }) => name).sort()).toEqual(['Bot', 'Sign-in'])
  })

  it('can be narrowed by a refresh, and never widened', async () => {
    const { user, app } = await scene()
    const reader = await app.connect(user, { scope: 'READ' })
    for (const scope of ['PLAY', 'ACCOUNT'])
      expect(await oauthError(app.refresh(reader, { scope }))).toBe('invalid_scope')
    expect((await app.refresh(reader)).scope).toBe('READ')
    const narrowed = await app.refresh(await app.connect(user), { scope: 'read' })
    expect(await reasonOf(actingFor(user, narrowed).create())).toBe('SCOPE_NEEDED')
    expect((await app.refresh(narrowed)).scope).toBe('READ PLAY')
  })

  it('expire after an hour, and after 90 days with no refresh', async () => {
    const { user, app } = await scene()
    const first = await app.connect(user)
    expect(first.expires_in).toBe(HOUR)
    server.advance(HOUR - 1)
    expect(await standing(actingFor(user, first))).toBe('works')
    server.advance(1)
    const refused = await actingFor(user, first).get('/v1/me')
    expect([refused.status, refused.headers.get('www-authenticate')]).toEqual([
      401,
      'Bearer error="invalid_token"',
    ])

    server.advance(89 * DAY)
    await expiredGrants.run(server, running)
    const second = await app.refresh(first)
    expect(await standing(actingFor(user, second))).toBe('works')
    server.advance(90 * DAY)
    expect([await oauthError(app.refresh(second)), await connectedApps(user)]).toEqual(['invalid_grant', []])
    await expiredGrants.run(server, running)
    expect(
      await server.sql`SELECT FROM grants UNION ALL SELECT FROM tokens WHERE grant_id IS NOT NULL`,
    ).toHaveLength(0)
  })

  it('are all revoked when any earlier refresh token is used again, and so are their subscriptions', async () => {
    const { user, app } = await scene()
    const first = await app.connect(user)
    const third = await app.refresh(await app.refresh(first))
    const watching = connect(actingFor(user, first)).watch(
      'subscription { waitingGamesChanged { __typename } }',
    )
    await watching.next()
    const ended = expect(watching.next()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' })
    expect(await oauthError(app.refresh(first))).toBe('invalid_grant')
    await ended
    expect(await standing(actingFor(user, third))).toBe('UNKNOWN_TOKEN')
    expect(await oauthError(app.refresh(third))).toBe('invalid_grant')
  })

  it('are revoked by their own app alone: an access token by itself, a refresh token with its grant', async () => {
    const { owner, user, app } = await scene()
    const first = await app.connect(user)
    const other = await outsideApp(owner)
    for (const token of [first.access_token, first.refresh_token, 'unknown']) await other.revoke(token)
    await app.revoke(user.headers.authorization.replace('Bearer ', ''))
    expect(await oauthError(other.refresh(first))).toBe('invalid_grant')
    expect([await standing(actingFor(user, first)), await standing(user)]).toEqual(['works', 'works'])

    await app.revoke(first.access_token)
    expect(await standing(actingFor(user, first))).toBe('TOKEN_EXPIRED')
    const second = await app.refresh(first)
    await app.revoke(second.refresh_token)
    expect([await standing(actingFor(user, second)), await connectedApps(user)]).toEqual([
      'UNKNOWN_TOKEN',
      [],
    ])

    const third = await app.connect(user)
    await actingFor(user, third).ask('mutation { signOut }')
    expect(await oauthError(app.refresh(third))).toBe('invalid_grant')
  })

  it('stop on all devices when their user disconnects the app, and for nobody else', async () => {
    const { owner, user, app } = await scene()
    const held = [await app.connect(user, { scope: 'READ' }), await app.connect(user)]
    const [pending, owners] = [await app.consent(user), await app.connect(owner)]
    expect(await connectedApps(user)).toMatchObject([
      { app: { name: 'Pocket', owner: owner.user }, scopes: ['READ', 'PLAY'] },
    ])
    await rest(user, `DELETE /v1/me/connected-apps/${app.clientId}`)
    for (const tokens of held) expect(await standing(actingFor(user, tokens))).toBe('UNKNOWN_TOKEN')
    expect([await oauthError(pending()), await standing(actingFor(owner, owners))]).toEqual([
      'invalid_grant',
      'works',
    ])
  })

  it.each([
    ['user', 'ACCOUNT_SUSPENDED', 'invalid_grant'],
    ['owner', 'APP_SUSPENDED', 'invalid_client'],
  ])('rest while the %s is suspended, and end with that account', async (who, reason, afterDeletion) => {
    const { app, ...people } = await scene()
    const { user } = people
    const tokens = await app.connect(user)
    const subject = { userId: people[who].user.id, reason: 'A test' }
    await operator.mutate('suspendUser', subject, 'id')
    expect([await standing(actingFor(user, tokens)), await reasonOf(app.consent(user))]).toEqual([
      reason,
      reason,
    ])
    expect(await oauthError(app.refresh(tokens))).toBe('invalid_grant')
    await operator.mutate('reinstateUser', subject, 'id')
    const renewed = await app.refresh(tokens)

    await people[who].mutate('deleteAccount', {}, '')
    expect([await standing(actingFor(user, renewed)), await oauthError(app.refresh(renewed))]).toEqual([
      'UNKNOWN_TOKEN',
      afterDeletion,
    ])
  })

  it('outlast a change of password, which voids unused codes', async () => {
    const { user, app } = await scene()
    const [tokens, pending] = [await app.connect(user), await app.consent(user)]
    await rest(user, 'PUT /v1/me/password', { newPassword: 'correct horse' })
    expect([await oauthError(app.refresh(tokens)), await oauthError(pending())]).toEqual([
      'accepted',
      'invalid_grant',
    ])
  })

  it('are neither stored nor logged as they are', async () => {
    const { user, app } = await scene()
    const trade = await app.consent(user)
    const { access_token, refresh_token } = await trade()
    const secrets = [access_token, refresh_token, new URL(trade.redirectUrl).searchParams.get('code')]
    const stored = JSON.stringify([
      await server.sql`SELECT * FROM grants`,
      await server.sql`SELECT * FROM tokens`,
    ])
    for (const secret of secrets) {
      for (const part of [secret.slice(11, 31), secret.slice(-20)]) expect(stored).not.toContain(part)
      expect(scrubber(readSettings({}))(`got ${secret} here`)).toBe('got [hidden] here')
    }
  })
})

it('the token endpoint serves pages of any origin, and answers bad requests in the terms of OAuth', async () => {
  const { app } = await scene()
  const form = (text: string) => new URLSearchParams(`client_id=${app.clientId}&${text}`)
  for (const [body, status, error] of [
    [undefined, 400, 'invalid_request'],
    [JSON.stringify({ grant_type: 'refresh_token' }), 400, 'invalid_request'],
    [form(''), 400, 'invalid_request'],
    [form('grant_type=password&username=a&password=b'), 400, 'unsupported_grant_type'],
    [form('grant_type=refresh_token'), 400, 'invalid_request'],
    [form('grant_type=refresh_token&refresh_token=%00'), 400, 'invalid_request'],
    [form('grant_type=refresh_token&refresh_token=a&refresh_token=b'), 400, 'invalid_request'],
    [form('grant_type=refresh_token&refresh_token=a'), 400, 'invalid_grant'],
    [new URLSearchParams('grant_type=refresh_token&refresh_token=a&client_id=%00'), 400, 'invalid_client'],
    [form(`code=${'a'.repeat(9_000)}`), 413, 'invalid_request'],
  ]) {
    const response = await post('/oauth/token', body, { origin: 'https://app.example' })
    expect([response.status, (await response.json()).error], String(body).slice(0, 120)).toEqual([
      status,
      error,
    ])
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'access-control-allow-origin': '*',
      'cache-control': 'no-store',
    })
  }
  expect(server.logged).toEqual([])
})

it('the token and revocation endpoints take the client_id from HTTP Basic too', async () => {
  const { user, app } = await scene()
  const send = (path: string, form, id = app.clientId) =>
    post(path, new URLSearchParams(form), { authorization: `Basic ${btoa(`${id}:`)}` })
  const form = { grant_type: 'refresh_token', refresh_token: (await app.connect(user)).refresh_token }
  expect(await (await send('/oauth/token', form, 'other')).json()).toMatchObject({ error: 'invalid_client' })
  const tokens = await (await send('/oauth/token', form)).json()
  expect(await standing(actingFor(user, tokens))).toBe('works')
  await send('/oauth/revoke', { token: tokens.refresh_token })
  expect(await standing(actingFor(user, tokens))).toBe('UNKNOWN_TOKEN')
})

it('apps, grants, access tokens and refreshes are bounded', async () => {
  const limited = await testServer()
  const { owner, user, app } = await scene(limited)
  const register = () => rest(owner, 'POST /v1/apps', { name: 'More', redirectUris: [BACK] })
  for (let count = 1; count < 20; count++) await register()
  expect(await reasonOf(register())).toBe('TOO_MANY_APPS')

  const oldest = await app.connect(user)
  limited.advance(1)
  for (let count = 1; count < 10; count++) await app.connect(user)
  expect(await standing(actingFor(user, oldest))).toBe('works')
  let tokens = await app.connect(user)
  expect(await standing(actingFor(user, oldest))).toBe('UNKNOWN_TOKEN')

  for (let count = 0; count < 30; count++) tokens = await app.refresh(tokens)
  expect(
    await limited.sql`SELECT FROM tokens WHERE user_id = ${user.user.id} AND grant_id IS NOT NULL`,
  ).toHaveLength(9 + 5)
  const refused = await app.refresh(tokens).catch((error) => error)
  expect([refused.status, refused.response.headers.has('retry-after')]).toEqual([429, true])
  limited.advance(60)
  expect(await oauthError(app.refresh(tokens))).toBe('accepted')
})

it("a program's token may expire, though it is cached, and its webhooks are then switched off", async () => {
  const user = await server.register()
  const { token, secret } = await rest(user, 'POST /v1/me/tokens', {
    name: 'Bot',
    scopes: ['PLAY'],
    expiresInSeconds: 60,
  })
  expect(Date.parse(token.expiresAt) - Date.parse(token.createdAt)).toBe(60_000)
  const program = actingFor(user, { access_token: secret })
  await program.subscribe('https://bot.example/')
  await expiredTokens.run(server, running)
  expect(await rest(program, 'GET /v1/webhooks')).toMatchObject([{ disabledAt: null }])
  server.advance(60)
  await expiredTokens.run(server, running)
  expect(await standing(program)).toBe('TOKEN_EXPIRED')
  expect(await rest(user, 'GET /v1/webhooks')).toMatchObject([
    { disabledAt: expect.any(String), lastFailure: expect.stringContaining('expired') },
  ])
  server.advance(30 * DAY)
  await expiredTokens.run(server, running)
  expect(await rest(user, 'GET /v1/me/tokens')).toMatchObject([{ current: true, expiresAt: null }])
})

describe("an app's webhook", () => {
  const [, CREATE] = [...readFileSync('docs/apps.md', 'utf8').matchAll(/```graphql([^`]+)```/g)].map(
    ([, text]) => text,
  )
  let status = 204
  let at: typeof server
  const posts = []
  const sent = async () => (
    await at.work(),
    posts.splice(0).map((post) => ({ ...post, ...JSON.parse(post.body) }))
  )
  const toldOf = async (type: string) =>
    (await sent()).filter((each) => each.type === type).map(({ data }) => data.userId)

  beforeAll(async () => {
    const env = { MAKLER_RATE_LIMIT: 'off', MAKLER_ADMIN_TOKEN: ADMIN_TOKEN }
    at = await testServer({
      env,
      transport: async (post) => (post.url.host === 'app.example' && posts.push(post), { status }),
    })
    await at.work()
  })

  async function hooked() {
    const { owner, user, app } = await scene(at)
    const { webhook, secret } = await owner.ask(CREATE, { clientId: app.clientId })
    return { owner, user, app, secret, webhookId: webhook.id }
  }

  it('is sent a signed message for each user who has connected the app, as they may read it', async () => {
    const { owner, user, app, secret, webhookId } = await hooked()
    const [second, undecided] = await at.people(2)
    const events = ['game.started', 'turn.due', 'move.made']
    await owner.mutate('updateWebhook', { webhookId, events }, 'id')
    await Promise.all([
      app.connect(user),
      app.connect(user),
      app.connect(second, { scope: 'READ' }),
      app.consent(undecided),
    ])
    const table = await at.table([user, second, undecided, owner])
    await table.playUntil(({ decisions }) => decisions[0].seat < 2 && decisions[0].kind === 'turn')

    const messages = await sent()
    const ids = [user.user.id, second.user.id].sort()
    const usersOf = (wanted) =>
      messages
        .filter(wanted)
        .map(({ data }) => data.userId)
        .sort()
    expect(usersOf(({ type }) => type === 'game.started')).toEqual(ids)
    const { seq, invite } = await table.read()
    expect(usersOf(({ type, data }) => type === 'move.made' && data.seq === seq)).toEqual(ids)
    expect([...new Set(usersOf(() => true))]).toEqual(ids)
    const { decision } = messages.findLast(({ type, data }) => type === 'turn.due' && data.decision).data
    expect(decision.actions).not.toEqual([])
    expect(new Set(messages.map(({ headers }) => headers['webhook-id'])).size).toBe(messages.length)
    for (const { type, body, headers } of messages) {
      const signedAt = new Date(headers['webhook-timestamp'] * 1000)
      expect(headers['webhook-signature']).toBe(
        new Webhook(secret).sign(headers['webhook-id'], signedAt, body),
      )
      expect(body).not.toContain(invite)
      expectDocumented(
        JSON.parse(body),
        'webhooks',
        type,
        'post',
        'requestBody',
        'content',
        'application/json',
      )
    }
  })

  it('is retried, but not for a user who has disconnected or whose grant is revoked', async () => {
    const { user, app } = await hooked()
    const [leaver, revoked] = await at.people(2)
    const [, , tokens] = await Promise.all([user, leaver, revoked].map((each) => app.connect(each)))
    status = 500
    await at.table([user, leaver, revoked])
    expect(await toldOf('game.started')).toHaveLength(3)
    await rest(leaver, `DELETE /v1/me/connected-apps/${app.clientId}`)
    await app.revoke(tokens.refresh_token)
    status = 204
    at.advance(10)
    expect(await toldOf('game.started')).toEqual([user.user.id])
    await at.table([user, leaver, revoked])
    expect(await toldOf('game.started')).toEqual([user.user.id])
  })

  it("is silent while the app's owner is suspended, and forgets a deleted user", async () => {
    const { owner, user, app, webhookId } = await hooked()
    await app.connect(user)
    const subject = { userId: owner.user.id, reason: 'A test' }
    await operator.at(at.url).mutate('suspendUser', subject, 'id')
    await user.create({ bots: 1 })
    expect(await sent()).toEqual([])
    await operator.at(at.url).mutate('reinstateUser', subject, 'id')
    await user.create({ bots: 1 })
    expect(await toldOf('game.started')).toEqual([user.user.id])
    await user.mutate('deleteAccount', {}, '')
    expect((await rest(owner, `GET /v1/webhooks/${webhookId}/deliveries`)).items).toEqual([])
  })

  it("is one, guarded, and reached only by a sign-in of the app's owner, who is told when it is switched off", async () => {
    const { owner, user, app, webhookId } = await hooked()
    const create = (who, url = 'https://app.example/') =>
      reasonOf(rest(who, 'POST /v1/webhooks', { url, clientId: app.clientId }))
    const { secret } = await rest(owner, 'POST /v1/me/tokens', { name: 'Bot', scopes: ['PLAY'] })
    const program = actingFor(owner, { access_token: secret })
    expect([await create(owner), await create(user), await create(program)]).toEqual([
      'APP_HAS_WEBHOOK',
      'NO_SUCH_APP',
      'SCOPE_NEEDED',
    ])
    expect(
      await reasonOf(
        owner.mutate(
          'createWebhook',
          { url: at.url.replace('http', 'https'), clientId: app.clientId },
          'secret',
        ),
      ),
    ).toBe('PRIVATE_ADDRESS')
    for (const other of [user, program, operator.at(at.url)]) {
      expect(await rest(other, 'GET /v1/webhooks')).toEqual([])
      expect(await reasonOf(rest(other, `GET /v1/webhooks/${webhookId}/deliveries`))).toBe('NO_SUCH_WEBHOOK')
    }

    await app.connect(user)
    await user.create({ bots: 1 })
    status = 410
    await sent()
    status = 204
    expect((await rest(owner, 'GET /v1/me/feed')).items.map(({ type }) => type)).toEqual(['webhook.disabled'])
  })

  it("has the moves that it asks for kept in its users' feeds, also while it is off", async () => {
    const { owner, user, app, webhookId } = await hooked()
    const other = await at.register()
    await Promise.all([app.connect(user), (await outsideApp(owner)).connect(other)])
    await owner.mutate('updateWebhook', { webhookId, events: ['move.made'], enabled: false }, 'id')
    const { seq } = await (await at.table([user, other])).read()
    expect(await toldOf('move.made')).toEqual([])
    const movesFor = async (reader) =>
      (await wholeFeed(reader))
        .filter(({ type }) => type === 'move.made')
        .map(({ body }) => JSON.parse(body).data.seq)
    expect(await movesFor(user)).toEqual(Array.from({ length: seq }, (_, index) => index + 1))
    expect(await movesFor(other)).toEqual([])
  })

  it("and the feed, which lasts as long as the grant, keep the user's own addresses from the app", async () => {
    const { user, app } = await hooked()
    const typesFor = async (reader) => (await rest(reader, 'GET /v1/me/feed')).items.map(({ type }) => type)
    const first = await app.connect(user)
    at.advance(2 * HOUR)
    const host = await at.register()
    const invite = async () =>
      host.mutate('invitePlayer', { gameId: (await host.create()).id, name: user.user.name }, 'id')
    await invite()
    await at.work()
    at.advance(1)
    const trouble = { channel: 'MAIL', destination: 'private@mail.test', reason: 'Gone.' }
    await at.sql.begin((tx) => insertOutboxEvent(tx, channelDisabled(user.user.id, trouble, at.clock())))
    expect((await sent()).filter(({ data }) => data.userId === user.user.id).map(({ type }) => type)).toEqual(
      ['game.invited'],
    )
    expect(await typesFor(actingFor(user, await app.refresh(first)))).toEqual(['game.invited'])
    expect(await typesFor(user)).toEqual(['game.invited', 'channel.disabled'])

    await at.sql`UPDATE grants SET expires_at = ${at.clock()} WHERE user_id = ${user.user.id}`
    await invite()
    expect(await toldOf('game.invited')).toEqual([])
    await app.connect(user)
    expect((await typesFor(user)).at(-1)).toBe('feed.stopped')
  })
})

describeWithServices('through two servers', () => {
  let one, other

  beforeAll(async () => {
    const options = { databaseUrl: await freshDatabase(), env: { MAKLER_RATE_LIMIT: 'off' } }
    ;[one, other] = [await testServer(options), await testServer(options)]
  })

  it('a code or a refresh token that is sent several times at once gives one set of tokens, which is revoked', async () => {
    const { user, app } = await scene(one)
    for (let round = 0; round < 3; round++) {
      const [trade, tokens] = [await app.consent(user), await app.connect(user)]
      for (const use of [trade, (where) => app.refresh(tokens, where)]) {
        const results = await Promise.allSettled([one, other, one, other].map(({ url }) => use({ at: url })))
        expect(results.map(({ reason }) => reason?.error ?? 'issued').sort()).toEqual([
          ...Array(3).fill('invalid_grant'),
          'issued',
        ])
        expect(await standing(actingFor(user, results.find(({ value }) => value).value))).toBe(
          'UNKNOWN_TOKEN',
        )
      }
    }
    expect([...one.logged, ...other.logged]).toEqual([])
  })

  it('a disconnection holds at once in the other, and ends its subscriptions', async () => {
    const { user, app } = await scene(one)
    const elsewhere = actingFor(user, await app.connect(user), other.url)
    const watching = connect(elsewhere).watch('subscription { waitingGamesChanged { __typename } }')
    await watching.next()
    const ended = expect(watching.next()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' })
    await rest(user, `DELETE /v1/me/connected-apps/${app.clientId}`)
    expect(await standing(elsewhere)).toBe('UNKNOWN_TOKEN')
    await ended
  })

  it('a backup carries apps and grants', async () => {
    const { owner, user, app } = await scene(one)
    const tokens = await app.connect(user)
    const url = await freshDatabase()
    await restore(await backUp({ url: one.databaseUrl }), connectTo({ url }))
    const restored = await testServer({ databaseUrl: url })
    expect(await rest(owner.at(restored.url), 'GET /v1/apps')).toEqual(await rest(owner, 'GET /v1/apps'))
    expect(await standing(actingFor(user, tokens, restored.url))).toBe('works')
    expect((await app.refresh(tokens, { at: restored.url })).scope).toBe('READ PLAY')
  })
})
