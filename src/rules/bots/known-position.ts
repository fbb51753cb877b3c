import { deckOf } from '../engine/components.js'
import type { Question } from '../engine/decision.js'
import { diceFrom } from '../engine/dice.js'
import { Match } from '../engine/match.js'
import { AGENDA_VERSION, copyOf, type Position } from '../engine/position.js'
import { type CardId, type CoreState, type Money, required, type Seat } from '../engine/state.js'
import type { Title } from '../engine/title.js'
import type { AuctionState, Bidder } from '../mechanics/auction/events.js'
import type { DeckState } from '../mechanics/cards/decks.js'
import { aroundDeal, withDealSteps } from './deal-steps.js'
import { Random } from './random.js'

const CHANCE_OF_A_PASS = 0.25
/** A sampled bid goes up to this many times the cell's price. */
const HIGHEST_BID = 2

/** A position as one seat knows it. Only the secrets of events are missing, since a state is a fold of its events. */
export interface KnownPosition {
  readonly rulesVersion: number
  readonly agendaVersion: number
  readonly seat: Seat
  /** Its decks are empty, a rival's face-down card is the name of its deck, and a rival's sealed bid is null. */
  readonly position: Position
  /** By deck, how many copies of each card lie in it or face down in rivals' hands. */
  readonly unseen: Readonly<Record<string, Readonly<Record<CardId, number>>>>
}

/** `deal` is one that the seat is asked about outside the rules. */
export function knownPosition(
  { title, position }: Match,
  seat: Seat,
  deal?: Question['offer'],
): KnownPosition {
  // The moves that can be taken back are left out, since they may hold secrets.
  const { steps, open, actions, chain } = position.agenda
  const agenda = copyOf({ steps: deal ? aroundDeal(steps, deal) : steps, open, actions, chain })
  const state = copyOf(position.state)
  const decks = decksOf(state)
  for (const hand of rivalsHands(title, state, seat)) {
    hand.forEach((card, index) => {
      hand[index] = deckOf(card)
      required(decks[deckOf(card)], 'deck').push(card)
    })
  }
  for (const bidder of sealedAnswers(state, seat)) bidder.bid = null
  const unseen = Object.entries(decks).map(([deck, cards]) => [deck, countCopies(cards.splice(0))] as const)
  return {
    rulesVersion: title.rulesVersion,
    agendaVersion: AGENDA_VERSION,
    seat,
    position: { seq: position.seq, state, agenda },
    unseen: Object.fromEntries(unseen),
  }
}

/** One of the games that a seat may be in, with its secrets and its future dice drawn from the seed. */
export function sampleMatch(title: Title, known: KnownPosition, seed: string): Match {
  const random = new Random(`sample:${seed}`)
  const future = random.next()
  // These dice keep no state, so forks of the game do not disturb each other.
  const dice = diceFrom((label) => new Random(`${future}:${label}`).next())
  const dealer = diceFrom(() => random.next())
  const position = copyOf(known.position)
  const { state } = position
  const decks = decksOf(state)
  // Sorted, so that the order in which JSON happens to list things has no effect.
  for (const deck of Object.keys(known.unseen).sort()) {
    const copies = required(known.unseen[deck], 'deck')
    const cards: CardId[] = []
    for (const card of Object.keys(copies).sort()) {
      for (let left = copies[card] ?? 0; left > 0; left--) cards.push(card)
    }
    decks[deck] = dealer.shuffle(deck, 0, cards)
  }
  for (const hand of rivalsHands(title, state, known.seat)) {
    hand.forEach((deck, index) => (hand[index] = required(decks[deck]?.pop(), 'unseen card')))
  }
  const atAuction = { ...position, agenda: { ...position.agenda, steps: [{ step: 'auction' }] } }
  for (const bidder of sealedAnswers(state, known.seat)) {
    // Asking the bidder again gives the range that they chose from.
    bidder.done = false
    bidder.bid = sampleBid(new Match(title, atAuction, dice), bidder.seat, random)
    bidder.done = true
  }
  return new Match(withDealSteps(title, position.agenda.steps), position, dice)
}

function sampleBid({ title, state, questions }: Match, seat: Seat, random: Random): Money | null {
  const bid = questions.find((each) => each.seat === seat)?.actions.find(({ amount }) => amount)
  if (!bid?.amount || bid.cell === undefined || random.chance(CHANCE_OF_A_PASS)) return null
  const { min, max, step } = bid.amount
  const price = title.components(state.options).cells[bid.cell]?.price ?? min
  const most = Math.min(max, Math.max(min, HIGHEST_BID * price))
  return most < min ? null : min + step * random.below(Math.floor((most - min) / step) + 1)
}

function decksOf(state: CoreState): DeckState['decks'] {
  return (state as Partial<DeckState>).decks ?? {}
}

function rivalsHands({ hiddenHand }: Title, state: CoreState, viewer: Seat): CardId[][] {
  if (!hiddenHand) return []
  return state.players.filter(({ seat }) => seat !== viewer).map(({ seat }) => hiddenHand(state, seat))
}

function sealedAnswers(state: CoreState, viewer: Seat): Bidder[] {
  const { auction } = (state as AuctionState).turn
  return auction?.sealed ? auction.bidders.filter(({ seat, done }) => done && seat !== viewer) : []
}

/** In alphabetical order, since the order of the keys would otherwise give the deck's away. */
function countCopies(cards: CardId[]): Record<CardId, number> {
  const copies: Record<CardId, number> = {}
  for (const card of cards.sort()) copies[card] = (copies[card] ?? 0) + 1
  return copies
}
