import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyServerOptions,
  LogController,
} from 'fastify'
import type { Logger } from 'pino'

const SWEEP_MS = 50
/** Only a client that is slow to send or to read holds a request for so long. */
const MAX_CLOSE_MS = 10_000

/** Fastify, with our way of logging and of closing. */
export function httpServer(log: Logger, options: FastifyServerOptions = {}): FastifyInstance {
  const loggerInstance: FastifyBaseLogger = log
  const app = Fastify({
    ...options,
    loggerInstance,
    // Fastify's own lines quote the url, which may hold a mail link's signature or an invite code.
    logController: new LogController({ disableRequestLogging: true }),
    childLoggerFactory: (shared) => shared,
    return503OnClosing: false,
  })
  if (log.isLevelEnabled('debug')) logRequests(app)
  closePromptly(app)
  return app
}

function logRequests(app: FastifyInstance): void {
  app.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    const route = routeOptions.url ?? null
    app.log.debug({ method, route, status: statusCode, ms: Math.round(elapsedTime) }, 'Request')
    done()
  })
}

/** Node closes only the connections that are idle at first, and keeps the others alive after their replies. */
function closePromptly(app: FastifyInstance): void {
  app.addHook('preClose', (done) => {
    const { server } = app
    const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MS).unref()
    const limit = setTimeout(() => server.closeAllConnections(), MAX_CLOSE_MS).unref()
    server.once('close', () => [sweep, limit].forEach(clearTimeout))
    done()
  })
}
