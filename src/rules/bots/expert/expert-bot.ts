import type { Offer } from '../../engine/action.js'
import {
  afterRefusing,
  type ExpertMemory,
  type ExpertMove,
  type Overview,
  type Weights,
} from '../../engine/expert.js'
import { circleOf } from '../../engine/length.js'
import type { Match } from '../../engine/match.js'
import type { Observation } from '../../engine/observation.js'
import type { Length, Seat } from '../../engine/state.js'
import type { Title } from '../../engine/title.js'
import { viewSeats } from '../../engine/view.js'
import { objectionTo } from '../../mechanics/trade/terms.js'
import { offerQuestion } from '../../mechanics/trade/trading.js'
import { SeatObservation } from '../bot.js'
import { type BotAnswer, counterOffer } from '../deals.js'
import { Random } from '../random.js'
import type { Company } from '../standard-bot.js'
import { FITTED_WEIGHTS } from './fitted.js'

/** The expert counters if it would accept for up to this multiple of the deal's list value more. */
const MAX_EXTRA_SHARE = 4
/** A counter-offer asks for this much more than the least that would do, in percent of the deal's list value. */
const MARKUP = { least: 5, most: 30 }

export function weightsOf({ id, expert }: Title): Weights {
  return FITTED_WEIGHTS[id] ?? expert.startingWeights
}

/** The expert's move, which may be an offer. It takes the same arguments as `standardMove`. */
export function expertMove(
  title: Title,
  observation: Observation<Length, object>,
  memory: ExpertMemory,
  { isPerson }: Company,
): ExpertMove {
  return title.expert.move(observation, { memory, isPerson, weights: weightsOf(title) })
}

/** How the expert answers a deal, whoever's turn it is. It remembers a refusal, and asks a little more after each. */
export function answerAsExpert(
  match: Match,
  from: Seat,
  offer: Offer,
  memory: ExpertMemory,
): { answer: BotAnswer; memory: ExpertMemory } {
  const { title, state } = match
  const observation = new SeatObservation(match, offerQuestion(from, offer))
  const tradable = title.tradable?.(state) ?? []
  const accepting = (remembered: ExpertMemory): ((terms: Offer) => boolean) => {
    const accepts = title.expert.accepts?.(observation, from, {
      memory: remembered,
      weights: weightsOf(title),
    })
    return (terms) => objectionTo(state, tradable, from, terms) === null && accepts?.(terms) === true
  }
  if (accepting(memory)(offer)) return { answer: { kind: 'accept' }, memory }
  const wary = afterRefusing(memory, from)
  const markup = markupOf(memory, from, offer)
  return { answer: counterOffer(match, from, offer, MAX_EXTRA_SHARE, accepting(wary), markup), memory: wary }
}

/** It is the same whenever a rival names the same items, so the least of many counter-offers tells no more than one. */
function markupOf({ secret }: ExpertMemory, from: Seat, { give, take }: Offer): number {
  const random = new Random(`${secret} ${from} ${[...give.items, ...take.items].sort().join()}`)
  return (MARKUP.least + random.below(MARKUP.most - MARKUP.least + 1)) / 100
}

/** What a spectator sees of a running game. */
export function spectatorOverview({
  title,
  state,
}: Pick<Match, 'title' | 'state'>): Overview<Length, object> {
  return {
    options: state.options,
    circle: circleOf(state),
    seats: viewSeats(title, state),
    view: title.view(state, { seat: null, gameOver: false }),
  }
}

/**
 * Each seat's chance of winning, from public facts alone. It is meant for the moment before a roll. In a finished
 * game the winners share the whole chance.
 */
export function winningChances(match: Pick<Match, 'title' | 'state'>): number[] {
  const { title, state } = match
  if (!state.result) return title.expert.chances(spectatorOverview(match))(weightsOf(title))
  const winners = state.result.standings.filter(({ place }) => place === 1)
  return state.players.map(({ seat }) =>
    winners.some((winner) => winner.seat === seat) ? 1 / winners.length : 0,
  )
}
