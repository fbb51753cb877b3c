import {
  type Action,
  actionFor,
  type Bundle,
  type LegalAction,
  type Offer,
  type Tradable,
} from '../engine/action.js'
import type { Seat } from '../engine/state.js'
import type { Observation } from '../engine/observation.js'
import type { Bot } from './bot.js'
import type { Random } from './random.js'

/**
 * Picks a kind of action, then one of that kind, so that twenty plots to mortgage do not crowd out the rest.
 * Half of the time it takes a roll that is due without looking further, or turns would drag on.
 */
export const randomBot: Bot = (observation, random) => {
  const { actions } = observation.decision
  const roll = actions.find(({ kind }) => kind === 'roll')
  if (roll && random.chance(0.5)) return actionFor(roll)

  const kinds: string[] = []
  for (const { kind } of actions) if (!kinds.includes(kind)) kinds.push(kind)
  const kind = random.pick(kinds)
  return completeAtRandom(random.pick(actions.filter((action) => action.kind === kind)), observation, random)
}

/** Gives a legal action whatever amount or offer it needs. */
export function completeAtRandom(
  legal: LegalAction,
  observation: Observation<unknown, unknown>,
  random: Random,
): Action {
  const { kind, target } = legal
  if (legal.offer) return { kind, target, offer: randomOffer(legal.offer.tradable(), observation, random) }
  if (!legal.amount) return actionFor(legal)
  const { min, max, step } = legal.amount
  return { kind, target, amount: min + step * random.below((max - min) / step + 1) }
}

function randomOffer(
  tradeItems: readonly Tradable[],
  { decision, seats }: Observation<unknown, unknown>,
  random: Random,
): Offer {
  const me = decision.seat
  const itemsOf = (seat: Seat): string[] =>
    tradeItems.filter((tradeItem) => tradeItem.seat === seat).map(({ item }) => item)
  const cashOf = (seat: Seat): number => seats[seat]?.cash ?? 0
  const mine = itemsOf(me)
  const partners = seats.filter(
    ({ index, eliminated, cash }) =>
      index !== me && !eliminated && (itemsOf(index).length > 0 || (mine.length > 0 && cash > 0)),
  )
  const to = random.pick(partners).index
  const theirs = itemsOf(to)

  const bundle = (items: readonly string[], cash: number, needsItem: boolean): Bundle => {
    const withItems = items.length > 0 && (needsItem || cash === 0 || random.chance(0.5))
    const chosen = withItems ? [...new Set([random.pick(items), random.pick(items)])] : []
    const withCash = cash > 0 && (!withItems || random.chance(0.25))
    return { items: chosen, cash: withCash ? 1 + random.below(cash) : 0 }
  }
  const give = bundle(mine, cashOf(me), theirs.length === 0)
  return { to, give, take: bundle(theirs, cashOf(to), give.items.length === 0) }
}
