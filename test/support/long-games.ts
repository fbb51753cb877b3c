import { SeatObservation } from '../../src/rules/bots/bot.js'
import { newBot } from '../../src/rules/bots/bots.js'
import { Random } from '../../src/rules/bots/random.js'
import { fairDice } from '../../src/rules/engine/dice.js'
import { Match } from '../../src/rules/engine/match.js'
import { AGENDA_VERSION, copyOf } from '../../src/rules/engine/position.js'
import { snapshotsDue } from '../../src/features/games/positions.js'
import type { Sql } from '../../src/infra/database/connect.js'
import { titleNamed } from '../../src/rules/titles/index.js'
import type { Client } from './client.js'

/** Businessman's games last longest, and have the most rounds and the largest moves. */
const title = titleNamed('businessman')
const SEATS = title.seats.max
const OPTIONS = { circles: 500, circle: 'lap' }

/** The first game of standard bots that lasts this many moves. The last of them abandons it. */
function play(length: number) {
  for (let trial = 0; ; trial++) {
    const seed = trial.toString(16).padStart(64, '0')
    const { match, events } = Match.start(title, SEATS, title.options.parse(OPTIONS), fairDice(seed, []))
    const bots = Array.from({ length: SEATS }, () => newBot(title, 'standard'))
    const random = new Random(seed)
    const [moves, snapshots] = [[], []]
    const record = (move: object) => {
      const { seq, agenda } = match.position
      moves.push({ seq, source: 'SYSTEM', agenda: copyOf(agenda), ...move })
      snapshots.push(...copyOf(snapshotsDue(seq - 1, match.position)))
    }
    record({ events })
    while (!match.over && moves.length < length - 1) {
      const question = match.questions.at(-1)
      const action = bots[question.seat](new SeatObservation(match, question), random)
      record({ seat: question.seat, source: 'BOT', action, events: match.play(question.seat, action) })
    }
    if (match.over) continue
    record({ events: match.abandon('operator') })
    return { seed, moves, snapshots }
  }
}

/** Stores public games that are over, and gives their ids. They are copies of one, and no process has read them. */
export async function addLongGames(sql: Sql, host: Client, count: number, length: number): Promise<string[]> {
  const { seed, moves, snapshots } = play(length)
  const ids = []
  while (ids.length < count) {
    const terms = { title: 'BUSINESSMAN', seats: SEATS, visibility: 'PUBLIC', circles: 500, circle: 'LAP' }
    const { id } = await host.mutate('createGame', terms, 'id')
    const first = ids[0]
    await sql`
      INSERT INTO seats (game_id, index, orders, memory, expiries, unattended_turns, counted_round)
      SELECT game_id, n, orders, memory, 0, 0, 0
      FROM seats, generate_series(1, ${SEATS - 1}::int) AS n WHERE game_id = ${id}`
    await sql`
      INSERT INTO moves (game_id, at, rules, agenda_version, seq, seat, source, action, events, agenda)
      SELECT ${id}, now(), ${title.rulesVersion}, ${AGENDA_VERSION}, seq, seat, source, action, events, agenda FROM ${
        first
          ? sql`moves WHERE game_id = ${first}`
          : sql`json_to_recordset(${JSON.stringify(moves)}::text::json)
              AS move (seq int, seat int, source move_source, action json, events json, agenda json)`
      }`
    await sql`
      INSERT INTO snapshots (game_id, seq, format, state) SELECT ${id}, seq, format, state FROM ${
        first
          ? sql`snapshots WHERE game_id = ${first}`
          : sql`json_to_recordset(${JSON.stringify(snapshots)}::text::json) AS snapshot (seq int, format text, state json)`
      }`
    await sql`
      UPDATE games SET seed = ${seed}, seq = ${length}, status = 'ABANDONED', version = version + 1,
        started_at = now(), finished_at = now() WHERE id = ${id}`
    ids.push(id)
  }
  return ids
}
