import type { Feature } from '../../operations/feature.js'
import * as acts from './acts.js'
import { eraseMember } from './erase-member.js'
import { findInvite } from './invites.js'
import { leaguesJob } from './jobs.js'
import * as lifecycle from './lifecycle.js'
import * as membership from './membership.js'
import * as notices from './notices.js'
import * as read from './read.js'
import * as replacement from './replacement.js'
import * as resultsCsv from './results-csv.js'
import * as tables from './tables.js'

export const leagues: Feature = {
  operations: { Leagues: [lifecycle, membership, replacement, read, resultsCsv, tables] },
  tags: { Leagues: 'Rounds of games with standings, and what an organiser may do at a table.' },
  notices: [notices, acts],
  jobs: [leaguesJob],
  onAccountErased: eraseMember,
  acceptsInvite: async ({ sql }, code) => (await findInvite(sql, code))?.isUsable ?? false,
}
