import type { Feature } from '../../operations/feature.js'
import * as messages from './chat.js'

export const chat: Feature = { operations: { Games: [messages] } }
