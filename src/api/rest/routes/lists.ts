import { z } from 'zod'
import { list, record } from '../../../rules/engine/fields.js'
import { myGames, myInvitations, publicGames } from '../../../features/lobby/lists.js'
import { faultOf } from '../../faults.js'
import { type Call, type Fields, route, type RouteGroup } from '../route.js'
import { figure, keyedQuery, pageOf, text, toggle } from '../schemas/common.js'
import { gameStatus } from '../schemas/table.js'
import type { TitleSchemas } from '../schemas/titles.js'
import { showSummary } from '../show.js'
import { titleIn } from './titles.js'

export function listRoutes({ summary, titleId }: TitleSchemas): RouteGroup {
  const reply = record('GamePage', 'A part of a list of games.', {
    ...pageOf('Game', summary).shape,
    unavailable: list(text('An id.'), 'The games that belong on this page but cannot be shown.'),
  })
  const title = titleId.describe('Only of this title.').optional()

  const listing =
    (read: typeof myGames) =>
    async ({ games, caller, input, log }: Call): Promise<Fields<z.input<typeof reply>>> => {
      const title = typeof input.title === 'string' ? titleIn({ games, id: input.title }).id : null
      const page = await read(games, caller, { ...input, title })
      const broken = [...page.unavailable]
      const items = page.edges.flatMap(({ node }) => {
        try {
          return showSummary(node)
        } catch (error) {
          broken.push({ id: node.facts.id, error })
          return []
        }
      })
      // This logs the errors that nobody foresaw.
      for (const { error } of broken) faultOf(error, log)
      return { items, pageInfo: page.pageInfo, unavailable: broken.map(({ id }) => id) }
    }

  const routes = [
    route('GET /games', {
      operationId: 'publicGames',
      summary: 'List public games, newest first',
      open: true,
      query: keyedQuery.extend({
        status: gameStatus.describe('`OPEN` by default; `ACTIVE` for games to watch.').optional(),
        title,
        seats: figure('Only for this many players.').optional(),
        withBots: toggle('Only with bots, or only without.').optional(),
        minDecisionSeconds: figure('Only with this much time for a decision, or in the bank.').optional(),
        maxDecisionSeconds: figure('Only with at most this much.').optional(),
      }),
      reply,
      serve: listing(publicGames),
    }),
    route('GET /me/games', {
      operationId: 'myGames',
      summary: 'List your games, those that await you first',
      query: keyedQuery.extend({
        status: z
          .preprocess((given) => [given].flat(), z.array(gameStatus))
          .describe('Only with this status. It may be given several times.')
          .optional(),
        title,
        awaitingMe: toggle('Only those that await you, or only the others.').optional(),
      }),
      reply,
      serve: listing(myGames),
    }),
    route('GET /me/invitations', {
      operationId: 'myInvitations',
      summary: 'List the open games to which you are invited',
      query: keyedQuery,
      reply,
      serve: listing(myInvitations),
    }),
  ]
  return { name: 'Lists', description: 'Games to join, to watch and to move in.', routes }
}
