import { randomUUID, scryptSync } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { refusal } from '../../support/client.js'
import { testServer } from '../../support/server.js'

const server = await testServer({ env: { MAKLER_TRUST_PROXY: '127.0.0.1' } })
const { nobody, register, sql, url } = server

const reasonOf = (request: Promise<unknown>) =>
  request.then(
    () => 'accepted',
    ({ reason }) => reason,
  )
const rename = (client, name: string) => client.mutate('changeName', { name }, 'name')

describe('accounts', () => {
  it('knows a token, and keeps only its hash', async () => {
    const anna = await register('  Анна   Петровна ')
    expect(await anna.ask('{ me { id name } }')).toEqual({ id: anna.user.id, name: 'Анна Петровна' })
    const stored = await sql`SELECT * FROM tokens WHERE user_id = ${anna.user.id}`
    expect(stored).toHaveLength(1)
    expect(JSON.stringify(stored)).not.toContain(anna.headers.authorization.slice(-20))
  })

  it('has no `me` without a token, and refuses a bad one', async () => {
    expect(await nobody.ask('{ me { id } }')).toBeNull()
    expect(await refusal(nobody.create())).toBe('UNAUTHENTICATED')
    for (const authorization of ['Bearer mk_unknown', 'Basic abc', 'Bearer']) {
      expect(await refusal(nobody.at(url, { authorization }).ask('{ me { id } }'))).toBe('UNAUTHENTICATED')
    }
  })

  it('stores a password as its scrypt hash', async () => {
    await nobody.mutate('register', { name: 'Careful', password: 'верный пароль' }, 'token')
    const [{ password_hash }] = await sql`SELECT password_hash FROM users WHERE name = 'Careful'`
    const [, N, r, p, salt, hash] = password_hash.split('$')
    const cost = { N: +N, r: +r, p: +p, maxmem: 2 ** 26 }
    expect(scryptSync('верный пароль', Buffer.from(salt, 'base64url'), 32, cost).toString('base64url')).toBe(
      hash,
    )
  })

  it.each([
    ['Ёжик', 'е\u0308ЖИК'],
    ['Straße', 'STRASSE'],
    ['Οδυσσεύς', 'ΟΔΥΣΣΕΎΣ'],
    ['Kim', 'Ｋｉｍ'],
    ['李明', '李\u200b明'],
  ])('takes %s and %s for one name', async (first, second) => {
    await register(first)
    expect(await refusal(register(second))).toBe('INVALID_INPUT')
  })

  it.each(['', '   ', '\u200b', 'a\0b', 'a\ud800', 'a\nb', 'a\u202eb', 'x'.repeat(41)])(
    'refuses the name %j',
    async (name) => expect(await refusal(register(name))).toBe('INVALID_INPUT'),
  )
})

describe('a name', () => {
  it('C56 is refused, to a newcomer and to a rename, if it passes for another', async () => {
    for (const name of ['Вера', 'Olga', 'Alice', 'Том']) await register(name)
    const refused = {
      NAME_TOO_SIMILAR: ['Bepa', 'BEPA', 'Вeрa', 'OIga', '0lga', 'Olga\u2800', 'Aliϲe', 'Ali\u0307ce', 'Tom'],
      NAME_RESERVED: [
        'Bot 2',
        'бот 6',
        'B0T l',
        'Bot3',
        'Deleted player',
        'DeIeted  Player',
        'Удалённый игрок',
      ],
    }
    const renamer = await register()
    for (const [reason, names] of Object.entries(refused)) {
      for (const name of names)
        expect([await reasonOf(register(name)), await reasonOf(rename(renamer, name))], name).toEqual([
          reason,
          reason,
        ])
    }
    for (const blank of ['\u2800', '\u3164', '\u0301', '\u2800 \u200b'])
      expect(await refusal(register(blank))).toBe('INVALID_INPUT')
    for (const name of ['Vera', 'Ольга', 'Ali', 'All', 'Фёдор', 'Федор', 'Robot 2', '🎲'])
      expect(await reasonOf(register(name)), name).toBe('accepted')
    const race = await Promise.all(['Сара', 'Capa'].map((name) => reasonOf(register(name))))
    expect(race.sort()).toEqual(['NAME_TOO_SIMILAR', 'accepted'])
  })

  it('C56 from before the check stays as it is, and is guarded like any other', async () => {
    const old = await server.people(3)
    for (const [place, name] of ['Рома', 'Poma', 'Bot 5'].entries()) {
      await sql`
        UPDATE users SET name = ${name}, name_key = ${name.toLowerCase()}, name_skeleton = NULL, capitals_skeleton = NULL
        WHERE id = ${old[place].user.id}`
    }
    expect(await reasonOf(register('P0MA'))).toBe('NAME_TOO_SIMILAR')
    expect(await rename(old[1], 'Poma')).toEqual({ name: 'Poma' })
    expect(await rename(old[2], 'Bot 5')).toEqual({ name: 'Bot 5' })
  })

  it('changes in games that are cached and in notices that wait, and frees the old one', async () => {
    const [guest, rival] = [await register('Guest 306811'), await register()]
    const table = await server.table([guest, rival])
    await table.read()
    await rival.subscribe('https://hooks.test/', ['game.invited'])
    for (const isRelayed of [true, false]) {
      await guest.mutate('invitePlayer', { gameId: (await guest.create()).id, name: rival.user.name })
      if (isRelayed) await server.work()
    }
    await rename(guest, 'Marta')
    expect((await rival.game(table.id)).seats[0].user.name).toBe('Marta')
    await server.work()
    const bodies = await sql`SELECT body FROM deliveries WHERE type = 'game.invited'`
    expect(bodies.map(({ body }) => JSON.parse(body).data.from)).toEqual(['Marta', 'Marta'])
    expect(await rename(guest, 'MARTA')).toEqual({ name: 'MARTA' })
    expect(await reasonOf(register('marta'))).toBe('NAME_TAKEN')
    expect(await reasonOf(register('Guest 306811'))).toBe('accepted')
  })
})

describe('a repeated registration', () => {
  const send = (input: object, from = '203.0.113.1') =>
    nobody.at(url, { 'x-forwarded-for': from }).mutate('register', input, 'token user { id }')

  it('C60 gives the same account, even at once, but only to the same request within 10 minutes', async () => {
    const input = { name: 'Unlucky', password: 'correct horse', idempotencyKey: randomUUID() }
    const replies = await Promise.all([send(input), send(input)])
    for (const { token } of replies)
      expect(await nobody.at(url, { authorization: `Bearer ${token}` }).ask('{ me { id } }')).toEqual(
        replies[0].user,
      )
    for (const change of [
      { idempotencyKey: 'other' },
      { idempotencyKey: null },
      { password: 'wrong horse' },
      { password: null },
      { timeZone: 'Asia/Omsk' },
    ])
      expect(await reasonOf(send({ ...input, ...change }))).toBe('NAME_TAKEN')
    server.advance(599)
    expect((await send(input, '203.0.113.2')).user).toEqual(replies[0].user)
    server.advance(1)
    expect(await reasonOf(send(input))).toBe('NAME_TAKEN')
  })

  it('C60 with a short key and no password must come from the same address, and allows few guesses', async () => {
    const input = { name: 'Careless', idempotencyKey: '1' }
    const { user } = await send(input)
    expect((await send(input)).user).toEqual(user)
    expect(await reasonOf(send(input, '203.0.113.2'))).toBe('NAME_TAKEN')
    for (let guess = 2; guess < 10; guess++) await reasonOf(send({ ...input, idempotencyKey: `${guess}` }))
    expect(await refusal(send(input))).toBe('RATE_LIMITED')
  })
})
