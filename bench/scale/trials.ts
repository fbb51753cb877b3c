import { dashboard, LOBBY, MY_GAMES } from './requests.js'
import { tokenOf } from './seed.js'
import { ADMIN_TOKEN, type Ask, type Site } from './site.js'

/** Gets the n-th request of a kind ready, and gives the part that is timed. */
export type Trial = (n: number) => Promise<() => Promise<unknown>>

const DECISIONS = 'decisions { id seat actions { kind target isDefault } }'
const READ = `query ($id: ID!) { game(id: $id) { ${DECISIONS} } }`
const PLAY = `mutation ($input: PlayInput!) { play(input: $input) { move { seq } game { ${DECISIONS} } } }`

interface Decision {
  readonly id: string
  readonly actions: readonly { kind: string; target: string | null; isDefault: boolean }[]
}

/** Every kind of request by its name, each good for `rounds` runs. */
export async function trialsAt(site: Site, rounds: number): Promise<Map<string, Trial>> {
  const { sql, ask, askOther } = site
  const turns = await sql<{ gameId: string; userId: string }[]>`
    SELECT DISTINCT ON (game_id) game_id AS "gameId", user_id AS "userId"
    FROM decisions JOIN seats USING (game_id) JOIN users ON users.id = user_id
    WHERE seat = index AND failures = 0 AND suspended_at IS NULL ORDER BY game_id LIMIT ${2 * rounds}`
  const [{ userId }] = await sql<{ userId: string }[]>`SELECT md5('user1')::uuid AS "userId"`

  const move = async (player: Ask, { gameId, userId }: (typeof turns)[number]): ReturnType<Trial> => {
    const token = tokenOf(userId)
    const { game } = await ask<{ game: { decisions: Decision[] } }>(token, READ, { id: gameId })
    const { id, actions } = game.decisions.find(({ actions }) => actions.length > 0)!
    const { kind, target } = actions.find(({ isDefault }) => isDefault)!
    return () => player(token, PLAY, { input: { gameId, decisionId: id, action: { kind, target } } })
  }
  const read =
    (query: string, token: (n: number) => string): Trial =>
    async (n) =>
    () =>
      ask(token(n), query)

  return new Map<string, Trial>([
    ['a move', (n) => move(ask, turns[n])],
    ['a move, uncached', (n) => move(askOther, turns[rounds + n])],
    ...Object.entries(MY_GAMES).map(
      ([name, query]) => [name, read(query, (n) => tokenOf(turns[n].userId))] as const,
    ),
    ...Object.entries(LOBBY).map(
      ([name, query]) => [name, read(query, () => tokenOf(turns[0].userId))] as const,
    ),
    ...dashboard(userId).map(
      ([name, field]) => [`admin.${name}`, read(`{ admin { ${field} } }`, () => ADMIN_TOKEN)] as const,
    ),
  ])
}
