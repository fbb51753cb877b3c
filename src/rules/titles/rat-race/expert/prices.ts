import type { Money } from '../../../engine/state.js'
import type { Commodity } from '../data/kinds.js'
import type { RatRaceEdition } from '../edition.js'
import { sumOf } from '../sheet.js'

const BISECTIONS = 30

const known = new WeakMap<RatRaceEdition, Map<string, Money>>()

/** How often one Market card turns up in a round. */
function drawRate({ cells, market }: RatRaceEdition, players: number): number {
  const landings = (players * cells.filter(({ kind }) => kind === 'market').length) / cells.length
  return (
    landings /
    Math.max(
      1,
      sumOf(market.cards, ({ count }) => count),
    )
  )
}

/** How many offers for a commodity come in a round. */
export function offerRate(edition: RatRaceEdition, commodity: Commodity, players: number): number {
  const offers = edition.market.cards.filter((card) => card.kind === 'offer' && card.commodity === commodity)
  return drawRate(edition, players) * sumOf(offers, ({ count }) => count)
}

/**
 * What a sotka, a house or a share is worth to a player whose cash would grow by `interest` a round. At that price,
 * waiting for a better offer gains as much as the cash would earn, so it is also the least offer to accept.
 */
export function holdingWorth(
  edition: RatRaceEdition,
  commodity: Commodity,
  players: number,
  interest: number,
): Money {
  const key = `${commodity} ${players} ${interest}`
  const prices = known.get(edition) ?? new Map<string, Money>()
  const price = prices.get(key)
  if (price !== undefined) return price

  const { cards } = edition.market
  const offers = cards.flatMap((card) =>
    card.kind === 'offer' && card.commodity === commodity ? [card] : [],
  )
  const failures = cards.flatMap((card) =>
    card.kind === 'companyBankruptcy' && card.company === commodity ? [card] : [],
  )
  const gainOfWaiting = (worth: Money): Money =>
    drawRate(edition, players) *
    (sumOf(offers, ({ amount, count }) => count * Math.max(0, amount - worth)) +
      sumOf(failures, ({ amount, count }) => count * (amount - worth)))
  let [low, high] = [0, Math.max(0, ...offers.map(({ amount }) => amount))]
  for (let tries = 0; tries < BISECTIONS; tries++) {
    const middle = (low + high) / 2
    if (gainOfWaiting(middle) > interest * middle) low = middle
    else high = middle
  }
  known.set(edition, prices.set(key, low))
  return low
}
