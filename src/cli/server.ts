import { buildApp } from '../api/app.js'
import { checkRedis } from '../jobs/queues.js'
import { keepBeating, startWorkers } from '../jobs/workers.js'
import { connectDatabase } from '../store/database.js'
import { startEmbedded } from '../store/embedded/index.js'
import { migrate } from '../store/migrate.js'
import { redisTally } from '../store/tally.js'
import { type Surroundings, wireServices } from './services.js'
import { type Settings, SettingsError } from './settings.js'

export type Role = 'all' | 'api' | 'worker'

export interface Server {
  /** Null for a worker, which does not listen. */
  readonly url: string | null
  /** Finishes the requests and jobs in hand, then lets go of everything. */
  close(): Promise<void>
}

/** Migrates the database and starts the parts that a role needs. */
export async function startServer(
  settings: Settings,
  role: Role,
  surroundings?: Partial<Surroundings>,
): Promise<Server> {
  const stops: (() => Promise<unknown>)[] = []
  const close = async (): Promise<void> => {
    for (const stop of stops.splice(0).reverse()) await stop()
  }
  try {
    let databaseUrl = settings.databaseUrl
    if (databaseUrl === undefined) {
      const embedded = await startEmbedded(settings.dataFolder)
      stops.push(() => embedded.close())
      databaseUrl = embedded.url
    }
    const db = connectDatabase(databaseUrl)
    stops.push(() => db.close())
    await db.sql`SELECT 1`.catch(blame('DATABASE_URL'))
    await migrate(db.sql)
    const tally = settings.redisUrl === undefined ? undefined : redisTally(settings.redisUrl)
    if (tally) stops.push(tally.close)
    const services = wireServices(db, settings, { tally: tally?.add, ...surroundings })
    // An outage is made good before any deadline is looked at, and every role counts as a sign of life.
    await services.games.uptime.confirm()
    stops.push(keepBeating(services))

    if (role !== 'api') {
      const { redisUrl } = settings
      if (redisUrl !== undefined) await checkRedis(redisUrl).catch(blame('REDIS_URL'))
      stops.push(await startWorkers(services, { databaseUrl, redisUrl }))
    }
    if (role === 'worker') return { url: null, close }

    const app = await buildApp(services)
    stops.push(() => app.close())
    const url = await app.listen({ host: settings.host, port: settings.port }).catch(blame('HOST or PORT'))
    services.courier.site = settings.publicUrl ?? url
    return { url, close }
  } catch (error) {
    await close()
    throw error
  }
}

function blame(setting: string): (cause: NodeJS.ErrnoException) => never {
  return (cause) => {
    throw new SettingsError(`${setting} cannot be used: ${cause.message || String(cause.code)}`, { cause })
  }
}
