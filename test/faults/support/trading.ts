import { randomUUID } from 'node:crypto'
import { expect } from 'vitest'
import type { Client } from '../../support/client.js'
import type { SimulatedPlayers } from './simulated-players.js'

const PRICE = 100
const TURN = `state { round } seats { cash } tradable { seat item } decisions { id seat actions { kind target } }`

/** The players buy all that they can. Once in a turn, its player buys a plot from the other and takes a mortgage back. */
export function keepTrading(simulated: SimulatedPlayers, players: Client[]) {
  simulated.keep(async () => {
    let game = await simulated.start(players, { circles: 10 })
    const turns = new Set<string>()
    while (game.status === 'ACTIVE' && !simulated.leaving) {
      if (!simulated.isAwaited) await simulated.rest()
      const [{ seat, kind }] = game.decisions
      if (kind === 'turn') {
        const { state, seats, tradable } = await simulated.read(players[seat], game.id, TURN)
        const plot = tradable.find((each) => each.seat !== seat && each.item.startsWith('cell'))
        const turn = `${state.round} ${seat}`
        if (plot && seats[seat].cash >= PRICE && !turns.has(turn)) {
          turns.add(turn)
          await trade(simulated, game.id, players[plot.seat], players[seat], seat, plot.item)
          game = await takeBackMortgage(simulated, game.id, players[seat])
        }
      }
      game = await simulated.answer(players, game, true)
    }
  })
}

async function trade(simulated: SimulatedPlayers, gameId: string, seller, buyer, to: number, item: string) {
  const offer = { to, give: { items: [item] }, take: { cash: PRICE } }
  const { id } = await simulated.twice(
    seller,
    'proposeDeal',
    { gameId, offer, idempotencyKey: randomUUID() },
    'id',
  )
  const done = await simulated.twice(buyer, 'answerDeal', { dealId: id, accept: true }, 'status seq')
  simulated.deals.push({ id, gameId, item, seller, buyer, ...done })
}

async function takeBackMortgage(simulated: SimulatedPlayers, gameId: string, player: Client) {
  const [{ id: decisionId, actions }] = (await simulated.read(player, gameId, TURN)).decisions
  const action = actions.find(({ kind }) => kind === 'mortgage')
  if (action) {
    const { seq } = await simulated.play(player, { gameId, decisionId, action })
    const after = await simulated.twice(player, 'takeBack', { gameId, seq }, 'seq')
    simulated.takeBacks.push({ gameId, target: String(seq), seq: after.seq })
  }
  return simulated.read(player, gameId)
}

/** Each deal is stored once and carried out once, and the log has no other trade. The same for take-backs. */
export async function checkTrading(sql, { id, log }, { deals, takeBacks }: SimulatedPlayers) {
  const made = (kind: string) => log.filter(({ action }) => action?.kind === kind)
  const agreed = deals.filter(({ gameId }) => gameId === id)
  if (agreed.length > 0) {
    const stored = await sql`SELECT id, status, seq FROM deals WHERE game_id = ${id} ORDER BY position`
    expect([...stored], 'deals').toEqual(agreed.map(({ id, seq }) => ({ id, status: 'DONE', seq })))
  }
  expect(
    made('offer').map(({ seq, action }) => [seq, action.offer.take.items]),
    'offers',
  ).toEqual(agreed.map(({ seq, item }) => [seq - 1, [item]]))
  expect(
    made('accept').map(({ seq }) => seq),
    'trades',
  ).toEqual(agreed.map(({ seq }) => seq))
  expect(
    made('takeBack').map(({ seq, action }) => ({ gameId: id, target: action.target, seq })),
    'take-backs',
  ).toEqual(takeBacks.filter(({ gameId }) => gameId === id))
}
