import type { z } from 'zod'
import { oneOf } from '../../engine/fields.js'

export const measureField = oneOf(
  'BusinessMeasure',
  'A tax relief or a ban from a Chance card, in force until its drawer completes a lap.',
  ['noTax', 'halfTax', 'buildingBan'],
)

export type Measure = z.output<typeof measureField>
