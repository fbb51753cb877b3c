import type { Feature } from '../../operations/feature.js'
import * as leaderboard from './leaderboard.js'
import { rateGame } from './rate.js'
import { rebuildRatings } from './rebuild.js'

export const ratings: Feature = {
  operations: { Titles: [leaderboard] },
  onGameFinished: rateGame,
  onRebuild: rebuildRatings,
}
