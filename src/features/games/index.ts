import type { Feature } from '../../operations/feature.js'
import * as orders from './automatic/orders.js'
import * as expiryNotices from './clocks/expiry-notices.js'
import * as pause from './clocks/pause.js'
import * as pauseNotices from './clocks/pause-notices.js'
import * as vacation from './clocks/vacation.js'
import { erasePlayer } from './erase-player.js'
import * as exporting from './export/export.js'
import * as ledger from './export/ledger.js'
import * as figures from './figures.js'
import * as history from './history.js'
import { deadlines, heldGames } from './jobs.js'
import * as subscriptions from './live/subscriptions.js'
import * as markSeen from './mark-seen.js'
import * as notices from './notice-types.js'
import { gamesWithTurns, pendingTurns } from './pending-turns.js'
import * as play from './play.js'
import * as read from './read.js'
import * as recap from './recap/operation.js'
import { renamePlayer } from './rename-player.js'
import * as takeBack from './take-back.js'
import * as titles from './titles.js'

export const games: Feature = {
  operations: {
    Titles: [titles, figures],
    Games: [read, history, recap, exporting, ledger, subscriptions],
    Play: [play, takeBack, markSeen, orders, pause, vacation],
  },
  tags: {
    Titles: 'The board games, and who is best at them.',
    Games: 'A private game is NOT_FOUND to all but its players.',
    Play: 'Moves, standing orders and clocks.',
  },
  notices: [notices, expiryNotices, pauseNotices],
  pendingNotices: pendingTurns,
  pendingGames: gamesWithTurns,
  jobs: [deadlines, heldGames],
  onChange: pause.recountPauseVotes,
  onAccountErased: erasePlayer,
  onAccountRenamed: renamePlayer,
}
