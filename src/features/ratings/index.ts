import type { Feature } from '../../operations/feature.js'
import { ratingsJob } from './annul.js'
import * as changes from './changes.js'
import * as leaderboard from './leaderboard.js'
import * as profile from './profile.js'
import { rateGame } from './rate.js'
import { rebuildRatings } from './rebuild.js'

export const ratings: Feature = {
  operations: { Titles: [leaderboard], Ratings: [changes, profile] },
  tags: { Ratings: "What a game did to ratings, and a player's public record." },
  jobs: [ratingsJob],
  onGameFinished: rateGame,
  onRebuild: rebuildRatings,
}
