import { expect, it } from 'vitest'
import { newBotMemory } from '../../../src/features/games/seating.js'
import { SeatObservation } from '../../../src/rules/bots/bot.js'
import { expertMove } from '../../../src/rules/bots/expert/expert-bot.js'
import { BLANK_MEMORY, standardMove } from '../../../src/rules/bots/standard-bot.js'
import { fairDice } from '../../../src/rules/engine/dice.js'
import { Match } from '../../../src/rules/engine/match.js'
import { dealing, logOf, setOrders } from '../../support/by-post.js'
import { Table } from '../../support/client.js'
import { rest } from '../../support/rest.js'
import { SEED, testServer } from '../../support/server.js'
import { manager } from '../../support/variants.js'
import { answer, dealsOf, propose } from '../deals/support.js'

const env = { MAKLER_RATE_LIMIT: 'off' }
const server = await testServer({ env, newSeed: () => SEED })
const dealt = await testServer({ env, newSeed: () => SEED, ...dealing(manager, { 1: 1, 39: 1 }) })

it.each([
  [undefined, standardMove],
  ['EXPERT', expertMove],
])(
  'with botLevel %s the bot plays at that level, and a person’s autopilot as the standard bot',
  async (botLevel, botMove) => {
    const player = await server.register()
    const game = await player.create({ bots: 1, botLevel, circles: 12, circle: 'ROUND' })
    await setOrders(player, game, { preset: 'AUTOPILOT' })
    await server.work()

    const { title, record } = await server.games.load(game.id)
    const { match } = Match.start(title, 2, record.options, fairDice(SEED, record.salts))
    const memories = record.seats.map(({ memory: { secret } }) => ({ ...BLANK_MEMORY, secret }))
    for (const { seat, action } of (await logOf(server, game)).slice(1)) {
      const observation = new SeatObservation(
        match,
        match.questions.find((each) => each.seat === seat),
      )
      const company = { round: match.state.round, isPerson: (each) => each === 0 }
      const move = (seat === 1 ? botMove : standardMove)(title, observation, memories[seat], company)
      expect(action).toEqual(move.action)
      memories[seat] = move.memory
      match.play(seat, action)
    }
    expect(match.over).toBe(true)
    expect(await player.mutate('rematch', { gameId: game.id }, 'botLevel')).toEqual({
      botLevel: botLevel ?? 'STANDARD',
    })
  },
)

it('a reply makes a third as many moves of experts, and a worker the rest', async () => {
  const player = await server.register()
  const game = await player.create({
    title: 'RAT_RACE',
    seats: 4,
    bots: 3,
    botLevel: 'EXPERT',
    circles: 20,
    circle: 'ROUND',
  })
  const { seq, status } = await player.resign(game.id)
  expect([seq - game.seq, status]).toEqual([1 + 20, 'ACTIVE'])
  await server.work()
  expect((await player.game(game.id)).status).toBe('FINISHED')
})

it('is taken and shown by REST, also to whoever has the invite code', async () => {
  const player = await server.register()
  const game = await rest(player, 'POST /v1/games', {
    title: 'EMPIRE',
    seats: 3,
    bots: 1,
    botLevel: 'EXPERT',
  })
  expect(game.botLevel).toBe('EXPERT')
  expect((await rest(server.nobody, `GET /v1/invitations/${game.invite}`)).botLevel).toBe('EXPERT')
})

it('each bot is seated with a secret of its own', async () => {
  const player = await server.register()
  const { record } = await server.games.load(
    (await player.create({ seats: 5, bots: 4, botLevel: 'EXPERT' })).id,
  )
  const [person, ...bots] = record.seats.map(({ memory }) => memory.secret)
  expect(person).toBeUndefined()
  expect(new Set(bots).size).toBe(4)
  expect(newBotMemory('another seed', 1).secret).not.toBe(bots[0])
})

/** With it the markup on the plot below is small, and a few refusals outgrow it. */
const SECRET = 3_141_592_653

async function counterOfExpert() {
  const player = await dealt.register()
  const table = new Table((await player.create({ bots: 1, botLevel: 'EXPERT', fixedOrder: true })).id, [
    player,
  ])
  await dealt.games.change(table.id, (draft) =>
    draft.updateSeat(1, { memory: { ...BLANK_MEMORY, secret: SECRET } }),
  )
  const { board } = await table.read('board { price }')
  const offer = { to: 1, give: { cash: board[39].price }, take: { items: ['cell-39'] } }
  expect((await propose(player, table, offer)).status).toBe('COUNTERED')
  const [counter] = await dealsOf(player, table)
  return { player, table, offer, counter }
}

it('an expert keeps to its counter-offer', async () => {
  const { player, counter } = await counterOfExpert()
  expect((await answer(player, counter)).status).toBe('DONE')
})

it('an expert’s counter-offer lapses once it would no longer accept those terms', async () => {
  const { player, table, offer, counter } = await counterOfExpert()
  // Each refusal raises its price.
  for (let tries = 0; tries < 9; tries++) await propose(player, table, offer)
  expect(await answer(player, counter)).toMatchObject({ status: 'LAPSED', reason: 'OUTDATED' })
})

it('an expert’s memory is in nothing that the API shows of its game, during play or after it', async () => {
  const { player, table } = await counterOfExpert()
  const read = (...paths) =>
    Promise.all(paths.map((path) => rest(player, `GET /v1/games/${table.id}${path}`)))
  const during = await read('', '/moves', '/deals', '/observation')
  await player.resign(table.id)
  await dealt.work()
  const shown = JSON.stringify([during, await read('', '/moves', '/export', '/review')])
  expect((await dealt.games.load(table.id)).record.seats[1].memory.secret).toBe(SECRET)
  expect(shown).not.toMatch(new RegExp(`${SECRET}|"proposed"`))
})
