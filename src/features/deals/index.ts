import type { Feature } from '../../operations/feature.js'
import { settleDeals } from './carry-out.js'
import { dealExpiry } from './jobs.js'
import * as notices from './notices.js'
import * as observation from './observation.js'
import * as operations from './operations.js'
import { pendingDeals } from './pending.js'
import { lapsedDeals } from './recap.js'
import { dealReply } from './reply.js'
import { eraseNotes, gamesWithDealsAwaiting } from './store.js'

export const deals: Feature = {
  operations: { Deals: [operations, observation] },
  tags: { Deals: 'Trades that two players negotiate in private, at any time.' },
  notices: [notices],
  replies: { deal: dealReply },
  pendingNotices: pendingDeals,
  pendingGames: gamesWithDealsAwaiting,
  lapsedSince: lapsedDeals,
  jobs: [dealExpiry],
  onChange: settleDeals,
  onAccountErased: eraseNotes,
}
