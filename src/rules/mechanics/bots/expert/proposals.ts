import type { Offer } from '../../../engine/action.js'
import { type ExpertMemory, withCount } from '../../../engine/expert.js'
import { listed } from '../../../engine/observation.js'
import type { Money, Seat } from '../../../engine/state.js'
import { cellOfTarget, cellTarget } from '../../deeds/deeds.js'
import { bestOf } from '../answers.js'
import { ROUNDS_BETWEEN_OFFERS_TO_PEOPLE } from '../bargaining.js'
import type { Analysis } from './analysis.js'
import type { Lot } from './board.js'
import {
  type TradeEvaluator,
  evaluatorsOf,
  HARD_DEMANDS,
  satisfies,
  sizeOf,
  type Swap,
  type Trade,
} from './trades.js'
import { usualPrices } from './usual-price.js'

const OFFERS_REMEMBERED = 40
/** A rival who has refused this many offers in a row is no longer expected to take the usual price. */
const REFUSALS_OF_A_HARD_BARGAINER = 3
/** The least gain in utility that is worth an offer to a bot, and to a person. */
const LEAST_GAIN = { bot: 0.001, person: 0.02 }
/** An offer must be a gain after this part of the price of its plots is taken off. */
const MARGIN = 0.03
/** The most that a rival is allowed to gain, as a multiple of the proposer's gain. */
const MOST_RIVALS_GAIN = 4
const SWAPS_PRICED = 3
const BISECTIONS = 6

interface Guess {
  readonly swap: Swap
  readonly guess: Money
  readonly likelyGain: number
}

interface Proposal {
  readonly trade: Trade
  readonly gain: number
}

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

/** Finds the cash to go with swaps. */
class Pricing {
  private readonly evaluators: [TradeEvaluator, TradeEvaluator]

  constructor(
    private readonly analysis: Analysis,
    private readonly usualPrice: (swap: Swap) => Money,
  ) {
    this.evaluators = evaluatorsOf(analysis, analysis.seat)
  }

  /** At the price that the standard bot's rules of thumb ask. */
  usual(swaps: readonly Swap[]): Proposal[] {
    return swaps.flatMap((swap) => this.proposal(swap, this.usualPrice(swap)) ?? [])
  }

  /** A guess at the price that another expert would take for each swap with one rival, and at the gain that it leaves. */
  guesses(swaps: readonly Swap[]): Guess[] {
    const [first] = swaps
    if (!first) return []
    const [evaluate] = this.evaluators
    const { unit } = this.analysis.board
    const { share, margin } = HARD_DEMANDS
    const ofCash = evaluate({ ...first, given: [], taken: [], cash: unit / 4 })
    const [myRate, theirRate] = [(-4 * ofCash.proposer) / unit, (4 * ofCash.recipient) / unit]
    return swaps.map((swap) => {
      const cash = this.withinPurses(swap, this.usualPrice(swap))
      const { proposer, recipient } = evaluate(
        { ...swap, cash },
        { seat: swap.to, sum: margin * sizeOf(swap) },
      )
      const guess = this.withinPurses(
        swap,
        cash + (share * proposer - recipient) / (theirRate + share * myRate),
      )
      const likelyGain = Math.min(
        proposer - (guess - cash) * myRate,
        (recipient + (guess - cash) * theirRate) / share,
      )
      return { swap, guess, likelyGain }
    })
  }

  /** At the least price that another expert would take. That is slow to find, so only the most promising are priced. */
  hard(guesses: readonly Guess[]): Proposal[] {
    return guesses
      .filter(({ likelyGain }) => likelyGain > LEAST_GAIN.bot)
      .sort((a, b) => b.likelyGain - a.likelyGain)
      .slice(0, SWAPS_PRICED)
      .flatMap(({ swap, guess }) => {
        const isEnough = (cash: Money): boolean => satisfies(this.evaluators, { ...swap, cash }, HARD_DEMANDS)
        const reach = sizeOf(swap) + Math.abs(guess) / 2
        let [tooLittle, enough] = [
          this.withinPurses(swap, guess - reach),
          this.withinPurses(swap, guess + reach),
        ]
        if (!isEnough(enough)) return []
        for (let tries = 0; tries < BISECTIONS; tries++) {
          const cash = (tooLittle + enough) / 2
          if (isEnough(cash)) enough = cash
          else tooLittle = cash
        }
        return this.proposal(swap, enough) ?? []
      })
  }

  private withinPurses({ from, to }: Swap, cash: Money): Money {
    const { position } = this.analysis
    return Math.max(-position.cashOf(to), Math.min(position.cashOf(from) - 1, cash))
  }

  private proposal(swap: Swap, least: Money): Proposal | undefined {
    const { from, to } = swap
    const { position } = this.analysis
    if (!(least < position.cashOf(from))) return undefined
    const cash = Math.max(-position.cashOf(to), Math.min(position.cashOf(from), roundUp(least, sizeOf(swap))))
    const trade = { ...swap, cash }
    const { proposer, recipient } = this.evaluators[0](trade, { seat: from, sum: MARGIN * sizeOf(swap) })
    return proposer > LEAST_GAIN.bot && recipient <= MOST_RIVALS_GAIN * proposer
      ? { trade, gain: proposer }
      : undefined
  }
}

/** The offer that raises the seat's chances most, of those that it has not made before and that may be accepted. */
export function propose(
  analysis: Analysis,
  memory: ExpertMemory,
  isPerson: (seat: Seat) => boolean,
  flatMultiple?: number,
): { offer: Offer; memory: ExpertMemory } | undefined {
  const { decision, observation } = analysis
  const terms = listed(decision, 'offer')?.offer
  const { round } = observation.view
  const partners = analysis.rivals.filter((rival) => !isPerson(rival) || round >= memory.quietUntil)
  if (!terms || partners.length === 0) return undefined
  const tradable = new Set(terms.tradable().map(({ cell }) => cell))
  const pricing = new Pricing(analysis, usualPrices(analysis, flatMultiple))
  const isHard = (to: Seat): boolean =>
    isPerson(to) || (memory.refusedBy?.[to] ?? 0) >= REFUSALS_OF_A_HARD_BARGAINER

  const untried = (to: Seat): Swap[] =>
    swapsWith(analysis, to, ({ cell }) => tradable.has(cell)).filter(
      (swap) => !memory.proposed.includes(keyOf(swap, isHard(to))),
    )

  const proposals = [
    ...pricing.usual(partners.filter((to) => !isHard(to)).flatMap(untried)),
    ...pricing.hard(partners.filter(isHard).flatMap((to) => pricing.guesses(untried(to)))),
  ].filter(
    ({ trade, gain }) =>
      (!isPerson(trade.to) || gain >= LEAST_GAIN.person) && terms.objection(offerOf(trade)) === null,
  )
  const best = bestOf(proposals, ({ gain }) => gain)
  if (!best) return undefined
  const offer = offerOf(best.trade)
  const quietUntil = isPerson(offer.to) ? round + ROUNDS_BETWEEN_OFFERS_TO_PEOPLE : memory.quietUntil
  const proposed = [...memory.proposed, keyOf(best.trade, isHard(offer.to))].slice(-OFFERS_REMEMBERED)
  return { offer, memory: { ...memory, proposed, quietUntil, pending: offer } }
}
