import type { CellIndex, Money, Seat } from '../../engine/state.js'
import type { Handlers } from '../../engine/rule-context.js'
import { declineChoice } from '../../mechanics/asking.js'
import {
  type AuctionRules,
  type AuctionStep,
  auctionStep,
  openAuction,
} from '../../mechanics/auction/auction.js'
import { charge } from '../../mechanics/debt/debt.js'
import { type Plot, plotAt, rentAtLevel } from '../../mechanics/deeds/deeds.js'
import { buy, landOnPlot, type Purchase, purchaseStep } from '../../mechanics/deeds/purchase.js'
import { BANK, cashOf } from '../../mechanics/money.js'
import { sales } from './estate.js'
import { bankTokenPlaced, bankTokenRemoved } from './events.js'
import {
  allPlanets,
  type BankPurchase,
  type CosmosChoice,
  type CosmosContext,
  type CosmosState,
  type CosmosStep,
  editionOf,
} from './state.js'

const bidStep = (state: CosmosState): Money => editionOf(state).bidStep

export const auctions: AuctionRules<CosmosState, CosmosStep> = {
  step: bidStep,
  unit: bidStep,
  lowestBid(state, seat, planet, decliner) {
    if (seat === decliner) return null
    return state.options.auctionOpening === 'price' ? planet.price : bidStep(state)
  },
  unsold: (context, cell) => context.emit(bankTokenPlaced, { cell }),
}

/** What it costs to buy a planet that the bank holds. */
export function bankPriceOf(state: CosmosState, cell: CellIndex): Money {
  return plotAt(allPlanets(state), cell).price + editionOf(state).bankMarkup
}

export function landOnPlanet(context: CosmosContext, seat: Seat, planet: Plot): void {
  const rent = rentAtLevel(context.state, planet)
  if (!context.state.bankPlanets.includes(planet.index)) return landOnPlot(context, seat, planet, () => rent)
  charge(context, seat, { to: BANK, amount: rent, reason: 'rent' })
  context.next({ step: 'bankPurchase', seat, cell: planet.index })
}

export const planetSteps: Handlers<CosmosState, CosmosStep, Purchase | AuctionStep | BankPurchase> = {
  purchase: purchaseStep<CosmosState, CosmosStep>({
    plots: allPlanets,
    asides: sales,
    afterDeclining: (context, seat, planet) => openAuction(context, auctions, seat, planet),
  }),

  auction: auctionStep(auctions),

  bankPurchase: {
    ask(state, { seat, cell }) {
      const sum = bankPriceOf(state, cell)
      if (cashOf(state, seat) < sum) return []
      const buying: CosmosChoice = {
        kind: 'buy',
        cell,
        cashDelta: -sum,
        label: (say) => ({ ru: `Выкупить за ${say.money(sum)}`, en: `Buy for ${say.money(sum)}` }),
        perform(context) {
          buy(context, seat, cell, sum)
          context.emit(bankTokenRemoved, { cell })
        },
      }
      return [
        {
          seat,
          kind: 'bankPurchase',
          cell,
          sum,
          prompt: (say) => ({
            ru: `Выкупить у банка ${say.cell(cell)} за ${say.money(sum)}?`,
            en: `Buy ${say.cell(cell)} from the bank for ${say.money(sum)}?`,
          }),
          actions: [buying, declineChoice(seat, cell, { ru: 'Оставить банку', en: 'Leave it to the bank' })],
        },
      ]
    },
  },
}
