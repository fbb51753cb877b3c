import type { Feature } from '../operations/feature.js'
import { registerNotices } from '../operations/notice.js'
import { accounts } from './accounts/index.js'
import { admin } from './admin/index.js'
import { apps } from './apps/index.js'
import { botAccounts } from './bot-accounts/index.js'
import { chat } from './chat/index.js'
import { deals } from './deals/index.js'
import { games } from './games/index.js'
import { handover } from './handover/index.js'
import { leagues } from './leagues/index.js'
import { lobby } from './lobby/index.js'
import { notifications } from './notifications/index.js'
import { ratings } from './ratings/index.js'
import { review } from './review/index.js'
import { safety } from './safety/index.js'

export const features: readonly Feature[] = [
  accounts,
  games,
  lobby,
  chat,
  deals,
  handover,
  safety,
  leagues,
  ratings,
  botAccounts,
  review,
  notifications,
  apps,
  admin,
]

registerNotices(features.flatMap((feature) => feature.notices ?? []))

export const jobs = features.flatMap((feature) => feature.jobs ?? [])
