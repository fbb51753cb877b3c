import type { Dice } from '../engine/dice.js'
import type { GameEvent } from '../engine/event.js'
import { type CardId, type CoreState, required } from '../engine/state.js'
import type { Title } from '../engine/title.js'
import { copiesIn, pileOf } from '../mechanics/cards/decks.js'
import type { DiscardState } from '../mechanics/cards/discards.js'
import { abbreviate, isSameData } from './compare.js'

/** What is wrong with an event's dice, lot or cards, given the state before it. No rule is consulted. */
export function chanceFault(title: Title, state: CoreState, dice: Dice, event: GameEvent): string | null {
  const [field, expected] = expectedBySeed(title, state as DiscardState, dice, event) ?? []
  if (field === undefined || isSameData(event[field], expected)) return null
  return `"${event.type}" has ${field} ${abbreviate(event[field])}, but the seed gives ${abbreviate(expected)}`
}

function expectedBySeed(
  title: Title,
  state: DiscardState,
  dice: Dice,
  event: GameEvent,
): [field: string, value: unknown] | null {
  const { drawn } = state
  const deck = String(event.deck)
  const shuffles = drawn.shuffles[deck] ?? 0
  switch (event.type) {
    case 'rolled':
      return ['dice', (event.dice as unknown[]).map((_, each) => dice.die(drawn.dice + each))]
    case 'lotDrawn':
      return ['outcome', dice.lot(drawn.lots, Number(event.among))]
    case 'ordered':
      // A title that has drawn for the first turn does not shuffle the seats.
      return drawn.dice + drawn.lots > 0
        ? null
        : ['order', dice.shuffle('order', 0, [...state.players.keys()])]
    case 'shuffled':
      return [
        'cards',
        dice.shuffle(deck, shuffles, shuffles ? pileOf(state, deck) : unshuffledDeck(title, state, deck)),
      ]
    case 'discardsShuffled':
      return ['cards', dice.shuffle(deck, shuffles, required(state.discards[deck], `deck ${deck}`))]
    case 'cardDrawn':
    case 'cardTurnedUp':
      return ['card', pileOf(state, deck)[0]]
    default:
      return null
  }
}

function unshuffledDeck(title: Title, { options }: CoreState, id: string): CardId[] {
  const deck = title.components(options).decks.find((each) => each.id === id)
  return copiesIn(required(deck, `deck ${id}`))
}
