import type { Money } from '../../../engine/state.js'
import type { Commodity } from '../data/kinds.js'
import { printedEdition, type RatRaceEdition } from '../edition.js'
import { sumOf } from '../sheet.js'

/* The bot's rules of thumb were found on the printed decks. They move with the mean of the cards that they are about. */

/** For a sotka, a house or a share: about the middle of what the printed Market deck offers. */
export const GOOD_PRICE: Readonly<Record<Commodity, Money>> = {
  countryLand: 4_800,
  cityLand: 20_000,
  house: 85_000,
  GC: 150,
  CST: 550,
  TO: 140,
  SCHGP: 0,
}

/** The highest price in the printed Chance deck for each commodity, except for the company that never pays. */
export const FAIR_COST: Readonly<Record<Commodity, Money>> = {
  countryLand: 2_000,
  cityLand: 3_500,
  house: 75_000,
  GC: 100,
  CST: 300,
  TO: 40,
  SCHGP: 0,
}

/** With this much, most medium businesses are within reach, and small ones are only in the way. */
const CASH_FOR_MEDIUM = 300_000

type Cards = readonly { readonly amount: Money; readonly count: number }[]

function meanOf(cards: Cards): number {
  return (
    sumOf(cards, ({ amount, count }) => amount * count) /
    Math.max(
      1,
      sumOf(cards, ({ count }) => count),
    )
  )
}

function scaled(sum: Money, edition: RatRaceEdition, cardsOf: (edition: RatRaceEdition) => Cards): Money {
  return edition === printedEdition ? sum : sum * (meanOf(cardsOf(edition)) / meanOf(cardsOf(printedEdition)))
}

export function goodPrice(edition: RatRaceEdition, commodity: Commodity): Money {
  return scaled(GOOD_PRICE[commodity], edition, ({ market }) =>
    market.cards.flatMap((card) => (card.kind === 'offer' && card.commodity === commodity ? [card] : [])),
  )
}

export function fairCost(edition: RatRaceEdition, commodity: Commodity): Money {
  return scaled(FAIR_COST[commodity], edition, ({ chance }) =>
    chance.cards.filter((card) => (card.kind === 'shares' ? card.company : card.kind) === commodity),
  )
}

export function cashForMedium(edition: RatRaceEdition): Money {
  return scaled(CASH_FOR_MEDIUM, edition, ({ medium }) => medium.cards)
}
