import type { Feature } from '../../operations/feature.js'
import * as abort from './abort.js'
import * as reports from './reports.js'

export const safety: Feature = {
  operations: { Safety: [abort, reports] },
  tags: { Safety: 'Getting out of a bad game, and telling the operators of a bad player.' },
}
