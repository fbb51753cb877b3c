import type { FastifyInstance } from 'fastify'
import { exportGame } from '../../games/export/export.js'
import { callerOf } from '../caller.js'
import type { Services } from '../services.js'

export function addRestRoutes(app: FastifyInstance, { accounts, games }: Services): void {
  app.get('/healthz', () => ({ status: 'ok' }))

  app.get<{ Params: { id: string } }>('/v1/games/:id/export', async ({ headers, params }) =>
    exportGame(games, await callerOf(accounts, headers), params.id),
  )
}
