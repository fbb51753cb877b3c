import type { FastifyInstance } from 'fastify'
import { type Health, readinessOf } from './health.js'
import type { Metrics } from './metrics.js'

export interface Monitor {
  readonly health: Health
  readonly metrics?: Metrics
}

/** Adds the routes for supervisors and Prometheus, which API processes and workers both serve. */
export function addProbes(app: FastifyInstance, { health, metrics }: Monitor): void {
  app.get('/healthz', () => ({ status: 'ok' }))
  app.get('/readyz', (_, reply) => {
    const readiness = readinessOf(health)
    return reply.code(readiness.status === 'ok' ? 200 : 503).send(readiness)
  })
  if (metrics)
    app.get('/metrics', async (_, reply) => reply.type(metrics.contentType).send(await metrics.read()))
}
