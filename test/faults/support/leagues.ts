import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from 'vitest'
import type { Client } from '../../support/client.js'
import { upTo } from '../../support/live.js'
import type { SimulatedPlayers } from './simulated-players.js'
import { PATIENTLY } from './run-settings.js'

const ROUNDS = 2
const MOVES_BEFORE_RESIGNING = 6
const TERMS = { name: 'Cup', title: 'MANAGER', seats: 2, orders: 'MANUAL', rounds: ROUNDS }

const readLeague = (person: Client, id: string, fields: string) =>
  person.ask(`query ($id: ID!) { league(id: $id) { ${fields} } }`, { id })

/** One league follows another. Each game ends in a resignation, and a league that has begun is played to its end. */
export function keepRunningLeagues(simulated: SimulatedPlayers, organiser: Client, members: Client[]) {
  simulated.keep(async () => {
    const terms = { ...TERMS, idempotencyKey: randomUUID() }
    const { id, invite } = await simulated.twice(organiser, 'createLeague', terms, 'id invite')
    for (const member of members) await simulated.twice(member, 'joinLeague', { invite }, 'id')
    await simulated.twice(organiser, 'startLeague', { leagueId: id }, 'id')
    const league = { id, organiser, members, tables: [] }
    simulated.leagues.push(league)

    async function until(isReached) {
      const fields = 'status round tables { gameId players { user { id } } }'
      // Outages count towards this wait, and so it has a limit only once they are over.
      for (let giveUpAt = Infinity; performance.now() < giveUpAt; await sleep(250)) {
        const now = await simulated.retry(organiser, (person) => readLeague(person, id, fields))
        if (isReached(now)) return now
        if (simulated.leaving) giveUpAt = Math.min(giveUpAt, performance.now() + PATIENTLY.timeout)
      }
      throw new Error('A league has stopped')
    }

    for (const round of upTo(ROUNDS)) {
      const { tables } = await until((now) => now.round === round)
      for (const { gameId, players } of tables) {
        const seated = players.map(({ user }) => members.find((member) => member.user.id === user.id))
        league.tables.push({ gameId, round, players: seated })
        // By seat, everyone would lose once, and swapped places would give the same standings.
        const loser = members.findLast((member) => seated.includes(member))
        await playTable(simulated, gameId, seated, loser)
      }
    }
    await until(({ status }) => status === 'FINISHED')
  })
}

async function playTable(simulated: SimulatedPlayers, id: string, players: Client[], loser: Client) {
  simulated.games.push({ id, players, silent: false })
  let game = await simulated.read(players[0], id)
  while (game.status === 'ACTIVE' && game.seq <= MOVES_BEFORE_RESIGNING && !simulated.leaving) {
    await simulated.rest()
    game = await simulated.answer(players, game)
  }
  if (game.status === 'ACTIVE') await simulated.twice(loser, 'resign', { gameId: id }, 'seq')
}

/** Each member sat once in each round, and the standings count each game's log once. */
export async function checkLeague({ id, organiser, members, tables }, games, url: string) {
  const idsOf = (people: Client[]) => people.map(({ user }) => user.id).sort()
  for (const round of upTo(ROUNDS)) {
    const seated = tables.filter((table) => table.round === round).flatMap(({ players }) => players)
    expect(idsOf(seated), `the players of round ${round}`).toEqual(idsOf(members))
  }
  const winners = tables.map(({ gameId, players }) => {
    const { events } = games.find((game) => game.id === gameId).log.at(-1)
    const { standings } = events.find(({ type }) => type === 'finished')
    return players[standings.find(({ place }) => place === 1).seat].user.id
  })
  const league = await readLeague(
    organiser.at(url),
    id,
    'status standings { user { id } played wins points }',
  )
  expect(league.status).toBe('FINISHED')
  expect(league.standings.toSorted((a, b) => (a.user.id < b.user.id ? -1 : 1))).toEqual(
    idsOf(members).map((id) => {
      const wins = winners.filter((winner) => winner === id).length
      return { user: { id }, played: ROUNDS, wins, points: 100 * wins }
    }),
  )
}
