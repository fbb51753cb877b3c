import type { FastifyInstance } from 'fastify'
import type { Title } from '../../rules/engine/title.js'
import type { Services } from '../services.js'
import { describeApi } from './openapi/document.js'
import type { RouteGroup } from './route.js'
import { accountRoutes } from './routes/account.js'
import { gameRoutes } from './routes/games.js'
import { listRoutes } from './routes/lists.js'
import { lobbyRoutes } from './routes/lobby.js'
import { notificationRoutes } from './routes/notifications.js'
import { playRoutes } from './routes/play.js'
import { signInRoutes } from './routes/sign-in.js'
import { titleRoutes } from './routes/titles.js'
import { webhookRoutes } from './routes/webhooks.js'
import { type TitleSchemas, titleSchemas } from './schemas/titles.js'
import { serveRoutes } from './serve.js'

export function routeGroups(schemas: TitleSchemas): RouteGroup[] {
  return [
    signInRoutes,
    accountRoutes,
    titleRoutes(schemas),
    listRoutes(schemas),
    lobbyRoutes(schemas),
    gameRoutes(schemas),
    playRoutes(schemas),
    webhookRoutes,
    notificationRoutes,
  ]
}

export function openApiOf(titles: readonly Title[]): object {
  const schemas = titleSchemas(titles)
  return describeApi(routeGroups(schemas), schemas)
}

export async function addRestRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { titles } = services.games
  let document: string | undefined
  app.get('/openapi.json', (_, reply) =>
    reply.type('application/json; charset=utf-8').send((document ??= JSON.stringify(openApiOf(titles)))),
  )

  const routes = routeGroups(titleSchemas(titles)).flatMap((group) => group.routes)
  await app.register((scope, _, done) => {
    serveRoutes(scope, services, routes)
    done()
  })
}
