import type { Bundle, Offer } from '../../engine/action.js'
import { listed } from '../../engine/observation.js'
import type { CellIndex, Money, Seat } from '../../engine/state.js'
import { cellOfTarget, cellTarget, type Plot } from '../deeds/deeds.js'
import type { Portfolio } from './portfolio.js'
import { holdingsWorth } from './valuation.js'

/** A person is offered a trade by one bot at most once in this many rounds. */
export const ROUNDS_BETWEEN_OFFERS_TO_PEOPLE = 10
/** A bot accepts a trade only if it gains at least this fraction of what the other side gains. */
export const FAIR_SHARE = 0.5
/** Cash in an offer is rounded to about a tenth of the plot's price, as a person would round it. */
const ROUNDING = 10

function gainsFrom(
  portfolio: Portfolio,
  from: Seat,
  { to, give, take }: Offer,
  cardWorth: Money = 0,
): { proposer: Money; recipient: Money } {
  const changes = new Map<CellIndex, Seat>()
  const hand = (items: readonly string[], owner: Seat): void => {
    for (const cell of items.map(cellOfTarget)) if (cell !== undefined) changes.set(cell, owner)
  }
  hand(give.items, to)
  hand(take.items, from)
  const gain = (seat: Seat): Money => holdingsWorth(portfolio, seat, changes) - holdingsWorth(portfolio, seat)
  const besidesPlots = ({ items, cash }: Bundle): Money =>
    cash + cardWorth * items.filter((item) => cellOfTarget(item) === undefined).length
  const paid = besidesPlots(give) - besidesPlots(take)
  return { proposer: gain(from) - paid, recipient: gain(to) + paid }
}

export function isWorthAccepting(
  portfolio: Portfolio,
  offer: Offer & { from: Seat },
  reserve: Money,
  cardWorth: Money,
): boolean {
  const { proposer, recipient } = gainsFrom(portfolio, offer.from, offer, cardWorth)
  const outlay = offer.take.cash - offer.give.cash
  const keepsReserve = outlay <= 0 || portfolio.cash - outlay >= reserve
  return keepsReserve && recipient > 0 && recipient >= proposer * FAIR_SHARE
}

/**
 * Offers for the plots that would complete this seat's groups: for a plot that completes one of the rival's
 * if there is one, else for cash alone. Cash evens out what the two sides gain.
 */
export function offersToCompleteGroups(portfolio: Portfolio, reserve: Money): Offer[] {
  const { seat, observation } = portfolio
  const terms = listed(observation.decision, 'offer')?.offer
  if (!terms) return []
  const tradeItems = terms
    .tradable()
    .flatMap(({ seat: owner, cell }) => (cell === undefined ? [] : [{ owner, plot: portfolio.plot(cell) }]))

  return tradeItems
    .filter(({ owner, plot }) => owner !== seat && portfolio.completes(plot, seat))
    .flatMap(({ owner: to, plot: wanted }) => {
      const swaps = tradeItems.filter(
        ({ owner, plot }) => owner === seat && plot.group !== wanted.group && portfolio.completes(plot, to),
      )
      return [...swaps.map(({ plot }) => [plot]), []].map((given) => evenOffer(portfolio, to, given, wanted))
    })
    .filter((offer) => portfolio.cash - offer.give.cash >= reserve && terms.objection(offer) === null)
}

function evenOffer(portfolio: Portfolio, to: Seat, given: readonly Plot[], wanted: Plot): Offer {
  const give = { items: given.map(({ index }) => cellTarget(index)), cash: 0 }
  const take = { items: [cellTarget(wanted.index)], cash: 0 }
  const { proposer, recipient } = gainsFrom(portfolio, portfolio.seat, { to, give, take })
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(wanted.price / ROUNDING)))
  const balance = Math.round((proposer - recipient) / 2 / unit) * unit
  return { to, give: { ...give, cash: Math.max(0, balance) }, take: { ...take, cash: Math.max(0, -balance) } }
}
