import type { Logger } from 'pino'
import type { Clock } from '../infra/clock.js'
import type { Database } from '../infra/database/database.js'
import type { Quotas } from '../infra/limits/quotas.js'
import type { WorkShares } from '../infra/limits/work-shares.js'

/** What operations and jobs work with. A feature adds its own service by augmenting this interface. */
export interface Services {
  readonly db: Database
  readonly clock: Clock
  readonly quotas: Quotas
  readonly shares: WorkShares
  readonly log: Logger
}
