import type { Feature } from '../../operations/feature.js'
import * as notices from './notices.js'
import * as operations from './operations.js'

export const handover: Feature = { operations: { Play: [operations] }, notices: [notices] }
