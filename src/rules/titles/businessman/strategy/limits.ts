import { flag, money, oneOf, record, type Values } from '../../../engine/fields.js'
import type { Observation } from '../../../engine/observation.js'
import { discretionField } from '../../../mechanics/bots/answers.js'
import { buildingLimitFields } from '../../../mechanics/bots/building.js'
import { propertyLimitFields } from '../../../mechanics/bots/limits.js'
import type { BusinessmanOptions } from '../state.js'
import type { BusinessmanView } from '../view.js'

export type BusinessmanObservation = Observation<BusinessmanOptions, BusinessmanView>

const limitFields = {
  ...propertyLimitFields,
  ...buildingLimitFields,
  exchange: discretionField
    .default('auto')
    .describe(
      'Whether to visit the exchange, trade there and play the best card, paying the Broker if need be.',
    ),
  buySharesAt: money(
    'The most to pay for a share by choice. At the exchange, such shares are bought unless the card will lower them.',
  )
    .min(0)
    .default(4_000),
  sellSharesAt: money(
    'At the exchange, sell shares that cost this much or more, unless the card will raise them.',
  )
    .min(0)
    .default(16_000),
  pickColours: flag(
    'Whether to choose the colour of free shares, of a forced purchase and of a rise. False asks the player.',
  ).default(true),
  crossings: oneOf(
    'BusinessmanCrossingOrder',
    'Which side of the border to make for. `auto` crosses when the other side is expected to repay the cost.',
    ['auto', 'home', 'abroad', 'ask'],
  ).default('auto'),
  roulette: discretionField
    .default('auto')
    .describe(
      'Whether to play roulette. `auto` plays, and spins on, only while the wheel pays more than it takes and losses can be borne. It asks if they could reach a `reserve` that is set.',
    ),
}

export type Limits = Values<typeof limitFields>

export const limitsRecord = record(
  'BusinessmanLimits',
  'What standing orders may do in Businessman.',
  limitFields,
)
