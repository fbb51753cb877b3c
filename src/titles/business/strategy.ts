import type { Action, Offer } from '../../engine/action.js'
import { money, record, type Values } from '../../engine/fields.js'
import { listed, type Outlook, upTo } from '../../engine/outlook.js'
import { found, type Money } from '../../engine/state.js'
import { asOrdered, discretionField, habitField } from '../../mechanics/advice/answers.js'
import { offersToCompleteGroups } from '../../mechanics/advice/bargaining.js'
import { propertyLimitFields } from '../../mechanics/advice/limits.js'
import { propertyOrders } from '../../mechanics/advice/orders.js'
import { Portfolio } from '../../mechanics/advice/portfolio.js'
import { playProperty, reserveAgainstRent } from '../../mechanics/advice/property-bot.js'
import { plots } from './board.js'
import { ENTERPRISE } from './ladder.js'
import type { BusinessOptions } from './state.js'
import { RATE, STARTING_CASH } from './sums.js'
import type { BusinessView } from './view.js'

type BusinessOutlook = Outlook<BusinessOptions, BusinessView>

const USUAL_RESERVE = STARTING_CASH / 10

function dollarsHeld({ view, decision }: BusinessOutlook): Money {
  return found(view.players[decision.seat], 'player').dollars
}

/** Dollars count towards the reserve, since a debtor sells them at no loss. */
function botReserve(outlook: BusinessOutlook): Money {
  const needed = reserveAgainstRent(new Portfolio(outlook, plots), USUAL_RESERVE)
  return Math.max(0, needed - RATE * dollarsHeld(outlook))
}

/** The price of an enterprise on the most built-up plot of the seat's monopolies; 0 with no such plot. */
function dollarsForEnterprise(outlook: BusinessOutlook): Money {
  const portfolio = new Portfolio(outlook, plots)
  const site = outlook.view.deeds
    .filter(({ cell, owner, level }) => {
      return (
        owner === portfolio.seat && level < ENTERPRISE && portfolio.completes(portfolio.plot(cell), owner)
      )
    })
    .sort((a, b) => a.level - b.level)
    .at(-1)
  return plots.find(({ index }) => index === site?.cell)?.enterprisePrice ?? 0
}

/** Buys or sells dollars to hold this many, as far as the reserve of roubles allows. */
function changeMoney(outlook: BusinessOutlook, wanted: Money, reserve: Money): Action | undefined {
  const { decision } = outlook
  const lacking = wanted - dollarsHeld(outlook)
  if (lacking < 0) return upTo(listed(decision, 'sellDollars'), -lacking)
  const spare = new Portfolio(outlook, plots).cash - reserve
  return upTo(listed(decision, 'buyDollars'), Math.min(lacking, spare / RATE))
}

function ownChoice(outlook: BusinessOutlook): Action | undefined {
  switch (outlook.decision.kind) {
    case 'insuranceOffer':
      // A policy never expires, and the losses that it cancels are many times its premium.
      return new Portfolio(outlook, plots).ifAffordable('insure', 0)
    case 'currencyExchange':
      return changeMoney(outlook, dollarsForEnterprise(outlook), 0)
    default:
      return undefined
  }
}

export function strategy(outlook: BusinessOutlook): Action {
  return ownChoice(outlook) ?? playProperty(new Portfolio(outlook, plots), botReserve(outlook))
}

export function proposals(outlook: BusinessOutlook): Offer[] {
  return offersToCompleteGroups(new Portfolio(outlook, plots), botReserve(outlook))
}

const limitFields = {
  ...propertyLimitFields,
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

export const orders = propertyOrders<BusinessOptions, BusinessView, Values<typeof limitFields>>({
  limits: record('BusinessLimits', 'What standing orders may do in Business.', limitFields),
  plots: () => plots,
  usualReserve: () => USUAL_RESERVE,
  answer(outlook, limits, reserve) {
    const { decision } = outlook
    switch (decision.kind) {
      case 'insuranceOffer':
        return asOrdered(limits.insurance, decision, () =>
          new Portfolio(outlook, plots).ifAffordable('insure', reserve),
        )
      case 'currencyExchange':
        return asOrdered(limits.currencyExchange, decision, () =>
          changeMoney(outlook, limits.dollars ?? dollarsForEnterprise(outlook), reserve),
        )
      default:
        return undefined
    }
  },
})
