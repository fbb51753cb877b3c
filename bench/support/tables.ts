import { createHash, randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { SeatObservation } from '../../src/rules/bots/bot.js'
import { randomBot } from '../../src/rules/bots/random-bot.js'
import { Random } from '../../src/rules/bots/random.js'
import type { Action } from '../../src/rules/engine/action.js'
import { fairDice } from '../../src/rules/engine/dice.js'
import { Match } from '../../src/rules/engine/match.js'
import { decisionId, type DecisionKey } from '../../src/features/games/decision-id.js'
import type { Sql } from '../../src/infra/database/connect.js'
import { titleNamed } from '../../src/rules/titles/index.js'
import type { Connection } from './connection.js'
import { atOnce, timed } from './figures.js'

const SEATS = 4

export const DECISIONS =
  'decisions { id seat kind deadline actions { kind target amount { min max step } needsOffer isDefault } }'
export const PLAY = `mutation ($input: PlayInput!) { play(input: $input) { move { seq } game { status ${DECISIONS} } } }`

/** A game of Manager between random bots, played beforehand so that the load spends no time on choosing. */
export interface Script {
  readonly seed: string
  readonly answers: readonly (DecisionKey & { action: Action })[]
}

/**
 * The first games that last this many moves. They are the same in every run. Bots that roll less eagerly do more in a
 * turn, and so make a longer log within the title's limit of rounds.
 */
export function recordScripts(count: number, moves: number, secondThoughts = 0): Script[] {
  const title = titleNamed('manager')
  const scripts = []
  for (let trial = 0; scripts.length < count; trial++) {
    const seed = createHash('sha256').update(String(trial)).digest('hex')
    const random = new Random(seed)
    const { match } = Match.start(title, SEATS, title.options.parse({}), fairDice(seed, []))
    const answers = []
    while (!match.over && answers.length < moves) {
      const decision = random.pick(match.decisions)
      const choose = () => randomBot(new SeatObservation(match, decision), random)
      let action = choose()
      for (let thought = 0; thought < secondThoughts && action.kind === 'roll'; thought++) action = choose()
      answers.push({ seat: decision.seat, openedAt: decision.openedAt, action })
      match.play(decision.seat, action)
    }
    if (!match.over) scripts.push({ seed, answers })
  }
  return scripts
}

export async function registerPlayers(connection: Connection): Promise<string[]> {
  const tokens = []
  while (tokens.length < SEATS) {
    const query = 'mutation ($name: String!) { register(input: { name: $name }) { token } }'
    tokens.push((await connection.send(query, { name: randomUUID().slice(0, 18) })).token)
  }
  return tokens
}

/** Starts a game with `MANUAL` seats, and gives it the script's dice. */
export async function openTable(connection: Connection, sql: Sql, script: Script, tokens: readonly string[]) {
  const create = `mutation { createGame(input: { title: MANAGER, seats: ${SEATS}, orders: MANUAL }) { id invite } }`
  const join = 'mutation ($input: JoinGameInput!) { joinGame(input: $input) { id } }'
  const { id: gameId, invite } = await connection.send(create, {}, tokens[0])
  await sql`UPDATE games SET seed = ${script.seed}, version = version + 1 WHERE id = ${gameId}`
  for (const token of tokens.slice(1)) await connection.send(join, { input: { gameId, invite } }, token)

  let seq = 1
  return {
    gameId,
    get seq() {
      return seq
    },
    get exhausted() {
      return seq > script.answers.length
    },
    /** Makes the next move, and checks that the server made it too. */
    async move(through = connection) {
      const answer = script.answers[seq - 1]
      const input = { gameId, decisionId: decisionId(gameId, answer), action: answer.action }
      const { move, game } = await through.send(PLAY, { input }, tokens[answer.seat])
      if (move.seq !== ++seq || game.decisions.length === 0)
        throw new Error(`Game ${gameId} left its script.`)
    },
  }
}

export type Table = Awaited<ReturnType<typeof openTable>>

/** Sends each move at its own moment, unless its game's last one is still unanswered, and gives their times. */
export async function moveSteadily(
  tables: Table[],
  movesASecond: number,
  seconds: number,
): Promise<number[]> {
  const times: number[] = []
  const start = performance.now()
  await atOnce(tables.length, async (game) => {
    for (let move = game; move < movesASecond * seconds; move += tables.length) {
      await sleep(Math.max(0, start + (move * 1000) / movesASecond - performance.now()))
      times.push(await timed(() => tables[game].move()))
    }
  })
  return times
}
