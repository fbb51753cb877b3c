import { defineEvent } from '../../../engine/event.js'
import { key, list, whole } from '../../../engine/fields.js'
import { playerAt } from '../../../engine/state.js'
import type { Text } from '../../../engine/text.js'
import { quantity } from '../../../engine/wording.js'
import { pileOf } from '../../../mechanics/cards/decks.js'
import { assetTitle, isAssetCard } from '../card-names.js'
import { deputies } from '../data/deputies.js'
import type { RatRaceState } from '../state.js'

const marks = { cards: list(key('A deputy.'), 'Which they are. Only their holder sees this.') }

/** In Russian, in the accusative. */
export function deputiesCounted(count: number): Text {
  return quantity(count, ['депутата', 'депутатов', 'депутатов'], ['deputy', 'deputies'])
}

export const deputiesBought = defineEvent({
  type: 'deputiesBought',
  description: 'A player took deputies from the top of their pile.',
  fields: { seat: whole('The buyer.'), count: whole('How many.') },
  secrets: marks,
  apply(state: RatRaceState, { seat, count, cards }) {
    pileOf(state, deputies.id).splice(0, count)
    playerAt(state, seat).deputies.push(...cards)
  },
  text: ({ seat, count }, say) => ({
    ru: `${say.seat(seat)} покупает ${deputiesCounted(count).ru}.`,
    en: `${say.seat(seat)} buys ${deputiesCounted(count).en}.`,
  }),
})

export const deputiesReturned = defineEvent({
  type: 'deputiesReturned',
  description: 'Deputies went back to their pile, which is shuffled next.',
  fields: { seat: whole('Who held them.'), count: whole('How many.') },
  secrets: marks,
  apply(state: RatRaceState, { seat, cards }) {
    const hand = playerAt(state, seat).deputies
    for (const card of cards) hand.splice(hand.indexOf(card), 1)
    pileOf(state, deputies.id).push(...cards)
  },
  text: ({ seat, count }, say) => ({
    ru: `${say.seat(seat)} отпускает ${deputiesCounted(count).ru}.`,
    en: `${say.seat(seat)} parts with ${deputiesCounted(count).en}.`,
  }),
})

export const opportunityPassed = defineEvent({
  type: 'opportunityPassed',
  description: 'A player would not, or could not, take what a card offered.',
  fields: { seat: whole('Who.'), card: key('The card.') },
  text({ seat, card }, say) {
    const name = isAssetCard(card) ? assetTitle(card) : undefined
    return {
      ru: `${say.seat(seat)} проходит мимо${name ? ` предложения ${name.ru}` : ''}.`,
      en: `${say.seat(seat)} passes up ${name?.en ?? 'the offer'}.`,
    }
  },
})

export const holdersAsked = defineEvent({
  type: 'holdersAsked',
  description: 'A Market card waits for these players, who all answer at once.',
  fields: { seats: list(whole('A seat.'), 'Who is asked.') },
  apply(state: RatRaceState, { seats }) {
    state.turn.awaited = [...seats]
  },
  text({ seats }, say) {
    const names = seats.map((seat) => say.seat(seat)).join(', ')
    return { ru: `Рынок ждёт ответа: ${names}.`, en: `The market waits for ${names}.` }
  },
})

export const holderAnswered = defineEvent({
  type: 'holderAnswered',
  description: 'A player has finished with a Market card.',
  fields: { seat: whole('Who.') },
  apply(state: RatRaceState, { seat }) {
    state.turn.awaited = state.turn.awaited?.filter((each) => each !== seat) ?? []
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} заканчивает дела на рынке.`,
    en: `${say.seat(seat)} is done with the market.`,
  }),
})

export const cardEvents = [deputiesBought, deputiesReturned, opportunityPassed, holdersAsked, holderAnswered]
