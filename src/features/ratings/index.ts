import type { Feature } from '../../operations/feature.js'
import * as leaderboard from './leaderboard.js'

export const ratings: Feature = { operations: { Titles: [leaderboard] } }
