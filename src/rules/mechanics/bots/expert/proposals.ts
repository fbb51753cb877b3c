import type { Offer } from '../../../engine/action.js'
import { type ExpertMemory, withCount } from '../../../engine/expert.js'
import { listed } from '../../../engine/observation.js'
import type { Money, Seat } from '../../../engine/state.js'
import { cellOfTarget, cellTarget } from '../../deeds/deeds.js'
import type { Analysis } from './analysis.js'
import type { Lot } from './board.js'
import { type Gains, gainsOf, priceOf, type Trade } from './trades.js'
import { usualPrices } from './usual-price.js'

const ROUNDS_BETWEEN_OFFERS_TO_PEOPLE = 10
const OFFERS_REMEMBERED = 40
/** A rival who has refused this many offers in a row is no longer expected to take the usual price. */
const REFUSALS_OF_A_HARD_BARGAINER = 3
/** The least gain in merit that is worth an offer to a bot, and to a person. */
const LEAST_GAIN = { bot: 0.001, person: 0.02 }
/** An offer must be a gain after this part of the price of its plots is taken off. */
const MARGIN = 0.03
/** As multiples of the proposer's gain: what a hard bargainer is offered, and the most that anyone is. */
const RIVALS_GAIN = { offered: 1.5, most: 2 }

type Swap = Omit<Trade, 'cash'>

/** Buying or selling all that one side has of a group, and paying for a whole group with a part of another. */
export function swapsWith(analysis: Analysis, to: Seat, isTradable: (lot: Lot) => boolean): Swap[] {
  const { seat: from, board, position } = analysis
  const parcelsOf = (seat: Seat): Lot[][] =>
    board.groups
      .map(({ lots }) => lots.filter((lot) => position.deed(lot.cell).owner === seat && isTradable(lot)))
      .filter((lots) => lots.length > 0)
  const [mine, theirs] = [parcelsOf(from), parcelsOf(to)]
  return [
    ...theirs.map((taken) => ({ from, to, given: [], taken })),
    ...mine.map((given) => ({ from, to, given, taken: [] })),
    ...theirs
      .filter((taken) => completes(analysis, taken, from))
      .flatMap((taken) =>
        mine
          .filter(([lot]) => lot && !taken[0]?.siblings.includes(lot.cell))
          .map((given) => ({ from, to, given, taken })),
      ),
  ]
}

export function completes({ position }: Analysis, lots: readonly Lot[], seat: Seat): boolean {
  const [lot] = lots
  return !!lot && lot.siblings.length > 1 && position.held(lot, seat) + lots.length === lot.siblings.length
}

export function offerOf({ to, given, taken, cash }: Trade): Offer {
  const items = (lots: readonly Lot[]): string[] => lots.map(({ cell }) => cellTarget(cell))
  return {
    to,
    give: { items: items(given), cash: Math.max(0, cash) },
    take: { items: items(taken), cash: Math.max(0, -cash) },
  }
}

function keyOf({ to, given, taken }: Swap, isHard: boolean): string {
  const cells = (lots: readonly Lot[]): string => lots.map(({ cell }) => cell).join()
  return `${to} ${cells(given)} ${cells(taken)}${isHard ? ' fair' : ''}`
}

/** The next round sum above, as a person would name it for plots of this price. */
function roundUp(sum: Money, price: Money): Money {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(price / 20)))
  return (Math.floor(sum / unit + 1e-6) + 1) * unit
}

/** The cash at which a rival gains enough to accept, found by the secant method from a first guess. */
function fairCash(gainsAt: (cash: Money) => Gains, guess: Money, step: Money): Money | undefined {
  const excess = ({ proposer, recipient }: Gains): number => recipient - RIVALS_GAIN.offered * proposer
  const first = gainsAt(guess)
  if (first.proposer + first.recipient <= 0) return undefined
  let [cash, miss] = [guess, excess(first)]
  let next = guess + (miss > 0 ? -step : step)
  for (let tries = 0; tries < 2; tries++) {
    const nextMiss = excess(gainsAt(next))
    if (nextMiss === miss) return undefined
    ;[cash, miss, next] = [next, nextMiss, next - (nextMiss * (next - cash)) / (nextMiss - miss)]
  }
  return next
}

/** Notes whether the latest offer was taken. A rival who was asked for cash may only have been short of it. */
export function withOutcome(
  { observation, seat }: Analysis,
  { pending, ...memory }: ExpertMemory,
): ExpertMemory {
  if (!pending) return memory
  const { to, give, take } = pending
  const owns = (owner: Seat) => (item: string) =>
    observation.view.deeds.some((deed) => deed.cell === cellOfTarget(item) && deed.owner === owner)
  const wasTaken = give.items.every(owns(to)) && take.items.every(owns(seat))
  const refusals = (memory.refusedBy?.[to] ?? 0) + (take.cash > 0 ? 1 : REFUSALS_OF_A_HARD_BARGAINER)
  const isHard = (memory.refusedBy?.[to] ?? 0) >= REFUSALS_OF_A_HARD_BARGAINER
  return { ...memory, refusedBy: withCount(memory.refusedBy, to, wasTaken && !isHard ? 0 : refusals) }
}

/** The offer that raises the seat's chances most, of those that it has not made before and that may be accepted. */
export function propose(
  analysis: Analysis,
  memory: ExpertMemory,
  isPerson: (seat: Seat) => boolean,
  flatMultiple?: number,
): { offer: Offer; memory: ExpertMemory } | undefined {
  const { seat, decision, observation, weights } = analysis
  const terms = listed(decision, 'offer')?.offer
  const { round } = observation.view
  const partners = analysis.rivals.filter((rival) => !isPerson(rival) || round >= memory.quietUntil)
  if (!terms || partners.length === 0) return undefined
  const { position } = analysis
  const tradable = new Set(terms.tradable().map(({ cell }) => cell))
  const usualPrice = usualPrices(analysis, flatMultiple)
  const gains = gainsOf(analysis, seat, weights)

  let best: { trade: Trade; gain: number; key: string } | undefined
  for (const to of partners) {
    const isHard = isPerson(to) || (memory.refusedBy?.[to] ?? 0) >= REFUSALS_OF_A_HARD_BARGAINER
    const least = isPerson(to) ? LEAST_GAIN.person : LEAST_GAIN.bot
    for (const swap of swapsWith(analysis, to, ({ cell }) => tradable.has(cell))) {
      const { given, taken } = swap
      if (isHard && !flatMultiple && !completes(analysis, taken, seat) && !completes(analysis, given, to))
        continue
      const key = keyOf(swap, isHard)
      if (memory.proposed.includes(key)) continue
      const price = Math.max(priceOf(given), priceOf(taken))
      const gainsAt = (cash: Money): Gains => gains({ from: seat, to, given, taken, cash }, MARGIN * price)
      const wanted = isHard ? fairCash(gainsAt, usualPrice(swap), price / 2) : usualPrice(swap)
      if (wanted === undefined) continue
      const cash = Math.max(roundUp(wanted, price), -position.cashOf(to))
      if (!(cash <= position.cashOf(seat))) continue
      const { proposer, recipient } = gainsAt(cash)
      if (proposer <= (best?.gain ?? 0) || proposer < least || recipient > RIVALS_GAIN.most * proposer)
        continue
      if (isHard && recipient < proposer) continue
      const trade = { ...swap, cash }
      if (terms.objection(offerOf(trade)) === null) best = { trade, gain: proposer, key }
    }
  }
  if (!best) return undefined
  const offer = offerOf(best.trade)
  const quietUntil = isPerson(offer.to) ? round + ROUNDS_BETWEEN_OFFERS_TO_PEOPLE : memory.quietUntil
  const proposed = [...memory.proposed, best.key].slice(-OFFERS_REMEMBERED)
  return { offer, memory: { ...memory, proposed, quietUntil, pending: offer } }
}
