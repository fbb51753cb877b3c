import type { Action } from '../../../engine/action.js'
import { safeDefault } from '../../../engine/decision.js'
import { oneOf, record, type Values } from '../../../engine/fields.js'
import { ifListed, listed } from '../../../engine/observation.js'
import type { Money } from '../../../engine/state.js'
import { asOrdered, habitField } from '../../../mechanics/bots/answers.js'
import { ceilingFor, propertyLimitFields } from '../../../mechanics/bots/limits.js'
import { propertyOrders } from '../../../mechanics/bots/orders.js'
import { Portfolio } from '../../../mechanics/bots/portfolio.js'
import { planets } from '../board.js'
import type { CosmosOptions } from '../state.js'
import type { CosmosView } from '../view.js'
import { type CosmosObservation, insureByOdds } from './risks.js'

const limitFields = {
  ...propertyLimitFields,
  bankPlanets: habitField
    .default('always')
    .describe('Whether to pay the bank’s markup for a planet whose own price is within its ceiling.'),
  insurance: oneOf(
    'CosmosInsuranceOrder',
    'Which policy to buy at an agency. `auto` buys the one that is expected to save more than it costs.',
    ['auto', 'full', 'half', 'never', 'ask'],
  ).default('auto'),
  casino: habitField.default('always').describe('Whether to take the free second roll at the Casino.'),
}

type Limits = Values<typeof limitFields>

function insure(observation: CosmosObservation, { insurance }: Limits, reserve: Money): Action | undefined {
  const { decision } = observation
  if (insurance !== 'full' && insurance !== 'half')
    return asOrdered(insurance, decision, () => insureByOdds(observation, reserve))
  const policy = listed(decision, 'insure', insurance)
  const isAffordable =
    policy && new Portfolio(observation, planets).affordable('insure', reserve).includes(policy)
  return isAffordable ? ifListed(decision, 'insure', insurance) : safeDefault(decision)
}

function buyFromBank(portfolio: Portfolio, limits: Limits, reserve: Money): Action | undefined {
  const planet = portfolio.onSale
  if (limits.askAbout.includes(planet.index)) return undefined
  return asOrdered(limits.bankPlanets, portfolio.observation.decision, () =>
    planet.price <= ceilingFor(limits, planet) ? portfolio.ifAffordable('buy', reserve) : undefined,
  )
}

export const orders = propertyOrders<CosmosOptions, CosmosView, Limits>({
  limits: record('CosmosLimits', 'What standing orders may do in Cosmos 2000.', limitFields),
  plots: () => planets,
  // The Pirates take cash, while a planet can be sold at its full price whenever a debt calls for it.
  usualReserve: () => 0,
  answer(observation, limits, reserve) {
    const { decision } = observation
    switch (decision.kind) {
      case 'bankPurchase':
        return buyFromBank(new Portfolio(observation, planets), limits, reserve)
      case 'insurance':
        return insure(observation, limits, reserve)
      case 'casino':
        return asOrdered(limits.casino, decision, () => ifListed(decision, 'spin'))
      default:
        return undefined
    }
  },
})
