import type { Offer } from '../engine/action.js'
import type { Components } from '../engine/components.js'
import type { Match } from '../engine/match.js'
import { type Bundle, reversed } from '../engine/offer.js'
import type { Money, Seat } from '../engine/state.js'
import { cellOfTarget } from '../mechanics/deeds/deeds.js'
import { objectionTo } from '../mechanics/trade/terms.js'
import { offerQuestion } from '../mechanics/trade/trading.js'
import { SeatObservation } from './bot.js'

/** The standard bot counters if it would accept for up to this share of the deal's list value more. */
const MAX_EXTRA_SHARE = 0.5
/** Sums are tried in steps of the list value over about this many. */
const STEPS_IN_A_DEAL = 20

export type BotAnswer =
  { readonly kind: 'accept' | 'refuse' } | { readonly kind: 'counter'; readonly offer: Offer }

/** One side's cash and the printed prices of its plots. */
export function listValue(cells: Components['cells'], { items, cash }: Bundle): Money {
  return items.reduce((sum, item) => sum + (cells[cellOfTarget(item) ?? -1]?.price ?? 0), cash)
}

/** How the standard bot answers a deal, whoever's turn it is. A counter-offer changes only the cash. */
export function answerAsBot(match: Match, from: Seat, offer: Offer): BotAnswer {
  if (wouldAccept(match, from, offer)) return { kind: 'accept' }
  return counterOffer(match, from, offer, MAX_EXTRA_SHARE, (better) => wouldAccept(match, from, better))
}

/**
 * Finds the least round sum more that is accepted, up to a share of the deal's list value, or else refuses. It asks for
 * that sum and a markup, which is a share of the list value too, as far as the proposer can pay it.
 */
export function counterOffer(
  match: Match,
  from: Seat,
  offer: Offer,
  share: number,
  accepts: (offer: Offer) => boolean,
  markup = 0,
): BotAnswer {
  const { cells } = match.title.components(match.state.options)
  const value = Math.max(listValue(cells, offer.give), listValue(cells, offer.take))
  const most = share * value
  const step = roundSum(value / STEPS_IN_A_DEAL)
  for (let extra = step; extra <= most; extra += step) {
    if (!accepts(withMoreCash(offer, extra))) continue
    let steps = Math.ceil((markup * value) / step)
    while (steps > 0 && !accepts(withMoreCash(offer, extra + steps * step))) steps--
    return { kind: 'counter', offer: reversed(from, withMoreCash(offer, extra + steps * step)) }
  }
  return { kind: 'refuse' }
}

function wouldAccept(match: Match, from: Seat, offer: Offer): boolean {
  const { title, state } = match
  if (objectionTo(state, title.tradable?.(state) ?? [], from, offer) !== null) return false
  return title.strategy(new SeatObservation(match, offerQuestion(from, offer))).kind === 'accept'
}

/** The proposer first asks for less, and then pays more. */
function withMoreCash({ to, give, take }: Offer, extra: Money): Offer {
  const net = give.cash - take.cash + extra
  return { to, give: { ...give, cash: Math.max(0, net) }, take: { ...take, cash: Math.max(0, -net) } }
}

/** Rounded down to one significant digit, as a person would name it. */
function roundSum(sum: number): Money {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(sum)))
  return Math.max(1, Math.floor(sum / unit) * unit)
}
