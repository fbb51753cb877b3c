import type { Action, Offer } from '../../engine/action.js'
import { money, record, type Values } from '../../engine/fields.js'
import { defineObjection, type Objection } from '../../engine/objection.js'
import { listed, type Observation, upTo } from '../../engine/observation.js'
import { required, type Money } from '../../engine/state.js'
import { asOrdered, discretionField, habitField } from '../../mechanics/bots/answers.js'
import { offersToCompleteGroups } from '../../mechanics/bots/bargaining.js'
import { buildingLimitFields } from '../../mechanics/bots/building.js'
import { propertyLimitFields } from '../../mechanics/bots/limits.js'
import { propertyOrders } from '../../mechanics/bots/orders.js'
import { Portfolio } from '../../mechanics/bots/portfolio.js'
import { playProperty, reserveAgainstRent } from '../../mechanics/bots/property-bot.js'
import { noBuildingAvailable } from '../../mechanics/bots/queue-obstacles.js'
import { type Plot, plotAt } from '../../mechanics/deeds/deeds.js'
import { editionFor } from './edition.js'
import { ENTERPRISE, MAX_BRANCHES } from './ladder.js'
import type { BusinessOptions } from './state.js'
import { DOLLARS } from './sums.js'
import type { BusinessView } from './view.js'

type BusinessObservation = Observation<BusinessOptions, BusinessView>

function portfolioOf(observation: BusinessObservation): Portfolio {
  return new Portfolio(observation, editionFor(observation.options).plots)
}

function usualReserve(options: BusinessOptions): Money {
  return Math.floor(editionFor(options).startingCash / 10)
}

/** A policy never expires, so it pays if it costs less than the average sum that it cancels. */
function isWorthInsuring(options: BusinessOptions): boolean {
  const { chance, premium } = editionFor(options)
  const losses = chance.cards.flatMap((card) => (card.kind === 'pay' ? [card] : []))
  return losses.reduce((gain, { amount, count }) => gain + count * (amount - premium), 0) > 0
}

function dollarsHeld({ view, decision }: BusinessObservation): Money {
  return required(view.players[decision.seat], 'player').dollars
}

/** Dollars count towards the reserve, since a debtor sells them at no loss. */
function botReserve(observation: BusinessObservation): Money {
  const needed = reserveAgainstRent(portfolioOf(observation), usualReserve(observation.options))
  return Math.max(0, needed - editionFor(observation.options).dollarRate * dollarsHeld(observation))
}

/** The price of an enterprise on the most built-up plot of the seat's monopolies; 0 with no such plot. */
function dollarsForEnterprise(observation: BusinessObservation): Money {
  const portfolio = portfolioOf(observation)
  const site = observation.view.deeds
    .filter(({ cell, owner, level }) => {
      return (
        owner === portfolio.seat && level < ENTERPRISE && portfolio.completes(portfolio.plot(cell), owner)
      )
    })
    .sort((a, b) => a.level - b.level)
    .at(-1)
  return editionFor(observation.options).plots.find(({ index }) => index === site?.cell)?.enterprisePrice ?? 0
}

/** Buys or sells dollars to hold this many, as far as the reserve of roubles allows. */
function changeMoney(observation: BusinessObservation, wanted: Money, reserve: Money): Action | undefined {
  const { decision } = observation
  const lacking = wanted - dollarsHeld(observation)
  if (lacking < 0) return upTo(listed(decision, 'sellDollars'), -lacking)
  const spare = portfolioOf(observation).cash - reserve
  return upTo(
    listed(decision, 'buyDollars'),
    Math.min(lacking, spare / editionFor(observation.options).dollarRate),
  )
}

function ownChoice(observation: BusinessObservation): Action | undefined {
  switch (observation.decision.kind) {
    case 'insuranceOffer':
      return isWorthInsuring(observation.options)
        ? portfolioOf(observation).ifAffordable('insure', 0)
        : undefined
    case 'currencyExchange':
      return changeMoney(observation, dollarsForEnterprise(observation), 0)
    default:
      return undefined
  }
}

export function strategy(observation: BusinessObservation): Action {
  return ownChoice(observation) ?? playProperty(portfolioOf(observation), botReserve(observation))
}

export function proposals(observation: BusinessObservation): Offer[] {
  return offersToCompleteGroups(portfolioOf(observation), botReserve(observation))
}

const limitFields = {
  ...propertyLimitFields,
  ...buildingLimitFields,
  insurance: habitField.default('ask').describe('Whether to insure after passing the Insurance Company.'),
  currencyExchange: discretionField
    .default('auto')
    .describe('Whether to buy or sell dollars at the Currency Exchange, so as to hold `dollars`.'),
  dollars: money(
    'How many dollars to hold. Null holds the price of the next enterprise, or none without a monopoly.',
  )
    .min(0)
    .nullable()
    .default(null),
}

const buildingBanned = defineObjection('BUILDING_BANNED', () => ({
  en: 'You may not build until you complete this lap.',
  ru: 'До конца круга вам запрещено строить.',
}))

const dollarsLacking = defineObjection('DOLLARS_LACKING', ({ price }: { price: Money }, say) => ({
  en: `You do not have the ${say.money(price, DOLLARS)} that an enterprise costs.`,
  ru: `У вас нет ${say.money(price, DOLLARS)} на предприятие.`,
}))

function buildingObstacle(observation: BusinessObservation, { index }: Plot): Objection | null {
  const { view, decision } = observation
  if (view.players[decision.seat]?.measures.includes('buildingBan')) return buildingBanned({})
  if (portfolioOf(observation).deed(index).level < MAX_BRANCHES) return null
  const price = plotAt(editionFor(observation.options).plots, index).enterprisePrice
  return dollarsHeld(observation) < price ? dollarsLacking({ price }) : noBuildingAvailable({})
}

export const orders = propertyOrders<BusinessOptions, BusinessView, Values<typeof limitFields>>({
  limits: record('BusinessLimits', 'What standing orders may do in Business.', limitFields),
  plots: (options) => editionFor(options).plots,
  usualReserve,
  buildingObstacle,
  answer(observation, limits, reserve) {
    const { decision } = observation
    switch (decision.kind) {
      case 'insuranceOffer':
        return asOrdered(limits.insurance, decision, () =>
          portfolioOf(observation).ifAffordable('insure', reserve),
        )
      case 'currencyExchange':
        return asOrdered(limits.currencyExchange, decision, () =>
          changeMoney(observation, limits.dollars ?? dollarsForEnterprise(observation), reserve),
        )
      default:
        return undefined
    }
  },
})
