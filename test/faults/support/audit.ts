import { expect, vi } from 'vitest'
import { evolve } from '../../../src/rules/engine/evolve.js'
import { readGame } from '../../../src/features/games/store/game-record.js'
import { readMoves } from '../../../src/features/games/store/log.js'
import { titles } from '../../../src/rules/titles/index.js'
import { upTo } from '../../support/live.js'
import { testServer } from '../../support/server.js'
import { checkFeeds } from './feeds.js'
import { checkLeague } from './leagues.js'
import { checkReviews } from './reviews.js'
import type { SimulatedPlayers } from './simulated-players.js'
import { LONG, PATIENTLY, report } from './run-settings.js'
import { checkTrading } from './trading.js'
import { arrivedWebhooks, dueOfDeal, dueOfLeague, dueWebhooks, expiriesIn } from './webhooks.js'

const MISSED_BEFORE_A_STAND_IN = 3

/**
 * Stops the players, waits for the work to end, and then compares every reply and message with the log. `playOnly` is
 * for a run with a release that had no deals, take-backs, leagues, reviews or feeds.
 */
export async function audit(
  simulated: SimulatedPlayers,
  received,
  databaseUrl: string,
  urls: string[],
  { playOnly = false } = {},
) {
  await simulated.leave()
  // A fresh server with an empty cache and no workers.
  const freshServer = await testServer({ databaseUrl })
  const { sql } = freshServer
  // The short form does not wait the half minute for which a dead worker's lease on an endpoint lasts.
  if (!LONG) await sql`UPDATE webhooks SET busy_until = busy_until - interval '25 seconds'`
  await vi.waitFor(async () => {
    expect(await sql`SELECT game_id FROM decisions WHERE seconds < 60`, 'deadlines to fire').toHaveLength(0)
  }, PATIENTLY)
  // A worker settles a game after its last move. Only then does it have ratings and a request for its review.
  await vi.waitFor(async () => {
    const unsettled = await sql`SELECT id FROM games WHERE status = 'FINISHED' AND due_at IS NOT NULL`
    expect([...unsettled], 'games to be settled').toEqual([])
  }, PATIENTLY)

  const games = []
  for (const game of simulated.games) {
    const record = await readGame(sql, game.id)
    games.push({ ...game, record, log: await readMoves(sql, game.id, 1, 2 ** 30) })
  }
  expect(await sql`SELECT id FROM games`, 'a game for each request').toHaveLength(games.length)
  for (const game of games) {
    checkLog(game, simulated.acknowledged)
    await checkState(game, freshServer, urls)
    await checkTrading(sql, game, simulated)
    if (game.silent) checkDeadlines(game)
  }
  const { deals, takeBacks, leagues } = simulated
  expect(await sql`SELECT id FROM leagues`, 'a league for each request').toHaveLength(leagues.length)
  for (const league of leagues) await checkLeague(league, games, freshServer.url)
  const reviews = playOnly ? 0 : await checkReviews(sql, games)

  const due = [...games.flatMap(dueWebhooks), ...deals.flatMap(dueOfDeal), ...leagues.flatMap(dueOfLeague)]
  await vi.waitFor(() => {
    const arrived = arrivedWebhooks(received)
    const missing = due.filter((facts) => !facts.some((fact) => arrived.has(fact)))
    expect(missing, 'webhooks to arrive').toEqual([])
  }, PATIENTLY)
  const allowed = new Set(due.flat())
  for (const [fact, ids] of arrivedWebhooks(received)) {
    expect(ids.size, `ids of ${fact}`).toBe(1)
    if (!fact.startsWith('turn.due')) expect(allowed.has(fact), `${fact} to be in the log`).toBe(true)
  }

  const totals = {
    games: games.length,
    moves: games.flatMap(({ log }) => log).length,
    acknowledged: simulated.acknowledged.length,
    deadlines: games.flatMap(({ log }) => expiriesIn(log)).length,
    webhooks: due.length,
    ...(!playOnly && {
      deals: deals.length,
      takeBacks: takeBacks.length,
      leagues: leagues.length,
      reviews,
      feedEntries: await checkFeeds(simulated, [...arrivedWebhooks(received).keys()], freshServer.url),
    }),
  }
  for (const [kind, count] of Object.entries(totals)) expect(count, kind).toBeGreaterThan(0)
  const repeated = received.length - new Set(received.map(({ headers }) => headers['webhook-id'])).size
  report({ ...totals, repeated })
}

/** No gap, no decision answered twice, and people's moves are exactly those that were acknowledged. */
function checkLog({ id, record, log }, acknowledged) {
  expect(log.map(({ seq }) => seq)).toEqual(upTo(record.seq))
  const answers = log
    .filter(({ answers }) => answers !== null)
    .map(({ seq, source, seat, answers, action }) => ({
      gameId: id,
      decisionId: `${id}.${answers}.${seat}`,
      kind: action.kind,
      seq,
      source,
    }))
  expect(new Set(answers.map(({ decisionId }) => decisionId)).size).toBe(answers.length)

  const told = acknowledged.filter(({ gameId }) => gameId === id)
  const toldOf = new Set(told.map(({ seq }) => seq))
  expect(answers.filter(({ seq, source }) => source === 'PLAYER' || toldOf.has(seq))).toEqual(told)
}

async function checkState({ id, players, record, log }, freshServer, urls: string[]) {
  const title = titles.find((each) => each.id === record.title)
  const foldOf = (moves) =>
    evolve(
      title,
      title.initialState(record.seatCount, record.options),
      moves.flatMap(({ events }) => events),
    )
  const snapshots = await freshServer.sql`DELETE FROM snapshots WHERE game_id = ${id} RETURNING seq, state`
  for (const { seq, state } of snapshots) expect(state, `snapshot ${seq}`).toEqual(foldOf(log.slice(0, seq)))

  // With the snapshots gone, the fresh server can only fold the whole log.
  const view = async (url: string) => (await players[0].at(url).get(`/v1/games/${id}`)).json()
  const folded = await view(freshServer.url)
  const seats = foldOf(log).players.map(({ cash, position }) => ({ cash, position }))
  expect(folded).toMatchObject({ seq: log.length, seats })
  for (const url of urls) expect(await view(url)).toEqual(folded)
}

/** Nobody moved, so each seat missed its deadlines one by one, none early, until stand-ins were all that was left. */
function checkDeadlines({ record, log }) {
  // Now and then a roll ruins a player first.
  const ruined = log.at(-1).events.some(({ type }) => type === 'eliminated')
  expect(record.status).toBe(ruined ? 'FINISHED' : 'ABANDONED')
  const expiries = expiriesIn(log)
  for (const { at, answers } of expiries) expect(at - log[answers - 1].at).toBeGreaterThanOrEqual(1_000)
  for (const { index } of record.seats) {
    const missed = expiries.filter(({ seat }) => seat === index).length
    if (ruined) expect(missed).toBeLessThanOrEqual(MISSED_BEFORE_A_STAND_IN)
    else expect(missed).toBe(MISSED_BEFORE_A_STAND_IN)
  }
}
