import { scryptSync } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { refusal } from '../../support/client.js'
import { testServer } from '../../support/server.js'

const { nobody, register, sql, url } = await testServer()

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
