import { objectionToDeal } from '../src/features/deals/carry-out.js'
import type { LiveDeal } from '../src/features/deals/deal.js'
import { propose } from '../src/features/deals/negotiate.js'
import { moveDeal } from '../src/features/deals/steps.js'
import { liveDeals } from '../src/features/deals/store.js'
import type { Draft } from '../src/features/games/draft.js'
import { SeatObservation } from '../src/rules/bots/bot.js'
import type { Offer } from '../src/rules/engine/action.js'
import type { Match } from '../src/rules/engine/match.js'
import { isPlaying, type Money, rivalsOf, type Seat } from '../src/rules/engine/state.js'
import { Portfolio } from '../src/rules/mechanics/bots/portfolio.js'
import { holdingsWorth } from '../src/rules/mechanics/bots/valuation.js'
import { cellOfTarget, type Plot } from '../src/rules/mechanics/deeds/deeds.js'

/* How the people of the pace benchmark trade. docs/orders.md describes it in words. */

/** The share of a trade's gain that an opening offer leaves to the other side, and that a counter-offer does. */
const OPENING_SHARE = 1 / 3
const COUNTER_SHARE = 1 / 2

export class Haggler {
  private readonly proposed = new Set<string>()

  constructor(
    private readonly seat: Seat,
    /** What plots are worth to this person, as a multiple of their worth to the standard bot. Rivals do not know it. */
    private readonly keenness: number,
    /** The ids of the counter-offers at the table, which are taken or left. */
    private readonly counterOffers: Set<string>,
  ) {}

  dealsToAnswer(draft: Pick<Draft, 'record'>): LiveDeal[] {
    return liveDeals(draft.record).filter(({ status, offer }) => status === 'OPEN' && offer.to === this.seat)
  }

  answer(draft: Draft, id: string): void {
    const deal = this.dealsToAnswer(draft).find((each) => each.id === id)
    if (!deal) return
    const match = draft.match!
    if (objectionToDeal(match, deal) || this.isPromised(draft, deal.offer))
      return moveDeal(draft, deal, { status: 'REFUSED' })

    const offer = { to: deal.from, give: deal.offer.take, take: deal.offer.give }
    const { mine, theirs } = this.gains(match, offer)
    const isLastWord = this.counterOffers.has(id)
    if (mine > 0 && (isLastWord || mine >= theirs)) return moveDeal(draft, deal, { status: 'AGREED' })
    const counter = isLastWord ? undefined : this.priced(match, offer, COUNTER_SHARE)
    if (counter) this.counterOffers.add(this.send(draft, counter, id))
    else moveDeal(draft, deal, { status: 'REFUSED' })
  }

  /** Proposes the best new trade to each rival with whom no deal is under way. */
  proposeDeals(draft: Draft): void {
    const match = draft.match!
    if (match.over || !isPlaying(match.state, this.seat)) return
    for (const rival of rivalsOf(match.state, this.seat)) {
      const pair = [rival, this.seat]
      if (liveDeals(draft.record).some(({ from, offer }) => pair.includes(from) && pair.includes(offer.to)))
        continue
      const [best] = this.wishes(match, rival)
        .filter((offer) => !this.proposed.has(keyOf(offer)) && !this.isPromised(draft, offer))
        .flatMap((offer) => this.priced(match, offer, OPENING_SHARE) ?? [])
        .map((offer) => ({ offer, gain: this.gains(match, offer).mine }))
        .sort((a, b) => b.gain - a.gain)
      if (!best) continue
      this.proposed.add(keyOf(best.offer))
      this.send(draft, best.offer, null)
    }
  }

  /** A rival's plot that adds to one of this person's groups or is in none, for cash or for a plot that adds to theirs. */
  private wishes(match: Match, rival: Seat): Offer[] {
    const portfolio = portfolioOf(match, this.seat)
    const usefulTo = (taker: Seat, giver: Seat): string[] =>
      match.title.tradable!(match.state).flatMap(({ seat, cell, item }) => {
        if (seat !== giver || cell === undefined) return []
        const plot = portfolio.plot(cell)
        return plot.group === undefined || portfolio.othersOwned(plot, taker) > 0 ? [item] : []
      })
    const payments = [[], ...usefulTo(rival, this.seat).map((item) => [item])]
    return usefulTo(this.seat, rival).flatMap((wanted) =>
      payments.map((items) => ({ to: rival, give: { items, cash: 0 }, take: { items: [wanted], cash: 0 } })),
    )
  }

  /** The same plots, with the cash that leaves the rival this share of the gain; nothing if there is none, or no cash. */
  private priced(match: Match, { to, give, take }: Offer, share: number): Offer | undefined {
    const withCash = (cash: Money): Offer => ({
      to,
      give: { items: give.items, cash: Math.max(0, cash) },
      take: { items: take.items, cash: Math.max(0, -cash) },
    })
    const { mine, theirs } = this.gains(match, withCash(0))
    const offer = withCash(Math.round(share * (mine + theirs) - theirs))
    return mine + theirs >= 1 && !objectionToDeal(match, { from: this.seat, offer }) ? offer : undefined
  }

  /** What this person gains by their own offer, and what they suppose that the rival does. */
  private gains(match: Match, { to, give, take }: Offer): { mine: Money; theirs: Money } {
    const portfolio = portfolioOf(match, this.seat)
    const changes = new Map([
      ...give.items.map((item) => [cellOfTarget(item)!, to] as const),
      ...take.items.map((item) => [cellOfTarget(item)!, this.seat] as const),
    ])
    const onPlots = (seat: Seat): Money =>
      holdingsWorth(portfolio, seat, changes) - holdingsWorth(portfolio, seat)
    const paid = give.cash - take.cash
    return { mine: this.keenness * onPlots(this.seat) - paid, theirs: onPlots(to) + paid }
  }

  /** Whether this person has already agreed to a deal for one of these plots. */
  private isPromised(draft: Draft, offer: Offer): boolean {
    return liveDeals(draft.record).some(
      ({ status, from, offer: agreed }) =>
        status === 'AGREED' &&
        [from, agreed.to].includes(this.seat) &&
        itemsOf(agreed).some((item) => itemsOf(offer).includes(item)),
    )
  }

  private send(draft: Draft, offer: Offer, counterTo: string | null): string {
    return propose(draft, { from: this.seat, offer, counterTo, note: null, idempotencyKey: null })
  }
}

function itemsOf({ give, take }: Offer): string[] {
  return [...give.items, ...take.items]
}

function keyOf(offer: Offer): string {
  return `${offer.to} ${itemsOf(offer).join()}`
}

export function plotsOf({ title, state }: Match): Plot[] {
  return title.components(state.options).cells.filter((cell): cell is Plot => cell.rents !== undefined)
}

const portfolios = new WeakMap<Match, Portfolio>()

/** Deeds are public, and haggling makes no move, so one portfolio serves a draft's match. */
function portfolioOf(match: Match, seat: Seat): Portfolio {
  if (!portfolios.has(match))
    portfolios.set(
      match,
      new Portfolio(new SeatObservation(match, { ...match.questions[0]!, seat }), plotsOf(match)),
    )
  return portfolios.get(match)!
}
