import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyInstance } from 'fastify'
import type { Logger } from 'pino'
import { buildApp } from '../api/app.js'
import { httpServer } from '../api/http-server.js'
import { Metrics } from './monitor/metrics.js'
import { startWorkers } from '../infra/queue/workers.js'
import { jobs } from '../features/index.js'
import { addProbes } from './monitor/probes.js'
import { checkWritable } from '../infra/database/health/writable.js'
import { watchHealth } from './monitor/watch-health.js'
import { createLog } from './log/log.js'
import { type Dependencies, wireServices } from './services.js'
import { settingFailure, type Settings } from './settings.js'
import { openStorage, type Stop } from './storage.js'

const MAX_CLEANUP_MS = 5_000

export type Role = 'all' | 'api' | 'worker'

export interface Server {
  /** Null for a worker that was given no PORT. */
  readonly url: string | null
  /** Reports the process as not ready, and keeps serving for a while so that a load balancer can notice. */
  drain(seconds: number): Promise<void>
  /** Finishes the running requests and jobs, then closes all connections. */
  close(): Promise<void>
}

/**
 * Migrates the database and starts the parts that a role needs. `onStep` is called before each step that follows
 * migrating.
 */
export async function startServer(
  settings: Settings,
  role: Role,
  dependencies: Partial<Dependencies> = {},
  onStep: (step: string) => void = () => undefined,
): Promise<Server> {
  const log: Logger = dependencies.log ?? createLog(settings)
  const stops: Stop[] = []
  const close = async (): Promise<void> => {
    for (const stop of stops.splice(0).reverse()) await stop()
  }
  try {
    const { db, rateCounter, broker, database, redis } = await openStorage(
      settings,
      log,
      stops,
      role !== 'api',
    )
    onStep('writing the first heartbeat')
    const services = wireServices(db, settings, { rateCounter, log, ...dependencies })
    // If the server was down, extend the deadlines first, so that nobody times out for it. Every role writes the
    // heartbeat.
    await services.games.uptime.confirm()
    await checkWritable(db.sql)
    // The first start makes the keys, so that every backup has them.
    await services.notifications.vapid.keys()
    const { health, loops } = watchHealth(services, { database, redis }, stops)
    const monitor = { health, metrics: new Metrics(services.games, health) }

    // Requests and jobs stop at the same time, so that neither takes on more while the other finishes.
    const busy: Stop[] = []
    stops.push(() => Promise.all(busy.map((stop) => stop())))
    const listen = (app: FastifyInstance): Promise<string> =>
      app.listen({ host: settings.host, port: settings.port }).catch(settingFailure('HOST or PORT'))

    onStep('opening the port')
    let url: string | null = null
    if (role !== 'worker') {
      // Prisma loads its query compiler on first use, which would cost that request a second of CPU.
      await db.prisma.user.findFirst({ select: { id: true } }).catch(() => undefined)
      const app = await buildApp(services)
      addProbes(app, monitor)
      busy.push(() => app.close())
      url = await listen(app)
      services.notifications.site = settings.publicUrl ?? url
    } else if (settings.portIsSet) {
      const app = httpServer(log)
      addProbes(app, monitor)
      // The probes keep answering until the running jobs are done.
      stops.splice(-1, 0, () => app.close())
      url = await listen(app)
    }
    onStep('starting the job queues')
    if (role !== 'api') busy.push(await startWorkers(jobs, services, broker, loops))

    const drain = async (seconds: number): Promise<void> => {
      health.draining = true
      if (role !== 'worker') await sleep(seconds * 1000)
    }
    return { url, drain, close }
  } catch (error) {
    // A part that fails to stop, or never does, must not hide the cause.
    await Promise.race([close().catch(() => undefined), sleep(MAX_CLEANUP_MS, undefined, { ref: false })])
    throw error
  }
}
