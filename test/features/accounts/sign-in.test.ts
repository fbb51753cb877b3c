import { describe, expect, it } from 'vitest'
import { requireScope } from '../../../src/operations/caller.js'
import { relayNotices } from '../../../src/features/notifications/relay.js'
import { Client, refusal } from '../../support/client.js'
import { testServer } from '../../support/server.js'

const OPERATOR = 'o'.repeat(32)
const PASSWORD = 'верный пароль'
const server = await testServer({
  env: { MAKLER_ADMIN_TOKEN: OPERATOR, MAKLER_PUBLIC_URL: 'https://games.test' },
})
const { nobody, register, accounts, sql, url } = server

const holding = (token: string) => new Client(url, { authorization: `Bearer ${token}` })
const enter = async (how: string, input: object) => holding((await nobody.mutate(how, input, 'token')).token)
const byLink = ({ code }) => enter('signInWithLink', { code })
const deviceLink = (owner: Client) => owner.ask('mutation { createSignInLink { code url } }')
const whoIs = (client: Client) =>
  client.ask('{ me { name } }').then(
    ({ name }) => name,
    ({ code }) => code,
  )
const setPassword = (client: Client, input: object) => client.mutate('changePassword', input, 'hasPassword')
const scopesOf = async (client: Client) => (await client.ask('{ profile { scopes } }')).scopes

async function program(owner: Client, scopes: string[]) {
  const { secret, token } = await owner.mutate('createToken', { name: 'Bot', scopes }, 'secret token { id }')
  return Object.assign(holding(secret), token)
}

describe('a password', () => {
  it('signs in whatever the case of the name, and tells nothing when wrong', async () => {
    await enter('register', { name: 'Ёжик', password: PASSWORD })
    expect(await whoIs(await enter('signIn', { name: ' ёЖИК ', password: PASSWORD }))).toBe('Ёжик')
    for (const name of ['Ёжик', 'Nobody at all', (await register()).user.name]) {
      await expect(enter('signIn', { name, password: 'wrong' })).rejects.toMatchObject({
        code: 'UNAUTHENTICATED',
        message: 'The name or the password is wrong.',
      })
    }
  })

  it('is changed with the old one, which signs other devices out and leaves programs alone', async () => {
    const anna = await register('Changer')
    expect(await setPassword(anna, { newPassword: PASSWORD })).toEqual({ hasPassword: true })
    const [phone, bot, unused] = [
      await byLink(await deviceLink(anna)),
      await program(anna, ['PLAY']),
      await deviceLink(anna),
    ]
    expect(await refusal(setPassword(phone, { newPassword: 'taken over' }))).toBe('FORBIDDEN')
    expect(await refusal(phone.mutate('deleteAccount', { password: 'wrong' }, ''))).toBe('FORBIDDEN')

    await setPassword(anna, { currentPassword: PASSWORD, newPassword: 'a better one' })
    expect(await Promise.all([anna, phone, bot].map(whoIs))).toEqual([
      'Changer',
      'UNAUTHENTICATED',
      'Changer',
    ])
    expect(await refusal(byLink(unused))).toBe('UNAUTHENTICATED')
    expect(await refusal(enter('signIn', { name: 'Changer', password: 'a better one' }))).toBe('accepted')
  })

  it('can be replaced without the old one for a while after a mailed link', async () => {
    const { user } = await nobody.mutate('register', { name: 'Forgetful', password: PASSWORD }, 'user { id }')
    const late = await byLink(await accounts.createSignInLink(user.id))
    server.advance(901)
    expect(await refusal(setPassword(late, { newPassword: 'a new one' }))).toBe('FORBIDDEN')
    const prompt = await byLink(await accounts.createSignInLink(user.id))
    expect(await refusal(setPassword(prompt, { newPassword: 'a new one' }))).toBe('accepted')
  })
})

describe('a recovery link', () => {
  const recoveryLink = (owner: Client, input = {}) => owner.mutate('createRecoveryLink', input, 'code url')

  it('lasts until it is replaced or used, and a lost reply does not waste it', async () => {
    const anna = await register()
    const [replaced, { code, url }] = [await recoveryLink(anna), await recoveryLink(anna)]
    expect(url).toBe(`https://games.test/sign-in#${code}`)
    await anna.ask('mutation { signOut }')
    server.advance(400 * 86_400)
    expect(await refusal(byLink(replaced))).toBe('UNAUTHENTICATED')
    const input = { code, idempotencyKey: 'the same try' }
    await enter('signInWithLink', input)
    expect(
      await (await enter('signInWithLink', input)).ask('{ profile { name recoveryLinkCreatedAt } }'),
    ).toEqual({
      name: anna.user.name,
      recoveryLinkCreatedAt: null,
    })
    for (const idempotencyKey of [null, 'another try'])
      expect(await refusal(enter('signInWithLink', { code, idempotencyKey }))).toBe('UNAUTHENTICATED')
  })

  it('replaces a forgotten password, and so takes the password to make', async () => {
    const anna = await register()
    const link = await recoveryLink(anna)
    await setPassword(anna, { newPassword: PASSWORD })
    expect(await refusal(recoveryLink(anna))).toBe('FORBIDDEN')
    expect(await refusal(setPassword(await byLink(link), { newPassword: 'a new one' }))).toBe('accepted')
  })

  it('of another sign-in ends with that token or with the password, which is told beforehand', async () => {
    const anna = await register()
    const revoked = await byLink(await deviceLink(anna))
    const first = await recoveryLink(revoked)
    const { id } = (await revoked.ask('{ tokens { id current } }')).find(({ current }) => current)
    await anna.mutate('revokeToken', { id }, 'id')
    expect(await refusal(byLink(first))).toBe('UNAUTHENTICATED')

    const [thief, laptop] = [await byLink(await deviceLink(anna)), await byLink(await deviceLink(anna))]
    const second = await recoveryLink(thief)
    await thief.ask('mutation { signOut }')
    await laptop.subscribe('https://laptop.test/')
    await anna.subscribe('https://own.test/')
    // Signing in again on one device does not make a stranger of it.
    const replaces = anna.headers.authorization.replace('Bearer ', '')
    const again = await enter('signInWithLink', { code: (await deviceLink(anna)).code, replaces })
    expect(await whoIs(anna)).toBe('UNAUTHENTICATED')
    expect(await again.ask('{ passwordChangeEffects { signIns webhookUrls recoveryLink } }')).toEqual({
      signIns: 1,
      webhookUrls: ['https://laptop.test/'],
      recoveryLink: true,
    })
    await setPassword(again, { newPassword: PASSWORD })
    expect(await refusal(byLink(second))).toBe('UNAUTHENTICATED')
  })
})

describe('a sign-in link', () => {
  it('works once, even for two at once, and not after it expires', async () => {
    const anna = await register()
    const link = await deviceLink(anna)
    expect(link.url).toBe(`https://games.test/sign-in#${link.code}`)
    const outcomes = await Promise.all([byLink(link), byLink(link)].map(refusal))
    expect(outcomes.sort()).toEqual(['UNAUTHENTICATED', 'accepted'])

    const old = await deviceLink(anna)
    server.advance(600)
    expect(await refusal(byLink(old))).toBe('UNAUTHENTICATED')
  })
})

describe('a token', () => {
  it('does only what its scopes allow', async () => {
    const table = await server.table()
    const [anna] = table.players
    const [watcher, bot] = [await program(anna, ['READ']), await program(anna, ['PLAY'])]
    expect(await watcher.game(table.id, 'mySeat')).toEqual({ mySeat: 0 })
    expect(await refusal(watcher.resign(table.id))).toBe('FORBIDDEN')
    expect(await refusal(bot.resign(table.id))).toBe('accepted')

    const takeovers = [program(bot, ['READ']), deviceLink(bot), setPassword(bot, { newPassword: PASSWORD })]
    expect(await Promise.all(takeovers.map(refusal))).toEqual(['FORBIDDEN', 'FORBIDDEN', 'FORBIDDEN'])
    expect(await refusal(program(anna, ['ACCOUNT']))).toBe('INVALID_INPUT')
    expect(await refusal(program(anna, ['ADMIN']))).toBe('FORBIDDEN')
  })

  it('is listed, and stops at once when its owner revokes it or signs out', async () => {
    const [anna, boris] = await server.people(2)
    server.advance(1)
    const bot = await program(anna, ['PLAY'])
    expect(await anna.ask('{ tokens { name scopes current } }')).toEqual([
      { name: 'Sign-in', scopes: ['READ', 'PLAY', 'ACCOUNT'], current: true },
      { name: 'Bot', scopes: ['READ', 'PLAY'], current: false },
    ])
    expect(await refusal(boris.mutate('revokeToken', { id: bot.id }, 'id'))).toBe('NOT_FOUND')
    expect(await whoIs(bot)).toBe(anna.user.name)
    await anna.mutate('revokeToken', { id: bot.id }, 'id')
    expect(await whoIs(bot)).toBe('UNAUTHENTICATED')
    await anna.ask('mutation { signOut }')
    expect(await whoIs(anna)).toBe('UNAUTHENTICATED')
  })

  it('follows what becomes of its owner', async () => {
    const anna = await register()
    const change = (columns: object) =>
      sql`UPDATE users SET ${sql(columns)} WHERE id = ${anna.user.id}`.then(() =>
        accounts.forget(anna.user.id),
      )
    await change({ is_admin: true })
    const dashboard = await program(anna, ['ADMIN'])
    expect(await scopesOf(dashboard)).toEqual(['READ', 'ADMIN'])
    await change({ is_admin: false })
    expect(await scopesOf(dashboard)).toEqual(['READ'])

    await change({ suspended_at: server.clock() })
    expect(await whoIs(dashboard)).toBe('FORBIDDEN')
    expect(await refusal(byLink(await accounts.createSignInLink(anna.user.id)))).toBe('FORBIDDEN')
  })

  it('from MAKLER_ADMIN_TOKEN is an admin with no user', async () => {
    expect(requireScope('ADMIN', { ...(await accounts.authenticate(OPERATOR)), language: 'en' })).toBeNull()
    expect(await refusal(holding(OPERATOR).create())).toBe('UNAUTHENTICATED')
  })
})

describe('a profile', () => {
  it('gives the language of requests that name none, and takes only real time zones', async () => {
    const anna = await register()
    const update = (input: object) => anna.mutate('updateProfile', input, 'language timeZone')
    const title = async (headers = {}) =>
      JSON.stringify(await anna.at(url, headers).ask('{ titles { name } }'))
    expect(await update({ timeZone: 'Asia/Tbilisi' })).toEqual({ language: 'EN', timeZone: 'Asia/Tbilisi' })
    expect(await update({ language: 'RU' })).toEqual({ language: 'RU', timeZone: 'Asia/Tbilisi' })
    expect(await title()).toContain('Менеджер')
    expect(await title({ 'accept-language': 'de, en-GB;q=0.5' })).toContain('Manager')
    expect(await refusal(update({ timeZone: 'Mars/Olympus' }))).toBe('INVALID_INPUT')
  })
})

describe('deleting an account', () => {
  it('leaves no trace of the person, frees the name, and lets a stand-in finish the game', async () => {
    const [leaver, boris] = [await register('Уходящий'), await register()]
    await leaver.subscribe('https://private-hook.test/')
    await leaver.mutate('updateProfile', { timeZone: 'Asia/Yerevan' }, 'id')
    const over = await server.table([boris, leaver])
    await leaver.resign(over.id)
    await leaver.mutate('sendMessage', { gameId: over.id, text: 'Я, Уходящий, сдаюсь' }, 'id')
    const unfilled = await leaver.create({ visibility: 'PUBLIC' })
    const running = await server.table([boris, leaver])
    await running.playUntil(({ decisions }) => decisions[0].seat === 1)

    expect(await leaver.mutate('deleteAccount', {}, '')).toBe(true)
    expect(await whoIs(leaver)).toBe('UNAUTHENTICATED')
    expect(await boris.game(unfilled.id, 'status')).toEqual({ status: 'ABANDONED' })
    const record = await (await boris.get(`/v1/games/${over.id}/export`)).json()
    expect(record.seats.map(({ name }) => name)).toEqual([boris.user.name, 'Deleted player'])
    for (const { tablename } of await sql`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`) {
      expect(JSON.stringify(await sql`SELECT * FROM ${sql(tablename)}`)).not.toMatch(
        /уходящий|private-hook|Yerevan/i,
      )
    }

    await server.work()
    const { status, decisions, moves } = await running.read(
      'status decisions { seat } moves { nodes { source } }',
    )
    expect({ status, decisions }).toEqual({ status: 'ACTIVE', decisions: [{ seat: 0 }] })
    expect(moves.nodes.at(-1).source).toBe('BOT')
    expect(await refusal(register('Уходящий'))).toBe('accepted')
  })

  it("takes the person's mentions and invitations out of other people's queues, and nobody else's", async () => {
    const [leaver, stayer, boris] = await server.people(3)
    await boris.subscribe('https://hooks.test/', ['chat.mention', 'game.invited'])
    await boris.mutate('setChatWebhook', { channel: 'SLACK', url: 'https://chat.test/' }, 'digestAt')
    const table = await server.table([leaver, stayer, boris])
    const approach = async (person: Client) => {
      await person.mutate('sendMessage', { gameId: table.id, text: `@${boris.user.name} hello` }, 'id')
      await person.mutate('invitePlayer', { gameId: (await person.create()).id, name: boris.user.name })
    }
    const rowsNaming = ({ user }: Client) =>
      Promise.all(
        ['outbox', 'letters', 'deliveries'].map(async (name) => {
          const rows = await sql`SELECT * FROM ${sql(name)}`
          return rows.filter((row) => JSON.stringify(row).includes(user.name)).length
        }),
      )
    for (const person of [leaver, stayer]) await approach(person)
    while (await relayNotices(server));
    // Further mentions are told only once Boris has read these.
    await boris.game(table.id, 'chat { nodes { id } }')
    for (const person of [leaver, stayer]) await approach(person)
    expect(await rowsNaming(leaver)).toEqual([2, 2, 2])

    await leaver.mutate('deleteAccount', {}, '')
    expect(await rowsNaming(leaver)).toEqual([0, 0, 0])
    expect(await rowsNaming(stayer)).toEqual([2, 2, 2])
  })
})

describe('MAKLER_REGISTRATION=invite', () => {
  it("lets in the operator's first user, and those invited to a game that has not started", async () => {
    const closed = await testServer({ env: { MAKLER_REGISTRATION: 'invite', MAKLER_ADMIN_TOKEN: OPERATOR } })
    const tries = (name: string, invite?: string, as = nobody) =>
      refusal(as.at(closed.url).mutate('register', { name, invite }, 'token'))
    const [host, guest] = await server.people(2)
    const game = await host.create()

    expect(await closed.nobody.ask('{ registration }')).toBe('INVITE')
    expect(await (await closed.nobody.get('/v1/registration')).json()).toEqual({ registration: 'INVITE' })
    expect([await tries('A'), await tries('A', 'abc')]).toEqual(['FORBIDDEN', 'FORBIDDEN'])
    expect(await tries('A', ` ${game.invite.toUpperCase()} `)).toBe('accepted')
    expect(await tries('B', undefined, holding(OPERATOR))).toBe('accepted')
    await guest.join(game)
    expect(await tries('C', game.invite)).toBe('FORBIDDEN')
  })
})
