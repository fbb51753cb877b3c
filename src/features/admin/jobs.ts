import type { PeriodicJob } from '../../infra/queue/definitions.js'
import type { Services } from '../../operations/services.js'
import { updateAggregates } from './aggregates/update.js'

/** Keeps the dashboard's aggregates up to date. */
export const statistics: PeriodicJob<Services> = {
  kind: 'periodic',
  name: 'statistics',
  everySeconds: 60,
  optional: true,
  run: ({ db, clock }) => updateAggregates(db.sql, clock()).then(() => 0),
}
