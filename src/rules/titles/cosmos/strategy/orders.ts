import type { Action } from '../../../engine/action.js'
import { safeDefault } from '../../../engine/decision.js'
import { oneOf, record, type Values } from '../../../engine/fields.js'
import { ifListed, listed } from '../../../engine/observation.js'
import { required, type Money } from '../../../engine/state.js'
import { asOrdered, habitField } from '../../../mechanics/bots/answers.js'
import { ceilingFor, propertyLimitFields } from '../../../mechanics/bots/limits.js'
import { propertyOrders } from '../../../mechanics/bots/orders.js'
import type { Portfolio } from '../../../mechanics/bots/portfolio.js'
import { editionFor } from '../edition.js'
import type { CosmosOptions } from '../state.js'
import type { CosmosView } from '../view.js'
import { secondRoll } from '../wheel.js'
import { type CosmosObservation, insureByOdds, portfolioOf } from './risks.js'

const limitFields = {
  ...propertyLimitFields,
  bankPlanets: habitField
    .default('always')
    .describe(
      'Whether to buy a planet from the bank at its markup. A ceiling for the cell must cover the markup too.',
    ),
  insurance: oneOf(
    'CosmosInsuranceOrder',
    'Which policy to buy at an agency. `auto` buys the one that is expected to save more than it costs.',
    ['auto', 'full', 'half', 'never', 'ask'],
  ).default('auto'),
  casino: habitField
    .default('always')
    .describe('Whether to take the free second roll at the Casino, if losing it would leave the reserve.'),
}

type Limits = Values<typeof limitFields>

function insure(observation: CosmosObservation, { insurance }: Limits, reserve: Money): Action | undefined {
  const { decision } = observation
  if (insurance !== 'full' && insurance !== 'half')
    return asOrdered(insurance, decision, () => insureByOdds(observation, reserve))
  const policy = listed(decision, 'insure', insurance)
  const isAffordable = policy && portfolioOf(observation).affordable('insure', reserve).includes(policy)
  return isAffordable ? ifListed(decision, 'insure', insurance) : safeDefault(decision)
}

function buyFromBank(portfolio: Portfolio, limits: Limits, reserve: Money): Action | undefined {
  const planet = portfolio.onSale
  if (limits.askAbout.includes(planet.index)) return undefined
  const { decision } = portfolio.observation
  const price = required(decision.sum, 'price')
  return asOrdered(limits.bankPlanets, decision, () =>
    price <= ceilingFor(limits, planet, price) ? portfolio.ifAffordable('buy', reserve) : undefined,
  )
}

function spinAgain(observation: CosmosObservation, reserve: Money): Action | undefined {
  const worst = Math.min(0, ...secondRoll(editionFor(observation.options).wheel))
  const couldLoseReserve = reserve > 0 && portfolioOf(observation).cash + worst < reserve
  return couldLoseReserve ? undefined : ifListed(observation.decision, 'spin')
}

export const orders = propertyOrders<CosmosOptions, CosmosView, Limits>({
  limits: record('CosmosLimits', 'What standing orders may do in Cosmos 2000.', limitFields),
  plots: (options) => editionFor(options).planets,
  // The Pirates take cash, while a planet can be sold at its full price whenever a debt calls for it.
  usualReserve: () => 0,
  lacksMortgages: true,
  answer(observation, limits, reserve) {
    const { decision } = observation
    switch (decision.kind) {
      case 'bankPurchase':
        return buyFromBank(portfolioOf(observation), limits, reserve)
      case 'insurance':
        return insure(observation, limits, reserve)
      case 'casino':
        return asOrdered(limits.casino, decision, () => spinAgain(observation, reserve))
      default:
        return undefined
    }
  },
})
