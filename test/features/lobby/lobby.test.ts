import { describe, expect, it } from 'vitest'
import { titleNamed } from '../../../src/rules/titles/index.js'
import { refusal } from '../../support/client.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'
import { manager, managerWith } from '../../support/variants.js'

const server = await testServer({ titles: [manager, titleNamed('cosmos')!] })
const [host, guest, outsider] = await server.people(3)

describe('creating a game', () => {
  it('opens a private one on a 48-hour clock, with its creator in seat 0', async () => {
    const game = await host.create()
    expect(game).toMatchObject({ status: 'OPEN', seq: 0, mySeat: 0, decisions: [], fairness: { seed: null } })
    expect(await host.game(game.id, 'visibility clock { decisionSeconds } state { round }')).toEqual({
      visibility: 'PRIVATE',
      clock: { decisionSeconds: 172_800 },
      state: null,
    })
  })

  it('shows its invite code to no token that can only read', async () => {
    const { id, invite } = await host.create()
    async function seenWith(scopes: string[]) {
      const { secret } = await host.mutate('createToken', { name: 'Program', scopes }, 'secret')
      const program = host.at(server.url, { authorization: `Bearer ${secret}` })
      return [await program.game(id, 'mySeat invite'), await rest(program, `GET /v1/games/${id}`)]
    }
    expect(await seenWith(['PLAY'])).toMatchObject([{ invite }, { invite }])
    expect(await seenWith(['READ'])).toMatchObject([{ mySeat: 0, invite: null }, { invite: null }])
  })

  it("takes common options and the title's own", async () => {
    for (let round = 0; round < 3; round++) {
      const { id } = await host.create({ circles: 20, circle: 'LAP', manager: { edition: 'ODESSA' } })
      const { options } = await host.game(
        id,
        'options { circles circle ... on ManagerOptions { edition auction } }',
      )
      expect(options).toEqual({ circles: 20, circle: 'LAP', edition: 'ODESSA', auction: 'SEALED' })
    }
  })

  it.each([
    { seats: 1 },
    { seats: 7 },
    { circles: 0 },
    { circles: 501 },
    { clock: { decisionSeconds: 0 } },
    { clock: { decisionSeconds: 14 * 86_400 + 1 } },
    { title: 'EMPIRE' },
    { cosmos: { auction: 'OPEN' } },
  ])('refuses %j', async (terms) => expect(await refusal(host.create(terms))).toBe('INVALID_INPUT'))

  it("gives one game for one creator's idempotency key", async () => {
    const terms = { idempotencyKey: 'friday', circles: 20 }
    const [first, again] = await Promise.all([host.create(terms), host.create(terms)])
    expect(again.id).toBe(first.id)
    expect((await guest.create(terms)).id).not.toBe(first.id)
    expect(await refusal(host.create({ ...terms, circles: 40 }))).toBe('INVALID_INPUT')
  })
})

describe('joining', () => {
  it('takes the invite code of a private game, which is otherwise not found', async () => {
    const game = await host.create()
    for (const request of [outsider.game(game.id), server.nobody.game(game.id), outsider.resign(game.id)].map(
      refusal,
    )) {
      expect(await request).toBe('NOT_FOUND')
    }
    expect(await refusal(outsider.join({ id: game.id, invite: 'abc' }))).toBe('NOT_FOUND')

    const invite = ` ${game.invite.toUpperCase()} `
    const invitation = await server.nobody.ask(
      `{ invitation(code: "${invite}") { gameId players { name } } }`,
    )
    expect(invitation).toEqual({ gameId: game.id, players: [{ name: host.user.name }] })
    expect(await guest.join({ id: game.id, invite })).toMatchObject({ status: 'ACTIVE', seq: 1, mySeat: 1 })
  })

  it('needs no code for a public game, whose spectators see neither the code nor actions', async () => {
    const { id } = await host.create({ visibility: 'PUBLIC' })
    await guest.join({ id, invite: null })
    expect(await outsider.game(id)).toMatchObject({
      invite: null,
      mySeat: null,
      decisions: [{ actions: [] }],
    })
    expect(await refusal(outsider.resign(id))).toBe('FORBIDDEN')
  })

  it('changes nothing when repeated, and is refused once the game is full', async () => {
    const game = await host.create()
    expect(await guest.join(game, 'a')).toEqual(await guest.join(game, 'b'))
    expect(await refusal(outsider.join(game))).toBe('ILLEGAL_ACTION')
  })

  it('stores the last seat only together with move 1', async () => {
    const broken = await testServer(managerWith({ setUp: () => expect.unreachable() }))
    const game = await host.create()
    expect(await refusal(guest.at(broken.url).join(game))).toBe('INTERNAL')
    expect(await host.game(game.id)).toEqual(game)
  })
})

describe('salts', () => {
  it('are kept in order, one for each player, while the game is open', async () => {
    const game = await host.create({ seats: 3 })
    const add = (player, salt) => player.mutate('addSalt', { gameId: game.id, salt })
    await guest.join(game, 'guest')
    await add(host, 'NULL')
    await add(host, 'NULL')
    expect(await refusal(add(host, 'other'))).toBe('ILLEGAL_ACTION')
    expect(await refusal(add(host, 'no spaces'))).toBe('INVALID_INPUT')
    await outsider.join(game)
    expect(await refusal(add(outsider, 'late'))).toBe('ILLEGAL_ACTION')

    const restarted = await testServer()
    expect((await host.at(restarted.url).game(game.id)).fairness.salts).toEqual(['guest', 'NULL'])
  })
})
