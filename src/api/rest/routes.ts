import type { FastifyInstance } from 'fastify'
import { upperSnake } from '../../common/spelling.js'
import { exportGame } from '../../games/read.js'
import { callerOf } from '../caller.js'
import type { Services } from '../services.js'

export function addRestRoutes(app: FastifyInstance, { accounts, games }: Services): void {
  app.get('/', () => ({
    name: 'Makler',
    titles: games.titles.map(({ id }) => upperSnake(id)),
    graphql: '/graphql',
    firstStep: 'POST this query to /graphql: mutation { register(input: { name: "Anna" }) { token } }',
    manual: 'docs/api.md',
  }))

  app.get('/healthz', () => ({ status: 'ok' }))

  app.get<{ Params: { id: string } }>('/v1/games/:id/export', async ({ headers, params }) =>
    exportGame(games, await callerOf(accounts, headers), params.id),
  )
}
