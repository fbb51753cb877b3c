import type { Feature } from '../../operations/feature.js'
import * as annul from './actions/annul.js'
import * as deliveries from './actions/deliveries.js'
import * as endGame from './actions/end-game.js'
import * as resolutions from './actions/reports.js'
import * as seats from './actions/seats.js'
import * as suspensions from './actions/users.js'
import { rebuildAggregates } from './aggregates/rebuild.js'
import * as audit from './audit.js'
import * as dashboard from './dashboard.js'
import { statistics } from './jobs.js'
import * as activity from './queries/activity.js'
import * as games from './queries/games.js'
import * as queues from './queries/queues.js'
import * as reports from './queries/reports.js'
import * as results from './queries/results.js'
import * as users from './queries/users.js'

export const admin: Feature = {
  operations: {
    Admin: [
      dashboard,
      activity,
      results,
      games,
      users,
      reports,
      queues,
      audit,
      endGame,
      seats,
      suspensions,
      resolutions,
      annul,
      deliveries,
    ],
  },
  jobs: [statistics],
  onRebuild: ({ db, clock }) => rebuildAggregates(db.sql, clock()),
}
