import type { Feature } from '../../operations/feature.js'
import * as declare from './declare.js'
import * as observation from './observation.js'
import * as online from './online.js'

export const botAccounts: Feature = {
  operations: { Bots: [declare, online, observation] },
  tags: { Bots: "Accounts that are played by somebody's program, and what such a program needs." },
}
