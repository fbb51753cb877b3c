import { graphqlConnection } from '../support/connection.js'
import { atOnce, type Figure, mean, ms, ratioAtMost, timed } from '../support/figures.js'
import type { Lab } from '../support/lab.js'
import { openTable, recordScripts, registerPlayers } from '../support/tables.js'

const GAMES = 6
const EARLY = 10
const LATE = 4_900
const MOVES = 200
const SECOND_THOUGHTS = 2

/** A move late in a long game against one early in the same game. The two copies are played in turn. */
export async function longGame(lab: Lab): Promise<Figure[]> {
  const { url, sql } = await lab.database()
  const cached = await lab.makler(url, 'api')
  // Games take turns, so a process that remembers one game never has the one that it needs.
  const uncached = await lab.makler(url, 'api', { MAKLER_CACHED_GAMES: '1' })
  const scripts = recordScripts(GAMES, LATE + MOVES, SECOND_THOUGHTS)

  const tableAt = async (seq: number, game: number) => {
    const connection = graphqlConnection(cached.url)
    const table = await openTable(connection, sql, scripts[game], await registerPlayers(connection))
    while (table.seq < seq) await table.move()
    connection.close()
    return table
  }

  async function compare(what: string, server: { url: string }, most: number) {
    const pairs = await atOnce(GAMES, (game) => Promise.all([tableAt(EARLY, game), tableAt(LATE, game)]))
    const connection = graphqlConnection(server.url)
    const times = [[], []]
    for (let move = 0; move < MOVES; move++) {
      for (const pair of pairs) {
        for (const [age, table] of pair.entries()) {
          times[age].push(await timed(() => table.move(connection)))
        }
      }
    }
    connection.close()
    const [early, late] = times.map(mean)
    return ratioAtMost(what, late / early, most, ` (${ms(late)} against ${ms(early)})`)
  }

  return [
    await compare('A move at 4,900–5,100 against 10–210, cached', cached, 1.3),
    await compare('The same, uncached', uncached, 2),
  ]
}
