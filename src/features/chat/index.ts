import type { Feature } from '../../operations/feature.js'
import * as messages from './chat.js'
import * as notices from './notices.js'
import { rebuildMessageCounts } from './store.js'

export const chat: Feature = {
  operations: { Games: [messages] },
  notices: [notices],
  onRebuild: rebuildMessageCounts,
}
