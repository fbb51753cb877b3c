import { isDeepStrictEqual } from 'node:util'
import type { Dice } from '../../../rules/engine/dice.js'
import type { GameEvent } from '../../../rules/engine/event.js'
import { type CardId, type CoreState, required } from '../../../rules/engine/state.js'
import type { Title } from '../../../rules/engine/title.js'
import { copiesIn, pileOf } from '../../../rules/mechanics/cards/decks.js'
import type { DiscardState } from '../../../rules/mechanics/cards/discards.js'

/** What is wrong with an event's dice, lot or cards, given the state before it. No rule is consulted. */
export function chanceFault(title: Title, state: CoreState, dice: Dice, event: GameEvent): string | null {
  const [field, due] = dueBySeed(title, state as DiscardState, dice, event) ?? []
  if (field === undefined || isDeepStrictEqual(event[field], due)) return null
  return `"${event.type}" has ${field} ${brief(event[field])}, but the seed gives ${brief(due)}`
}

export function brief(value: unknown): string {
  const text = value === undefined ? 'nothing' : JSON.stringify(value)
  return text.length > 200 ? `${text.slice(0, 200)}…` : text
}

function dueBySeed(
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
        dice.shuffle(deck, shuffles, shuffles ? pileOf(state, deck) : printed(title, state, deck)),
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

function printed(title: Title, { options }: CoreState, id: string): CardId[] {
  const deck = title.components(options).decks.find((each) => each.id === id)
  return copiesIn(required(deck, `deck ${id}`))
}
