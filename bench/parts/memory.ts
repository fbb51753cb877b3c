import { execFileSync } from 'node:child_process'
import { seedDatabase, tokenOf } from '../scale/seed.js'
import { graphqlConnection } from '../support/connection.js'
import { atOnce, type Figure, mean, whole } from '../support/figures.js'
import type { Lab } from '../support/lab.js'
import { DECISIONS, PLAY } from '../support/tables.js'

const GAMES = 100_000
const PASSES = 2
const CONNECTIONS = 32
const GAMES_BETWEEN_SAMPLES = 1_000
const MAX_MB = 400
const MAX_GROWTH = 1.1

const READ = `query ($id: ID!) { game(id: $id) { seats { cash position } ${DECISIONS} } }`

/** One API process reads every one of 100,000 running games of all titles and makes a move in it, twice over. */
export async function memory(lab: Lab): Promise<Figure[]> {
  const { url: databaseUrl, sql } = await lab.database()
  await seedDatabase(databaseUrl, { games: GAMES, mix: { ACTIVE: 1 } })
  const { url, pid } = await lab.makler(databaseUrl, 'api')

  const passes: number[][] = []
  while (passes.length < PASSES) {
    const samples = []
    const turns = await sql`
      SELECT DISTINCT ON (game_id) game_id AS id, user_id AS "userId"
      FROM decisions JOIN seats USING (game_id) WHERE index = seat AND user_id = ANY (
        SELECT user_id FROM tokens JOIN users ON users.id = user_id WHERE users.name NOT LIKE 'Template %')`
    if (turns.length < GAMES) throw new Error(`Only ${turns.length} games wait for a person.`)
    await atOnce(CONNECTIONS, async () => {
      const connection = graphqlConnection(url)
      for (let turn = turns.pop(); turn; turn = turns.pop()) {
        if (turns.length % GAMES_BETWEEN_SAMPLES === 0) samples.push(residentMb(pid))
        const token = tokenOf(turn.userId)
        const { decisions } = await connection.send(READ, { id: turn.id }, token)
        const { id, actions } = decisions.find(({ actions }) => actions.length > 0)
        const { kind, target } = actions.find(({ isDefault }) => isDefault)
        await connection.send(
          PLAY,
          { input: { gameId: turn.id, decisionId: id, action: { kind, target } } },
          token,
        )
      }
      connection.close()
    })
    passes.push(samples)
  }

  const peak = Math.max(...passes.flat())
  // The first half of the first pass fills the caches.
  const [first, last] = [passes[0], passes.at(-1)].map((samples) => mean(samples.slice(samples.length / 2)))
  return [
    {
      what: `An API process serving ${whole(GAMES)} running games`,
      measured: `${whole(peak)} MB at most; ${whole(first)} MB late in the first pass, ${whole(last)} MB in the second`,
      target: { text: `< ${MAX_MB} MB, and level`, met: peak < MAX_MB && last / first < MAX_GROWTH },
    },
  ]
}

function residentMb(pid: number): number {
  return (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) * 1024) / 1e6
}
